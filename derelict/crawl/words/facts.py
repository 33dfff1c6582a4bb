"""Amounts and conditions that read the game."""

from collections.abc import Iterator
from typing import Any, ClassVar, Literal

from derelict.catalog import Id, KeyPath, Many, suggest
from derelict.crawl.definitions.encounters import EncounterId, unknown_sections
from derelict.crawl.scene import Scene, ids_of
from derelict.crawl.table.pieces import ENEMIES, Blip, Model, Token
from derelict.crawl.table.values import defense_of
from derelict.crawl.table.view import Piece, View
from derelict.script.prose import a, either, spaced
from derelict.script.words import Amount, Condition, Face, Names, Role


class Players(Amount, word="players"):
    """How many players began the game."""

    def describe(self, names: Names) -> str:
        return "1 for each player"

    def value(self, scene: Scene) -> int:
        return scene.view.book.players


class Round(Amount, word="round"):
    """The number of this round, from 1."""

    def value(self, scene: Scene) -> int:
        return scene.view.round


class Threat(Amount, word="threat"):
    """How many blips are in the pool."""

    def value(self, scene: Scene) -> int:
        return scene.view.stock.pool


class Honor(Amount, word="honor"):
    """The squad's honor."""

    needs = ("the_squad",)

    def value(self, scene: Scene) -> int:
        return 0 if scene.seat is None else scene.view.squads[scene.seat].total


class CommandPoints(Amount, word="command_points"):
    """The squad's command points."""

    needs = ("the_squad",)

    def value(self, scene: Scene) -> int:
        return 0 if scene.seat is None else scene.view.squads[scene.seat].command


class MarinesOut(Amount, word="marines_out"):
    """How many of the squad's marines have left the hulk."""

    needs = ("the_squad",)

    def value(self, scene: Scene) -> int:
        return sum(model.is_marine and model.side == scene.seat for model in scene.view.departed)

    def describe(self, names: Names) -> str:
        return "the number of the squad's marines out"


class ObjectivesDone(Amount, word="objectives_done"):
    """How many objectives have been completed."""

    def value(self, scene: Scene) -> int:
        return scene.view.objectives_done


class ObjectivesLeft(Amount, word="objectives_left"):
    """How many objectives are still to be completed."""

    def value(self, scene: Scene) -> int:
        return scene.view.objectives - scene.view.objectives_done


class TokensLeft(Amount, word="tokens_left"):
    """How many tokens are in the encounter deck."""

    def value(self, scene: Scene) -> int:
        return scene.view.stock.tokens


class DefenseOf(Amount, word="defense_of"):
    """A model's defense dice."""

    shorthand = "role"
    role: Role

    def uses(self) -> tuple[str, ...]:
        return (self.role,)

    def value(self, scene: Scene) -> int:
        model = scene.piece(self.role)
        return defense_of(scene.view, model) if isinstance(model, Model) else 0

    def describe(self, names: Names) -> str:
        return "its defense dice"


class HitsOf(Amount, word="hits_of"):
    """The hits that a piece has left."""

    shorthand = "role"
    role: Role

    def uses(self) -> tuple[str, ...]:
        return (self.role,)

    def value(self, scene: Scene) -> int:
        piece = scene.piece(self.role)
        return 0 if piece is None or isinstance(piece, Blip) else piece.hits

    def describe(self, names: Names) -> str:
        return "the hits that it has left"


TRAITS = ("marine", "enemy", "machine", "leader", "bearer", "hurt", "jammed", "asleep", "switched_on")


def _traits(view: View, piece: Piece) -> Iterator[str]:
    yield from ids_of(piece)
    if isinstance(piece, Model):
        is_leader = piece.side == ENEMIES and piece.unit == view.book.enemies.leader
        flags = {"leader": is_leader, "hurt": piece.hits < piece.profile.hits, "jammed": piece.jammed}
        yield from (trait for trait, holds in flags.items() if holds)
        yield piece.profile.kind
        if piece.asleep:
            yield "asleep"
    elif isinstance(piece, Token) and piece.switched_on:
        yield "switched_on"


