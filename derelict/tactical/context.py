"""A rule, an action or a card as it runs under the tactical rules."""

from collections.abc import Callable, Iterable, Iterator

from derelict.core import ENEMIES, NOBODY, Barrier, Blip, Dice, Play
from derelict.script import BaseContext, Kind, Owner, Target
from derelict.script.budget import EFFECT_STEPS, HONOR_ENTRIES_A_STEP
from derelict.tactical import command, models, spawning
from derelict.tactical.combat import wounds
from derelict.tactical.definitions.rules import RULE_SET, RuleHolder, Trigger
from derelict.tactical.table import Arm, Model, Object, Piece, State, View, events

RuleOwner = Owner[RuleHolder, Model]
SQUAD = "squads"
"""The marines share their points, so they are one squad, and a modifier for it is for them all."""


def standing_owners(view: View) -> list[RuleOwner]:
    return [Owner(path, rules.name, rules) for path, rules in view.rulebook.variants.items()]


def owner_of(view: View, model: Model) -> RuleOwner:
    return Owner(f"tactical.units.{model.unit}", model.name, view.unit(model), model, model.side)


def run_rules(
    state: State, when: Trigger, model: Model | None = None, target: Piece | None = None, verb: str = ""
) -> Play[None]:
    pieces = [one for one in state.models.values() if when in state.unit(one).triggered]
    for owner in standing_owners(state) + [owner_of(state, piece) for piece in pieces]:
        for name, _ in owner.holder.triggered.get(when, ()):
            if owner.piece is None or owner.piece.id in state.models:
                running = Context(state, owner, model).aimed_at(target)
                running.verb = verb
                yield from running.run_rule(name)


