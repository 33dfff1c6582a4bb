from functools import cached_property

from derelict.bots.crawl import danger
from derelict.bots.crawl.distance_maps import DistanceMaps
from derelict.bots.crawl.party_route import PartyRoute, choose_route, party_of
from derelict.bots.crawl.reading import Reading
from derelict.bots.crawl.tasks import PATIENCE, MissionTasks
from derelict.core import ENEMIES, shortest_path
from derelict.crawl.combat.aiming import Aim
from derelict.crawl.reach import hazards
from derelict.crawl.table import Model

ENEMY_REACH = 20


class Analysis:
    """What the bot works out about the game at one question. Each part is computed when first needed."""

    def __init__(self, reading: Reading, seat: int, seed: int, maps: DistanceMaps) -> None:
        self.reading = reading
        self.view = reading.view
        self.seat = seat
        self.seed = seed
        self.maps = maps
        self._routes: dict[str, PartyRoute] = {}

    @cached_property
    def aim(self) -> Aim:
        return Aim(self.view, self.seat)

    @cached_property
    def enemies(self) -> list[Model]:
        return [one for one in self.view.models.values() if one.side == ENEMIES]

    @cached_property
    def mission(self) -> MissionTasks:
        return MissionTasks(self.view, self.maps, self.reading.way_back)

    @cached_property
    def threats(self) -> list[danger.EnemyGroup]:
        return danger.threats(self.reading, self.seat, self.maps)

    @cached_property
    def hazards(self) -> set[int]:
        return hazards(self.view)

    @cached_property
    def to_marines(self) -> dict[int, int]:
        """The steps from each square to the nearest marine, as far as an enemy could come in a turn."""
        return self.maps.walks(frozenset([one.at for one in self.view.commanded()]), steps=ENEMY_REACH)

    @cached_property
    def crossings(self) -> dict[int, float]:
        """How many enemies are likely to come through each section."""
        hulk = self.view.hulk
        counts: dict[int, float] = {}
        for one in self.threats:
            path = (
                shortest_path(hulk.neighbours, self.to_marines, one.at) if one.at in self.to_marines else []
            )
            if path and path[-1] in one.paths.distances:
                for section in {hulk.floor[square] for square in (one.at, *path)}:
                    counts[section] = counts.get(section, 0) + one.strength * one.chance
        return counts

    @cached_property
    def haste(self) -> float:
        """A factor on the worth of progress. It grows in a long game, until nothing holds a marine back."""
        return 1 + max(0, self.view.round - PATIENCE) / 3 + 2 * self.mission.is_race

    def may_leave(self, model: Model) -> bool:
        mission, route = self.mission, self.route(model)
        if not mission.work or route.is_retreat:
            return route.key_marine is None or model in mission.key_marines
        if mission.has_cargo(model):
            return len(route.party) > 1 or route.task.kind == "leave"
        # One who can be spared goes early, so that the rest need only finish the work.
        can_be_spared = model.is_marine and len(route.party) > (2 if model.hits < model.profile.hits else 4)
        return mission.needs_one_out and can_be_spared and model not in mission.key_marines

    def route(self, model: Model) -> PartyRoute:
        if model.id not in self._routes:
            route = choose_route(self.mission, self.reading, party_of(self.mission, model))
            self._routes = {one.id: route for one in (model, *route.party)} | self._routes
        return self._routes[model.id]
