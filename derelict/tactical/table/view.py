from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import ClassVar

from derelict.core import ENEMIES, Barrier, BaseView, Blip, copier
from derelict.core.pieces import Delay
from derelict.tactical.definitions.forces import Unit, Wargear, Weapon
from derelict.tactical.table.pieces import Arm, Cloud, Model, Object
from derelict.tactical.table.rulebook import Rulebook
from derelict.tactical.table.terrain import Terrain

Piece = Model | Blip | Object | Barrier


@dataclass(slots=True)
class View(BaseView[Model]):
    """All that the marines' players may know of a tactical game. Only events change it."""

    rulebook: Rulebook
    models: dict[str, Model] = field(default_factory=dict)
    fallen: tuple[Model, ...] = ()
    delays: tuple[Delay[Piece], ...] = ()
    departed: tuple[Model, ...] = ()
    """The models of either side that have left the hulk."""
    terrain: Terrain = field(default_factory=Terrain)
    objects: dict[str, Object] = field(default_factory=dict)
    holes: tuple[int, ...] = ()
    flames: dict[int, str] = field(default_factory=dict)
    """Each burning square, and the weapon that lit it."""
    scorched: tuple[int, ...] = ()
    """Every square that has burnt."""
    clouds: tuple[Cloud, ...] = ()
    wards: tuple[int, ...] = ()
    """The squares that a psion's barrier stops."""
    inspected: dict[str, int] = field(default_factory=dict)
    """The blips whose values the marines have seen."""
    command: int = 0
    command_spent: int = 0
    """The command points spent in this round."""
    commanded: str | None = None
    """The marine who is acting on command points alone, and keeps his own points for later."""
    free_shot: str | None = None
    """The marine whose step or turn may still have a shot as its part."""
    ended: tuple[int, ...] = ()
    """The seats that are done with this turn."""
    holding: bool = False
    """The marines are asked again in this turn only when a gun jams or an enemy comes next to one."""
    kills: int = 0
    leader_dead: bool = False
    honor: tuple[tuple[str, int], ...] = ()
    """What rules have given the marines, and why."""
    hand: tuple[str, ...] = ()
    enemy_cards: int = 0
    """How many the other side holds."""
    pending: tuple[str, ...] = ()
    """The cards that were played and may yet be countered, the latest last."""
    bought_card_in: int = -1
    SEAT_FIELDS: ClassVar[tuple[str, ...]] = ("active", "commanded", "free_shot")

    def view(self) -> "View":
        return _copy(self)

    def crew(self) -> list[Model]:
        """Returns the marines and their turrets."""
        return [model for model in self.models.values() if model.side >= 0]

    def enemies(self) -> list[Model]:
        """Returns the enemy models, including those that wait outside an entry."""
        return [model for model in self.models.values() if model.side == ENEMIES]

    def brood(self) -> list[Model | Blip]:
        return [*self.enemies(), *self.blips.values()]

    def piece(self, piece: str) -> Piece | None:
        found = self.models.get(piece) or self.blips.get(piece) or self.objects.get(piece)
        return found or next((barrier for barrier in self.barriers.values() if barrier.id == piece), None)

    def unit(self, model: Model) -> Unit:
        return self.rulebook.content.units[model.unit]

    def weapon(self, arm: Arm) -> Weapon:
        return self.rulebook.content.weapons[arm.weapon]

    def wargear(self, model: Model) -> list[Wargear]:
        return [self.rulebook.content.wargear[gear] for gear in self.unit(model).wargear]

    def carried_by(self, model: str) -> list[Object]:
        return [thing for thing in self.objects.values() if thing.holder == model]

    def bulkheads(self) -> dict[int, Barrier]:
        return {at: one for at, one in self.barriers.items() if one.kind == "bulkhead"}

    def replace_psi(self, points: Callable[[Model], int]) -> None:
        """Hides each psion's points behind another number. It is for a copy, not for the game's own view."""

        def hidden(model: Model) -> Model:
            return model._replace(psi=points(model)) if model.is_marine and self.unit(model).psi else model

        self.models.update([(one.id, hidden(one)) for one in self.marines()])
        self.fallen, self.departed = tuple(map(hidden, self.fallen)), tuple(map(hidden, self.departed))

    def is_aboard(self, model: Model) -> bool:
        return model.at in self.hulk.floor

    def burning(self) -> Iterable[int]:
        return self.flames

    def name_of(self, piece: Piece) -> str:
        match piece:
            case Model():
                return piece.name
            case Object():
                return self.rulebook.content.objects[piece.kind].name
            case Barrier():
                return piece.kind.capitalize()
            case Blip():
                return "Blip"


_copy = copier(View)