class Context(BaseContext[Model, Piece]):
    """The context in which a rule or an action runs under the tactical rules."""

    rule_set = RULE_SET
    view: View

    @property
    def state(self) -> State:
        assert isinstance(self.view, State)
        return self.view

    @property
    def square(self) -> int | None:
        """Where the rule is: on its piece, or else with the model that set it off."""
        piece = self.piece("this") or self.piece("the_model")
        return piece.at if piece and piece.at in self.view.hulk.floor else None

    def role(self, name: str) -> str | None:
        this = self.owner.piece.id if self.owner.piece else None
        roles = {"this": this, "the_model": self.the_model, "the_target": self.the_target, "the_squad": SQUAD}
        return roles.get(name)

    def in_play(self, piece: str) -> bool:
        return piece == SQUAD or self.view.piece(piece) is not None

    def search(self, target: Target) -> list[str]:
        view, here = self.view, self.square
        found = [piece for kind in target.kinds for piece in _of_kind(view, kind)]
        self.spend(1 + len(found))
        # Kinds overlap, and a piece is found only once.
        pieces = [piece for piece in dict.fromkeys(found) if self._passes(piece, target)]
        pieces.sort(key=lambda piece: piece.at or 0)
        if target.nearest and here is not None:
            pieces.sort(key=lambda piece: view.terrain.range(here, piece.at or here))
        squads = [SQUAD] if "squads" in target.kinds else []
        return [piece.id for piece in pieces] + squads

    def _passes(self, piece: Piece, target: Target) -> bool:
        view, here = self.view, self.square
        if target.id and not set(target.id) & set(self.traits(piece)):
            return False
        if target.in_ == "the_squad" and not (isinstance(piece, Model) and self.is_in_squad(piece)):
            return False
        if target.in_ == "this_section" and view.section_of(piece.at) != view.section_of(here):
            return False
        return target.within is None or (
            here is not None and piece.at is not None and view.terrain.range(here, piece.at) <= target.within
        )

    def squad_name(self, squad: str) -> str:
        return "The marines"

    def roll(self, count: int, is_hoped_for: Callable[[Dice], bool] | None) -> Play[Dice]:
        dice = self.state.roll(count)
        self.state.emit(events.Rolled("rule", self.title, dice, NOBODY if self.seat is None else self.seat))
        yield from ()
        return dice

    def traits(self, piece: Piece) -> Iterator[str]:
        if isinstance(piece, Object):
            yield piece.kind
        elif isinstance(piece, Model):
            unit = self.view.unit(piece)
            yield from (piece.unit, unit.kind)
            flags = {
                "leader": piece.unit == self.view.rulebook.scenario.leader,
                "hurt": piece.hits < piece.full_hits,
                "jammed": piece.jammed,
                "on_overwatch": piece.overwatch,
                "on_guard": piece.guard,
            }
            yield from (trait for trait, holds in flags.items() if holds)

    def is_in_squad(self, model: Model) -> bool:
        return model.side != ENEMIES

    def command_points(self) -> int:
        return self.view.command

    def earn_honor(self, points: int, reason: str) -> None:
        self.spend(len(self.view.honor) // HONOR_ENTRIES_A_STEP)
        if points := max(points, -sum(earned for _, earned in self.view.honor)):
            self.state.emit(events.HonorEarned(reason, points))

    def earn_command(self, points: int, *, over_limit: bool) -> None:
        command.gain(self.state, points)

    def spend_command(self, points: int) -> None:
        self.state.emit(
            events.CommandChanged(max(0, self.view.command - points), self.view.command_spent, "lost")
        )

    def count_as_out(self, model: Model) -> None:
        self.state.emit(events.Departed(model))

    def hurt(self, piece: str, hits: int) -> Play[None]:
        for _ in range(hits):
            if not isinstance(self.view.piece(piece), Model | Blip | Barrier):
                return
            self.spend(EFFECT_STEPS)
            yield from wounds.harm(self.state, piece, self.the_model)

    def kill(self, model: str) -> Play[None]:
        yield from wounds.kill(self.state, model, self.the_model)

    def unjam(self, model: Model, must_roll: bool) -> Play[None]:
        self.state.emit(events.Unjammed(model._replace(jammed=False)))
        yield from ()

    def has_empty_weapon(self, model: Model) -> bool:
        return any(arm.shots == 0 for arm in model.arms)

    def reload(self, model: Model, shots: int) -> None:
        empty = next(arm for arm in model.arms if arm.shots == 0)
        self.state.emit(events.Reloaded(models.with_arm(model, empty._replace(shots=shots))))

    def hits_lost(self, model: Model) -> int:
        return model.full_hits - model.hits

    def heal(self, model: Model, hits: int) -> None:
        self.state.emit(events.Healed(model._replace(hits=model.hits + hits), hits))

    def may_carry(self, model: Model, weapon: str) -> bool:
        ranks = self.view.rulebook.content.weapons[weapon].only_for
        return not ranks or self.view.unit(model).rank in ranks

    def give_weapon(self, model: Model, weapon: str) -> None:
        shots = self.view.rulebook.content.weapons[weapon].shots
        if all(arm.weapon != weapon for arm in model.arms):
            self.state.emit(events.ModelChanged(model._replace(arms=(Arm(weapon, shots), *model.arms))))
        elif shots:
            arm = models.arm_of(model, weapon)
            self.state.emit(
                events.Reloaded(models.with_arm(model, arm._replace(shots=(arm.shots or 0) + shots)))
            )

    def spawn(self, unit: str, near: int, side: str | None) -> Play[None]:
        yield from spawning.spawn(self.state, unit, near, max(0, self.asked))


def _of_kind(view: View, kind: Kind) -> Iterable[Piece]:
    aboard = [model for model in view.models.values() if view.is_aboard(model)]
    match kind:
        case "models":
            return aboard
        case "marines":
            return [model for model in aboard if model.is_marine]
        case "enemies":
            return [model for model in aboard if model.side == ENEMIES]
        case "machines":
            return [model for model in aboard if model.side >= 0 and not model.is_marine]
        case "blips":
            return view.blips_aboard().values()
        case "tokens" | "items":
            return [thing for thing in view.objects.values() if (thing.holder is None) == (kind == "tokens")]
        case "doors":
            return [barrier for barrier in view.barriers.values() if barrier.kind == "door"]
        case _:
            return ()
