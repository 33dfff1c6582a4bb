"""A rule or an action as it runs aboard the hulk."""

from collections.abc import Callable, Iterable, Iterator
from typing import Self

from derelict.core import ENEMIES, FAR, NOBODY, Dice, Play, range_between
from derelict.crawl import models, squads
from derelict.crawl.combat import focus, shooting, wounds
from derelict.crawl.definitions.rules import RULE_SET
from derelict.crawl.table import Model, Piece, State, Token, View, events, squad_id
from derelict.crawl.table.space import is_adjacent
from derelict.script import BaseContext, Kind, Target
from derelict.script.budget import HONOR_ENTRIES_A_STEP


class Context(BaseContext[Model, Piece]):
    """The context in which a rule or an action runs under the Derelict rules."""

    rule_set = RULE_SET
    view: View
    shot: Dice = ()

    @property
    def credit(self) -> int:
        """What a player chooses to do counts toward the squad's kills. What a trap does is nobody's."""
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
        return self.view.tokens.get(this.id, this).holder if isinstance(this, Token) else None

    def in_play(self, piece: str) -> bool:
        return self.view.piece(piece) is not None or any(squad.id == piece for squad in self.view.squads)

    def about(self, piece: str) -> Self:
        about = super().about(piece)
        about.seat = next((squad.seat for squad in self.view.squads if squad.id == piece), self.seat)
        return about

    def search(self, target: Target) -> list[str]:
        view, here = self.view, self.square
        found = [piece for kind in target.kinds for piece in _of_kind(view, kind)]
        self.spend(1 + len(found))
        # Kinds overlap, and a piece is found only once.
        pieces = [piece for piece in dict.fromkeys(found) if self.passes(piece, target)]
        pieces.sort(key=lambda piece: piece.at or 0)
        if target.nearest and here in view.hulk.floor and here is not None:
            distances = view.hulk.goal_map(frozenset([here])).distances
            pieces.sort(key=lambda piece: distances.get(piece.at or 0, FAR))
        squads = [squad.id for squad in view.squads] if "squads" in target.kinds else []
        return [piece.id for piece in pieces] + squads

    def passes(self, piece: Piece, target: Target) -> bool:
        """Whether a piece passes a target's plain filters."""
        view = self.view
        if target.id and not set(target.id) & set(ids_of(piece)):
            return False
        if target.face and (target.face == "down") != (not ids_of(piece)):
            return False
        if target.in_ == "the_squad":
            holder = piece.holder if isinstance(piece, Token) else piece.id
            if self.seat is None or view.seat_of(holder) != self.seat:
                return False
        elif target.in_ and (piece.at is None or view.section_of(piece.at) != view.section_of(self.square)):
            return False
        if target.within is None:
            return True
        here = self.square
        if here is None or piece.at is None:
            return False
        if target.within == 1:
            reaching = view.models.get(self.role("the_bearer") or self.role("this") or "")
            return here == piece.at or is_adjacent(view, here, piece.at, reaching.side if reaching else None)
        return range_between(here, piece.at) <= target.within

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
        yield from ids_of(piece)
        if isinstance(piece, Model):
            is_leader = piece.side == ENEMIES and piece.unit == self.view.rulebook.enemies.leader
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
        yield from wounds.kill(self.state, model, NOBODY if self.seat is None else self.seat)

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

    def tokens(self, target: Target) -> Play[Iterator[Token]]:
        tokens = self.view.tokens
        picked = yield from self.pick(target, tokens.__contains__)
        return (tokens[piece] for piece in picked if piece in tokens)

    def place_of(self, target: Target) -> Play[int | None]:
        """The square of the first piece that a target means."""
        if target.named == "this":
            return self.square
        pieces = [self.view.piece(piece) for piece in (yield from self.pick(target))]
        return next((piece.at for piece in pieces if piece and piece.at in self.view.hulk.floor), None)


def ids_of(piece: Piece) -> tuple[str, ...]:
    """The unit and encounter that a piece is known to be."""
    if isinstance(piece, Model):
        return (piece.unit, piece.encounter) if piece.encounter else (piece.unit,)
    return (piece.encounter,) if isinstance(piece, Token) and piece.encounter else ()


def _of_kind(view: View, kind: Kind) -> Iterable[Piece]:
    models = view.models.values()
    match kind:
        case "models":
            return models
        case "marines":
            return [model for model in models if model.is_marine and not model.asleep]
        case "enemies":
            return [model for model in models if model.side == ENEMIES]
        case "machines":
            return [model for model in models if model.profile.kind == "machine"]
        case "sleepers":
            return [model for model in models if model.asleep]
        case "blips":
            return [blip for blip in view.blips.values() if blip.outside is None]
        case "tokens":
            return [token for token in view.tokens.values() if token.at is not None and not token.objective]
        case "items":
            return [token for token in view.tokens.values() if token.holder]
        case "doors":
            return [barrier for barrier in view.barriers.values() if barrier.kind == "door"]
        case "squads":
            return ()
