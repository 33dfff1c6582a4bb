"""The hands that are on show, and the cards that are being played."""

from functools import partial
from typing import NamedTuple

from derelict.core import Choose, Order, QuestionKind
from derelict.tactical import secrets
from derelict.tactical.cards import SIDES
from derelict.tactical.definitions.cards import Side
from derelict.tactical.table import Model, View
from derelict.tactical.table.orders import PlayCard
from derelict.tactical.texts import rules_text
from derelict.ui.art import mod_art
from derelict.ui.art.palette import BORDER, OBJECTIVE, PANEL, PSYCHIC, SECONDARY, TEXT, WARNING, mix
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.canvas import LEADING
from derelict.ui.kit.widgets import FAINT
from derelict.ui.play.feed import EventFeed, PlayedCard
from derelict.ui.play.hud.contents import HudContext
from derelict.ui.play.looks import ENEMY_TEXT
from derelict.ui.play.order_picker import BaseOrderPicker

WIDTH, HEAD, GAP = 204, 30, 6
LINE = 14 * LEADING
COLLAPSED = HEAD + 2
"""The height of a card in the hand, until it is pointed at."""
CAPTIONED = HEAD + 22
PICTURE = 93
MOST_PLAYED = 3


class CardFace(NamedTuple):
    """What is printed on one action card."""

    name: str
    icon: str
    kind: str
    colour: str
    lines: tuple[str, ...]
    """The rules text: when the card can be played, and then what it does."""
    picture: mod_art.Subject | None


def side_of(picker: BaseOrderPicker[View, Model]) -> Side:
    return "brood" if picker.IS_BROODS else "marines"


def face_of(view: View, key: str) -> CardFace:
    card = view.rulebook.content.cards[key]
    colour = ENEMY_TEXT if card.deck == "brood" else PSYCHIC if card.kind == "counter" else OBJECTIVE
    whose = "Brood’s" if card.deck == "brood" else "Marines’" if view.rulebook.keeps_secrets else "Your"
    kind = f"{whose} {card.kind}"
    picture = mod_art.subject(card.image, card.icon) if card.image else None
    return CardFace(
        card.name, card.icon, kind, colour, tuple(rules_text(view.rulebook.content, card, view)), picture
    )


def chain_of(view: View, feed: EventFeed) -> list[PlayedCard]:
    """List the cards being played. A game that was just loaded knows only those still pending."""
    return feed.played or [PlayedCard(card) for card in view.pending]


def draw_hand(ui: Ui, frame: Box, context: HudContext[View]) -> Box:
    """Draw the cards that are on show, and return what they leave clear of the frame."""
    view = context.view
    hand = [card for side in SIDES for card in secrets.hand_shown(view, side)]
    if not hand:
        return frame
    count, focused = len(hand), context.row.focused
    row = Box(frame.x, frame.bottom - COLLAPSED - 4, frame.w, COLLAPSED)
    cells = row.centred(min(row.w, count * (WIDTH + GAP) - GAP), row.h).columns(count, GAP)
    opened = None
    for place, (key, cell) in enumerate(zip(hand, cells, strict=True)):
        order, face = _order_for(context, key), face_of(view, key)
        press = (
            partial(context.click_order, order) if order else partial(context.picker.refuse, face.lines[0])
        )
        is_hot = ui.control(("card", place), cell, press)
        is_focus = (
            focused is not None
            and context.row.bar.is_list
            and not {order, PlayCard(key)}.isdisjoint(focused.orders)
        )
        ui.part(_collapsed, cell, face, order is not None)
        if (is_hot and context.is_mouse) or (is_focus and opened is None):
            opened = cell, face, order is not None
    if opened:
        cell, face, is_lit = opened
        height = _height(ui, face)
        left = min(max(cell.cx - WIDTH / 2, frame.x), frame.right - WIDTH)
        ui.layer()
        _whole(ui, Box(left, cell.bottom - height, WIDTH, height), face, TEXT if is_lit else FAINT, face.kind)
    return above_hand(frame)


def above_hand(frame: Box) -> Box:
    return frame._replace(h=frame.h - COLLAPSED - 8)


def _order_for(context: HudContext[View], key: str) -> Order | None:
    question = context.picker.question
    for order in question.orders if question else ():
        if order == PlayCard(key) or (
            isinstance(order, Choose) and context.picker.kind == QuestionKind.DISCARD and order.choice == key
        ):
            return order
    return None


def draw_played(ui: Ui, room: Box, context: HudContext[View]) -> bool:
    """Draw the latest card in full and those that it answers under it, and tell whether there are any."""
    chain, top = chain_of(context.view, context.feed)[-MOST_PLAYED:], room.y
    if ui.is_small:
        room = room._replace(x=room.x - WIDTH, w=room.w + WIDTH)
        # The hand that a peek shows needs the room.
        room = room._replace(h=CAPTIONED) if context.picker.runner.secrecy.peeking else room
    for age, (card, is_cancelled) in enumerate(reversed(chain)):
        face = face_of(context.view, card)
        height = CAPTIONED if age else min(_height(ui, face), room.h - (len(chain) - 1) * (CAPTIONED + GAP))
        box = Box(room.x, top, room.w, max(CAPTIONED, height))
        if age and box.bottom > room.bottom + 1:
            break
        ui.control(("played", age), box, context.feed.played.clear, hint="Click to put the cards away")
        if is_cancelled:
            _whole(ui, box, face._replace(colour=FAINT), WARNING, "Cancelled")
        else:
            _whole(ui, box, face, face.colour, face.kind)
        top = box.bottom + GAP
    return bool(chain)


def _height(ui: Ui, face: CardFace) -> float:
    return _text_height(ui, face) + (PICTURE + GAP if face.picture else 0)


def _text_height(ui: Ui, face: CardFace) -> float:
    return (
        HEAD + 28 + min(12 * LINE, sum(len(ui.wrap(line, WIDTH - 18, 14)) * LINE + 4 for line in face.lines))
    )


def _head(ui: Ui, box: Box, face: CardFace, colour: str) -> None:
    ui.icon(face.icon, box.x + 19, box.y + 16, 22, colour)
    ink = SECONDARY if colour == FAINT else TEXT
    ui.text(face.name, box.x + 36, box.y + 16, 15, ink, bold=True, width=box.w - 42)


def _collapsed(ui: Ui, box: Box, face: CardFace, is_lit: bool) -> None:
    fill, edge = (mix(PANEL, face.colour, 0.2), face.colour) if is_lit else (PANEL, BORDER)
    ui.panel(box, fill, edge, opacity=0.96)
    _head(ui, box, face, face.colour if is_lit else FAINT)


def _whole(ui: Ui, box: Box, face: CardFace, edge: str, caption: str) -> None:
    ui.panel(box, mix(PANEL, face.colour, 0.14), edge)
    _head(ui, box, face, face.colour)
    ink = edge if edge == WARNING else face.colour
    ui.text(caption.upper(), box.x + 9, box.y + HEAD + 9, 14, ink, bold=True, width=box.w - 18)
    y = box.y + CAPTIONED
    # Where room is short, the rules matter more than the picture.
    if face.picture and box.h >= _height(ui, face):
        size = ui.px(box.w - 18), ui.px(PICTURE)
        ui.image(mod_art.card_art, face.picture, face.colour, *size, at=(box.cx, y + PICTURE / 2), slow=True)
        y += PICTURE + GAP
    for line in face.lines:
        if (room := box.bottom - 4 - y) >= LINE:
            y += ui.paragraph(line, Box(box.x + 9, y, box.w - 18, room), 14) + 4