class _Is(Condition):
    shorthand = "any_of"
    role: ClassVar[Role]
    any_of: Many[Id]
    """Ids of units or encounters, or: marine, enemy, machine, leader, bearer (of this item), hurt, jammed,
    asleep, switched_on."""

    def holds(self, scene: Scene) -> bool:
        piece = scene.piece(self.role)
        if piece and "bearer" in self.any_of and piece.id == scene.role("the_bearer"):
            return True
        return piece is not None and any(trait in self.any_of for trait in _traits(scene.view, piece))

    def describe(self, names: Names) -> str:
        kinds = [spaced(one) if one in TRAITS[5:] else a(names.get(one, one)) for one in self.any_of]
        return f"{names.get(self.role, spaced(self.role))} is {either(kinds)}".replace(
            "a bearer", "its bearer"
        )

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        known = [*TRAITS, *root.units, *root.encounters]
        for name in self.any_of:
            if name not in known:
                yield (), f"'{name}' is no unit, encounter or state.{suggest(name, known)}"


class TheModelIs(_Is, word="the_model_is"):
    """The model that set the rule off is one of these."""

    role = "the_model"
    needs = ("the_model",)


class TheTargetIs(_Is, word="the_target_is"):
    """The target is one of these."""

    role = "the_target"
    needs = ("the_target",)


class ThisIs(_Is, word="this_is"):
    """The piece whose rule this is, is one of these."""

    role = "this"
    needs = ("this",)


class Carries(Condition, word="carries"):
    """The model holds such an item, or his squad does."""

    shorthand = "item"
    needs = ("the_squad",)
    item: EncounterId

    def holds(self, scene: Scene) -> bool:
        holders = [holder for holder in (scene.the_model, scene.role("the_squad")) if holder]
        return any(one.encounter == self.item and one.holder in holders for one in scene.view.tokens.values())

    def describe(self, names: Names) -> str:
        return f"he carries {a(names.get(self.item, self.item))}"


class ShotShows(Condition, word="shot_shows"):
    """A die of the shot that set the rule off shows one of these faces."""

    shorthand = "faces"
    needs = ("shot",)
    faces: Many[Face]

    def holds(self, scene: Scene) -> bool:
        return any(face in self.faces for face in scene.shot)

    def describe(self, names: Names) -> str:
        return f"it shows a {either(self.faces)}"


class ActionIs(Condition, word="action_is"):
    """The action that set the rule off is one of these."""

    shorthand = "any_of"
    needs = ("action",)
    any_of: Many[Literal["move", "leave", "melee", "shoot", "burst", "overwatch", "guard", "unjam", "use"]]

    def holds(self, scene: Scene) -> bool:
        return scene.verb in self.any_of

    def describe(self, names: Names) -> str:
        return f"it is {either(self.any_of)}"


class SectionIs(Condition, word="section_is"):
    """This section is of one of these kinds (room, corridor, junction, dead_end) or tiles."""

    shorthand = "any_of"
    needs = ("place",)
    any_of: Many[Id]

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        return unknown_sections((), self.any_of, root)

    def holds(self, scene: Scene) -> bool:
        square = scene.square
        if square is None or square not in scene.view.hulk.floor:
            return False
        section = scene.view.hulk.section_at(square)
        return section.kind in self.any_of or section.tile in self.any_of

    def describe(self, names: Names) -> str:
        return f"the section is a {either(map(spaced, self.any_of))}"


class HasFreeEnd(Condition, word="has_free_end"):
    """This section has an end that is not yet joined."""

    needs = ("place",)

    def holds(self, scene: Scene) -> bool:
        view = scene.view
        return any(view.section_of(end.square) == view.section_of(scene.square) for end in view.connections)

    def describe(self, names: Names) -> str:
        return "an end of the section is free"


class HulkIsClosed(Condition, word="hulk_is_closed"):
    """No part of the hulk that holds marines has a connection left."""

    def holds(self, scene: Scene) -> bool:
        parts = scene.view.hulk.parts
        manned = {parts.get(model.at) for model in scene.view.marines()}
        return not any(parts[end.square] in manned for end in scene.view.connections)

    def describe(self, names: Names) -> str:
        return "the hulk is closed"
