"""A rule or an action as it runs aboard the hulk."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Self

from derelict.core import ENEMIES, NOBODY, Dice, Play
from derelict.core.state import Budget
from derelict.crawl import models, searching, spawning, squads
from derelict.crawl.combat import focus, shooting, wounds
from derelict.crawl.definitions.rules import RULE_SET
from derelict.crawl.table import Model, Piece, State, Token, View, events, squad_id
from derelict.script import BaseContext, Effect, Target
from derelict.script.budget import HONOR_ENTRIES_A_STEP, PREVIEW_STEPS, Overrun

if TYPE_CHECKING:
    from derelict.crawl.combat.attack_rules import AttackUnderWay


class Context(BaseContext[Model, Piece]):
    """The context in which a rule or an action runs under the Derelict rules."""

    rule_set = RULE_SET
    view: View
    shot: Dice = ()
    attack: "AttackUnderWay | None" = None
    action = ""
    """The label of the action that is being taken."""

    @property
    def enemy(self) -> Model | None:
        """The enemy whose own doing this is."""
        model = self.piece("the_model") if self.acting else None
        return model if isinstance(model, Model) and model.side == ENEMIES else None

    @property
    def credit(self) -> int:
        """What a player chooses to do counts toward the squad's kills. What a trap does is nobody's."""
        if self.enemy:
            return ENEMIES
        return self.seat if self.acting and self.seat is not None else NOBODY

    @property
    def state(self) -> State:
        assert isinstance(self.view, State)
        return self.view

    @property
    def model(self) -> Model | None:
        return self.view.models.get(self.the_model or "")

    @property
    def square(self) -> int | None:
        """Where on the floor the rule is: on its piece, or else with whoever holds it or set it off."""
        this = self.piece("this")
        near = this if this and this.at is not None else self.piece("the_bearer") or self.piece("the_model")
        return near.at if near and near.at in self.view.hulk.floor else None

    def role(self, name: str) -> str | None:
        this = self.owner.piece
        match name:
            case "this":
                return this.id if this else None
            case "the_model":
                return self.the_model
            case "the_target":
                return self.the_target
            case "the_squad":
                return None if self.seat is None else squad_id(self.seat)
            case "the_giver":
                held = self.view.status(this.id, self.owner.path.removeprefix("statuses.")) if this else None
                return held.giver if held else None
        return self.view.tokens.get(this.id, this).holder if isinstance(this, Token) else None

    def in_play(self, piece: str) -> bool:
        return self.view.piece(piece) is not None or any(squad.id == piece for squad in self.view.squads)

    def about(self, piece: str) -> Self:
        about = super().about(piece)
        about.seat = next((squad.seat for squad in self.view.squads if squad.id == piece), self.seat)
        return about

    def search(self, target: Target) -> list[str]:
        return searching.Search(self, target).found()

    def foresee(self, rule: str, effects: Iterable[Effect]) -> bool:
        """Whether a rule would run. If so, this does some of its effects, which must leave the game alone."""
        path, conditions = f"{self.owner.path}.rules.{rule}", self.owner.holder.rules[rule].if_
        if self.is_spent(rule) or not self.is_offered(path, conditions, (), Budget(limit=PREVIEW_STEPS)):
            return False
        with suppress(Overrun):
            for effect in effects:
                effect.happen(self)
        return True

    def squad_name(self, squad: str) -> str:
        return f"Player {(self.view.seat_of(squad) or 0) + 1}"

    def roll(self, count: int, is_hoped_for: Callable[[Dice], bool] | None) -> Play[Dice]:
        model = self.model
        side = model.side if model else NOBODY

        def shown(dice: Dice) -> events.Rolled:
            return events.Rolled("rule", self.title, dice, side)

        dice = self.state.roll(count)
        if is_hoped_for and model:
            dice = yield from focus.offer(self.state, model.id, dice, is_hoped_for, shown)
        self.state.emit(shown(dice))
        return dice

    def traits(self, piece: Piece) -> Iterator[str]:
        yield from searching.ids_of(piece)
        if isinstance(piece, Model):
            is_leader = searching.is_leader(self.view, piece)
            flags = {"leader": is_leader, "hurt": piece.hits < piece.profile.hits, "jammed": piece.jammed}
            yield from (trait for trait, holds in flags.items() if holds)
            yield piece.profile.kind
            if piece.asleep:
                yield "asleep"
        elif isinstance(piece, Token) and piece.switched_on:
            yield "switched_on"

    def is_in_squad(self, model: Model) -> bool:
        return model.side == self.seat

    def command_points(self) -> int:
        return 0 if self.seat is None else self.view.squads[self.seat].command

    def earn_honor(self, points: int, reason: str) -> None:
        if self.seat is not None:
            self.spend(len(self.view.squads[self.seat].honor) // HONOR_ENTRIES_A_STEP)
            squads.earn_honor(self.state, self.seat, points, reason)

    def earn_command(self, points: int, *, over_limit: bool) -> None:
        if self.seat is not None:
            squads.earn_command(self.state, self.seat, points, over_limit=over_limit)

    def spend_command(self, points: int) -> None:
        if self.seat is not None:
            squads.spend_command(self.state, self.seat, points)

    def count_as_out(self, model: Model) -> None:
        self.state.emit(events.Departed(model._replace(left_by="staying")))

    def hurt(self, piece: str, hits: int) -> Play[None]:
        yield from wounds.wound(self.state, piece, hits, self.credit)

    def kill(self, model: str) -> Play[None]:
        yield from wounds.kill(self.state, model, NOBODY if self.seat is None or self.enemy else self.seat)

    def unjam(self, model: Model, must_roll: bool) -> Play[None]:
        if must_roll:
            yield from shooting.unjam(self.state, model.id, model.id)
        else:
            index = [arm.jammed for arm in model.arms].index(True)
            cleared = model.arms[index]._replace(jammed=False)
            models.change_arm(self.state, model, index, cleared, events.Unjammed)

    def has_empty_weapon(self, model: Model) -> bool:
        return any(arm.shots == 0 for arm in model.arms)

    def reload(self, model: Model, shots: int) -> None:
        index = [arm.shots for arm in model.arms].index(0)
        models.change_arm(self.state, model, index, model.arms[index]._replace(shots=shots))

    def hits_lost(self, model: Model) -> int:
        return model.profile.hits - model.hits

    def heal(self, model: Model, hits: int) -> None:
        self.state.emit(events.Healed(model._replace(hits=model.hits + hits), hits))

    def may_carry(self, model: Model, weapon: str) -> bool:
        return True

    def give_weapon(self, model: Model, weapon: str) -> None:
        models.give_weapon(self.state, model, weapon)

    def spawn(self, unit: str, near: int, side: str | None) -> Play[None]:
        side = side or models.usual_side(self.view.rulebook.content, unit)
        yield from spawning.spawn(self.state, unit, near, models.side_called(side, self.asked))

    def held(self, item: str) -> list[Token]:
        """The items of one encounter that the model holds, and then those that his squad holds."""
        holders, tokens = filter(None, (self.the_model, self.role("the_squad"))), self.view.tokens.values()
        return [one for holder in holders for one in tokens if (one.holder, one.encounter) == (holder, item)]

    def tokens(self, target: Target) -> Play[Iterator[Token]]:
        tokens = self.view.tokens
        picked = yield from self.pick(target, tokens.__contains__)
        return (tokens[piece] for piece in picked if piece in tokens)
