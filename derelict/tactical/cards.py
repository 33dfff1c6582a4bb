"""Action cards: drawing, playing and countering."""

from collections.abc import Collection, Iterator

from derelict.core import ENEMIES, PASS, UNLISTED, Choose, Order, Play, Question, QuestionKind, Unscripted
from derelict.script import Owner, sentence
from derelict.script.amounts import CommandPoints
from derelict.script.budget import share_of_listing
from derelict.tactical import blips, command
from derelict.tactical import context as contexts
from derelict.tactical.definitions.cards import Side
from derelict.tactical.definitions.rules import WHEN, Moment
from derelict.tactical.table import Model, Piece, State, View, events
from derelict.tactical.table.orders import PlayCard

SIDES: tuple[Side, ...] = ("marines", "brood")
HAND_LIMIT = 3
MOST_IN_A_TURN = 100
"""This limit stops a modder's card that draws itself again for ever."""


def other(side: Side) -> Side:
    return "brood" if side == "marines" else "marines"


def hand_of(state: State, side: Side) -> tuple[str, ...]:
    return state.hand if side == "marines" else state.brood_hand


def seat_for(view: View, side: Side, model: Model | None = None) -> int:
    return ENEMIES if side == "brood" else model.side if model and model.side >= 0 else view.player


def can_draw(state: State, side: Side) -> bool:
    return bool(state.decks.get(side) or state.discards.get(side))


def draw(state: State, side: Side) -> None:
    if not can_draw(state, side):
        return
    if not state.decks.get(side):
        state.decks[side] = state.chance(f"{side} cards").shuffled(state.discards.pop(side))
    card, state.decks[side] = state.decks[side][0], state.decks[side][1:]
    if card == UNLISTED:
        raise Unscripted(f"a card was drawn for the {side}, but `cards` lists no more")
    state.reveals += 1
    if side == "brood":
        state.brood_hand += (card,)
    state.emit(events.CardDrawn(side, card if side == "marines" else ""))


def may_buy(state: State) -> bool:
    return state.command > 0 and state.bought_card_in != state.turn and can_draw(state, "marines")


def buy(state: State) -> None:
    command.spend(state, 1)
    state.emit(events.CardBought())
    draw(state, "marines")


def give_up(state: State, event: events.CardDiscarded) -> None:
    if event.side == "brood":
        state.brood_hand = events.without(state.brood_hand, event.card)
    state.discards[event.side] = (*state.discards.get(event.side, ()), event.card)
    state.reveals += 1
    state.emit(event)


def discard_down(state: State, side: Side) -> Play[None]:
    known = state.rulebook.content.cards
    while len(hand := hand_of(state, side)) > HAND_LIMIT:
        held = list(dict.fromkeys(hand))
        choices: list[Order] = [Choose(card, known[card].name) for card in held]
        order = yield Question(
            seat_for(state, side), QuestionKind.DISCARD, f"Discard down to {HAND_LIMIT}", choices
        )
        give_up(state, events.CardDiscarded(side, held[choices.index(order)]))


def playable(
    state: State, side: Side, moment: Moment, model: Model | None = None, target: Piece | None = None
) -> list[PlayCard]:
    return list(_playable_of(hand_of(state, side), state, side, moment, model, target))


def _playable_of(
    keys: Collection[str], state: State, side: Side, moment: Moment, model: Model | None, target: Piece | None
) -> Iterator[PlayCard]:
    for key in dict.fromkeys(keys):
        card = state.rulebook.content.cards[key]
        if moment in card.moments and state.cards_played < MOST_IN_A_TURN:
            context = _context(state, side, key, model, target)
            path, budget = context.owner.path, share_of_listing(len(keys))
            if context.is_offered(path, card.if_, card.do, budget):
                context.view = state.brood_view() if side == "brood" else state
                yield PlayCard(key, context.is_offered(path, card.worth_it_if, (), context.budget))


def _might_play(state: State, side: Side, moment: Moment, model: Model | None, target: Piece | None) -> bool:
    """Whether a side could play a card now, for all that the person on the other side knows."""
    if not (state.rulebook.keeps_secrets and hand_of(state, side)):
        return False
    known = state.rulebook.content.cards
    deck = [key for key, card in known.items() if card.deck == side and card.count and moment in card.moments]
    reads_a_secret = any(isinstance(part, CommandPoints) for key in deck for _, part in known[key].parts)
    return reads_a_secret or any(_playable_of(deck, state, side, moment, model, target))


def offer(
    state: State,
    moment: Moment,
    model: Model | None = None,
    target: Piece | None = None,
    sides: tuple[Side, ...] = SIDES,
) -> Play[None]:
    """Offers each side the cards that it could play now. One with none is asked only to hide that."""
    depth = len(state.pending)
    for side in sides:
        while len(state.pending) == depth:
            cards = playable(state, side, moment, model, target)
            if not (cards or _might_play(state, side, moment, model, target)):
                break
            seat, name = seat_for(state, side, model), model.id if model else None
            prompt = _prompt(state, moment, target if moment == "model_killed" else model)
            order = yield Question(seat, QuestionKind.CARD, prompt, [*cards, PASS], PASS, name)
            if not isinstance(order, PlayCard):
                break
            yield from play(state, side, order.card, model, target, looks=moment == "enemy_acts")


def _prompt(view: View, moment: Moment, about: Piece | None) -> str:
    news = WHEN[moment].replace("a model", about.name if isinstance(about, Model) else "a model")
    if moment == "card_played":
        news = f"{view.rulebook.content.cards[view.pending[-1]].name} is played"
    return f"{sentence(news)} Play a card?"


def play(
    state: State,
    side: Side,
    key: str,
    model: Model | None = None,
    target: Piece | None = None,
    *,
    looks: bool = True,
) -> Play[None]:
    """Plays a card, which the other side may counter. A counter lifts the card under it off the pile."""
    state.cards_played += 1
    give_up(state, events.CardPlayed(side, key))
    depth = len(state.pending)
    yield from contexts.run_rules(state, "card_played")
    if len(state.pending) == depth:
        yield from offer(state, "card_played", sides=(other(side),))
    if len(state.pending) == depth:
        state.emit(events.CardSettled(key, cancelled=False))
        context = _context(state, side, key, model, target)
        yield from context.run_as(f"{context.owner.path}.do", state.rulebook.content.cards[key].do)
    if looks:
        yield from blips.convert_seen(state)


def _context(
    state: State, side: Side, key: str, model: Model | None, target: Piece | None
) -> "contexts.Context":
    card = state.rulebook.content.cards[key]
    owner = Owner(f"tactical.cards.{key}", card.name, card, seat=seat_for(state, side, model))
    context = contexts.Context(state, owner, model).aimed_at(target)
    context.verb = state.transient.verb
    return context
