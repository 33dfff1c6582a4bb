"""The effects that lay, flip, switch and remove tokens."""

from typing import ClassVar, Literal

from derelict.core import Choose, Order, Play, walk_distances
from derelict.crawl import stock, tokens, triggers, using
from derelict.crawl.context import Context
from derelict.crawl.definitions.encounters import EncounterId
from derelict.crawl.enemy import blips, entry_points
from derelict.crawl.table import Token, events
from derelict.script import THIS, Case, Clause, Effect, Effects, Names, Runs, Target, clauses_of
from derelict.script.words import PLACED, TOKENS, Accepts

MOST_TOKENS = 500
OTHER_TOKENS = Target(all=("tokens",), except_=("this",))


class _OnTokens(Effect[Context]):
    """An effect that is done to each targeted token or item."""

    accepts: ClassVar[Accepts] = {"target": TOKENS}
    shorthand = "target"
    target: Target = THIS
    """The tokens or items."""


class Discard(_OnTokens, word="discard"):
    """Put a token or an item on the discards."""

    def run(self, context: Context) -> Play[None]:
        for token in (yield from context.tokens(self.target)):
            tokens.remove(context.state, token.id)

    def describe(self, names: Names) -> str:
        return "it is gone" if self.target == THIS else f"discard {self.target.describe(names)}"


class RemoveFromGame(_OnTokens, word="remove_from_game"):
    """Take a token or an item out of the game for good."""

    def run(self, context: Context) -> Play[None]:
        for token in (yield from context.tokens(self.target)):
            tokens.remove(context.state, token.id, discarded=False)

    def describe(self, names: Names) -> str:
        return f"{self.target.subject(names)} leaves the game"


class PlaceToken(Effect[Context], word="place"):
    """Lay a new token. Face up, it takes effect at once."""

    accepts: ClassVar[Accepts] = {"at": PLACED}
    shorthand = "encounter"
    encounter: EncounterId
    """What the token is."""
    face: Literal["up", "down"] = "up"
    """Which way up it lies."""
    places = ("at",)
    at: Target = THIS
    """The piece by which it is laid."""

    def run(self, context: Context) -> Play[None]:
        square = yield from context.place_of(self.at)
        if square is not None and has_room_for_token(context):
            token = tokens.lay_face_down(context.state, self.encounter, square, made=True)
            if self.face == "up":
                yield from tokens.flip(context.state, token, context.asked, context.model)

    def describe(self, names: Names) -> str:
        return f"the {names.get(self.encounter, self.encounter)} token appears here"


class DrawToken(Effect[Context], word="draw_token"):
    """Draw a token, which takes effect here."""

    needs = ("place",)
    if_it_is: EncounterId | None = None
    """This one is discarded instead, and `then` runs."""
    then: Effects = ()
    """Done if the token is the one that `if_it_is` names."""

    def run(self, context: Context) -> Play[None]:
        state, square = context.state, context.square
        face = stock.draw_token(state, state.hulk.section_at(square)) if square is not None else None
        if face and face == self.if_it_is:
            stock.discard(state, face)
            yield from context.run(self.then)
        elif face and square is not None:
            drawn = tokens.lay_face_down(state, face, square)
            yield from tokens.flip_and_enter(state, drawn, context.asked, context.model)

    def clauses(self, names: Names, runs: Runs) -> list[Clause]:
        instead = Case(f"if it is {names.get(self.if_it_is or '')}", clauses_of(self.then, names, runs))
        return [Clause("draw a token, which takes effect", aside=instead if self.if_it_is else None)]


class Surface(Effect[Context], word="surface"):
    """Each such token still in the deck appears, face up, in the sections farthest from the marines."""

    shorthand = "encounter"
    encounter: EncounterId
    """Which tokens."""

    def run(self, context: Context) -> Play[None]:
        state = context.state
        count = state.token_deck.count(self.encounter)
        away = (
            walk_distances(state.hulk.neighbours, [model.at for model in state.commanded()]) if count else {}
        )
        centres = sorted(
            (one.centre for one in state.hulk.sections if one.centre in away), key=lambda at: -away[at]
        )
        if not centres:
            return
        state.token_deck = tuple(face for face in state.token_deck if face != self.encounter)
        stock.recount(state)
        for number in range(count):
            token = tokens.lay_face_down(state, self.encounter, centres[number % len(centres)])
            yield from tokens.flip(state, token, context.asked, None)

    def describe(self, names: Names) -> str:
        return f"each undrawn {names.get(self.encounter, self.encounter)} appears in the farthest sections"


