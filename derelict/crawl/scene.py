"""A rule or an action as it runs aboard the hulk."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Self

from derelict.core.dice import Dice
from derelict.core.grid import range_between, square_name
from derelict.core.play import Order, Play, Question
from derelict.crawl.combat import focus
from derelict.crawl.definitions.rules import Behaviour
from derelict.crawl.table import events
from derelict.crawl.table.pieces import ENEMIES, NOBODY, Model, Token, squad_id
from derelict.crawl.table.space import is_adjacent
from derelict.crawl.table.state import State
from derelict.crawl.table.view import Piece, View
from derelict.script import scene
from derelict.script.words import Effect, Kind, Target, all_hold

DEEPEST_CHAIN = 24
MOST_EFFECTS = 5000
FAR = 1 << 20


class Owner(NamedTuple):
    """The thing that a rule or an action belongs to."""

    path: str
    title: str
    behaviour: Behaviour
    piece: Model | Token | None = None
    seat: int | None = None


class Scene(scene.Scene):
    def __init__(self, view: View, owner: Owner, model: Model | None = None, seat: int | None = None) -> None:
        self.view = view
        self.owner = owner
        self.title = owner.title
        self.rules = owner.behaviour.rules
        self.the_model = model.id if model else None
        self.the_target = None
        self.rolled = {}
        self.shot: Dice = ()
        self.verb = ""
        self.acting = False
        """A player chose this, so its kills are his."""
        self.known: dict[str, Piece] = {piece.id: piece for piece in (owner.piece, model) if piece}
        """Pieces as they were when the scene began, for those that leave play during it."""
        if seat is None and model and model.side >= 0:
            seat = model.side
        self.seat = seat if owner.seat is None else owner.seat

    @property
    def state(self) -> State:
        """Effects need the whole game. Conditions and amounts make do with the view."""
        assert isinstance(self.view, State)
        return self.view

    @property
    def asked(self) -> int:
        return self.view.player if self.seat is None else self.seat

    @property
    def model(self) -> Model | None:
        return self.view.models.get(self.the_model or "")

    @property
    def square(self) -> int | None:
        """Where the rule is: on its piece, or else with whoever holds it or set it off."""
        this = self.piece("this")
        if this and this.at is not None:
            return this.at
        near = self.piece("the_bearer") or self.piece("the_model")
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

    def piece(self, role: str) -> Piece | None:
        piece = self.role(role)
        return (self.view.piece(piece) or self.known.get(piece)) if piece else None

    def in_play(self, piece: str) -> bool:
        return self.view.piece(piece) is not None or any(squad.id == piece for squad in self.view.squads)

    def about(self, piece: str) -> Self:
        about = super().about(piece)
        about.seat = next((squad.seat for squad in self.view.squads if squad.id == piece), self.seat)
        return about

    def search(self, target: Target) -> list[str]:
        view, here = self.view, self.square
        pieces = [
            piece for kind in target.kinds for piece in _of_kind(view, kind) if self.passes(piece, target)
        ]
        pieces.sort(key=lambda piece: piece.at or 0)
        if target.nearest and here in view.hulk.floor and here is not None:
            distances = view.hulk.slope(frozenset([here])).distances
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
            if (
                self.seat is None
                or view.seat_of(piece.holder if isinstance(piece, Token) else piece.id) != self.seat
            ):
                return False
        elif target.in_ and (piece.at is None or view.section_of(piece.at) != view.section_of(self.square)):
            return False
        if target.within is None:
            return True
        here = self.square
        if here is None or piece.at is None:
            return False
        if target.within == 1:
            return here == piece.at or is_adjacent(view, here, piece.at)
        return range_between(here, piece.at) <= target.within

    def label(self, piece: str) -> str:
        found = self.view.piece(piece)
        if found is None:
            return f"Player {(self.view.seat_of(piece) or 0) + 1}"
        name = self.view.name_of(found)
        return name if found.at is None else f"{name} at {square_name(found.at)}"

    def ask(self, prompt: str, orders: list[Order]) -> Play[Order]:
        return (yield Question(self.asked, "choose", prompt, orders, model=self.the_model))

    def shuffled(self, pieces: list[str]) -> list[str]:
        return list(self.state.chance("dice").shuffled(pieces))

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

    def counter(self, owner: str, name: str) -> int:
        return self.view.counters.get(f"{owner}.{name}", 0)

    def set_counter(self, owner: str, name: str, value: int) -> None:
        self.state.emit(events.CounterSet(f"{owner}.{name}", value))

    def say(self, text: str) -> None:
        self.state.emit(events.Said(text))

    def run_rule(self, name: str) -> Play[None]:
        rule = self.owner.behaviour.rules[name]
        path = f"{self.owner.path}.rules.{name}"
        if rule.never_chains and path in self.state.passing.running:
            return
        memory = self.role("this") or self.owner.path, f"ran {name}"
        if not (rule.once and self.counter(*memory)) and all_hold(rule.if_, self):
            if rule.once:
                self.set_counter(*memory, 1)
            yield from self.run_as(path, rule.do)

    def run_as(self, path: str, effects: Iterable[Effect]) -> Play[None]:
        running = self.state.passing.running
        self.state.emit(events.RuleFired(path))
        running.append(path)
        try:
            yield from self.run(effects)
        finally:
            running.pop()

    def goes_on(self) -> bool:
        passing = self.state.passing
        if passing.effects > MOST_EFFECTS:
            return False
        passing.effects += 1
        if len(passing.running) > DEEPEST_CHAIN or passing.effects > MOST_EFFECTS:
            passing.effects = MOST_EFFECTS + 1
            self.say(f"Stopped rules that would never end: {', '.join(dict.fromkeys(passing.running))}.")
            return False
        return True

    def models(self, target: Target, is_fit: Callable[[Model], bool] = bool) -> Play[Iterator[Model]]:
        """The models that a target means. Each is looked up in its turn, since it may be gone by then."""
        models = self.view.models
        picked = yield from self.pick(target, lambda piece: piece in models and is_fit(models[piece]))
        return (models[piece] for piece in picked if piece in models)

    def any_model(self, target: Target, is_fit: Callable[[Model], bool] = bool) -> bool:
        models = self.view.models
        return any(piece in models and is_fit(models[piece]) for piece in self.candidates(target))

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