class Flip(Effect[Context], word="flip"):
    """Flip tokens or blips from afar."""

    accepts: ClassVar[Accepts] = {"target": ("tokens", "blips")}
    shorthand = "target"
    target: Target
    """The tokens or blips."""

    def possible(self, context: Context) -> bool:
        return bool(context.candidates(self.target))

    def run(self, context: Context) -> Play[None]:
        for piece in (yield from context.pick(self.target)):
            if piece in context.view.blips:
                yield from blips.reveal(context.state, piece)
            else:
                yield from tokens.flip(context.state, piece, context.asked, context.model, from_afar=True)

    def describe(self, names: Names) -> str:
        return f"flip {self.target.describe(names)}"


class Switch(_OnTokens, word="switch"):
    """Switch a token off, or on again. Every token starts on."""

    def run(self, context: Context) -> Play[None]:
        for token in (yield from context.tokens(self.target)):
            context.state.emit(events.TokenSwitched(token._replace(switched_on=not token.switched_on)))

    def describe(self, names: Names) -> str:
        return f"switch {self.target.describe(names)} off or on"


class Summon(Effect[Context], word="summon"):
    """The player picks another token, on the table or among the discards. It moves here, newly flipped."""

    card_text = "bring here any other token on the table or among the discards, newly flipped"
    needs = ("place",)

    def _choices(self, context: Context) -> list[Order]:
        view, encounters = context.view, context.view.rulebook.content.encounters
        laid = context.candidates(OTHER_TOKENS)
        discards = [
            Choose(face, f"{encounters[face].name} (discarded)") for face in sorted(set(view.stock.discards))
        ]
        return [*(Choose(token, context.label(token)) for token in laid), *discards]

    def run(self, context: Context) -> Play[None]:
        state, square, orders = context.state, context.square, self._choices(context)
        if square is None or not orders:
            return
        order = yield from context.ask(f"{context.title}: choose a token", orders)
        assert isinstance(order, Choose) and isinstance(order.choice, str)
        if token := state.tokens.get(order.choice):
            state.faces[token.id] = token.encounter or state.faces[token.id]
            state.emit(events.TokenMoved(Token(token.id, square, made=token.made), token.at or square))
            entry_points.rehouse_blips(state)
        else:
            discards = list(state.stock.discards)
            discards.remove(order.choice)
            state.emit(events.StockChanged(state.stock._replace(discards=tuple(discards))))
        summoned = token.id if token else tokens.lay_face_down(state, order.choice, square)
        yield from tokens.flip_and_enter(state, summoned, context.asked, context.model)


class UseFromAfar(Effect[Context], word="use_from_afar"):
    """Use another token as if adjacent, or flip one. Not to pick up, to leave, or to do this again."""

    card_text = "use any other token as if next to it, or flip a face-down one"
    in_person = True
    needs = ("the_model",)

    def _offers(self, context: Context, piece: str) -> list[tuple[triggers.RuleOwner, str]]:
        model = context.model
        return [
            (owner, name)
            for owner in triggers.owners_of(context.view, context.view.tokens[piece])
            for name, action in owner.holder.actions.items()
            if not any(effect.in_person for effect in action.do)
            if model and model.side >= 0 and using.is_open(context.view, owner, name, model, context.budget)
        ]

    def _usable(self, context: Context) -> list[str]:
        laid, known = context.candidates(OTHER_TOKENS), context.view.tokens
        return [piece for piece in laid if known[piece].encounter is None or self._offers(context, piece)]

    def possible(self, context: Context) -> bool:
        return bool(self._usable(context))

    def run(self, context: Context) -> Play[None]:
        usable = self._usable(context)
        for piece in (yield from context.pick(Target(chosen=("tokens",)), usable.__contains__)):
            offers, model = self._offers(context, piece), context.model
            if not offers or model is None:
                yield from tokens.flip(context.state, piece, context.asked, model, from_afar=True)
                return
            orders: list[Order] = [
                Choose(name, one.holder.actions[name].called(name)) for one, name in offers
            ]
            prompt = f"{context.title}: choose an action"
            order = orders[0] if len(orders) == 1 else (yield from context.ask(prompt, orders))
            yield from using.take_action(context.state, *offers[orders.index(order)], model)


def has_room_for_token(context: Context) -> bool:
    return context.has_room(len(context.view.tokens), MOST_TOKENS, "tokens")
