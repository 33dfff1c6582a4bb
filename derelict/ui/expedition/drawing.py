"""What several of an expedition's screens draw alike."""

from collections.abc import Sequence
from typing import NamedTuple

from derelict.expedition.definitions.content import Definitions
from derelict.expedition.state import Marine, Wreck
from derelict.ui import art
from derelict.ui.art import faces, ships
from derelict.ui.art.palette import BORDER, OUTLINE, PANEL, PLAYERS, TEXT, VOID, Colour, mix
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.canvas import LEADING
from derelict.ui.menus.story import LOST

LINE = 14 * LEADING
TALL_CARD, WIDE_CARD = (142, 190), 218


class MarineCard(NamedTuple):
    """A marine's face and name, with a few short lines about him."""

    marine: Marine
    seat: int
    lines: Sequence[tuple[str, Colour]]
    is_dead: bool = False


def graveyard(ui: Ui, seed: int, dim: float = 0) -> None:
    size = ui.width, ui.height
    pixels = (min(1600, ui.px(ui.width)),) * 2
    shape = pixels[0], round(pixels[0] * ui.height / ui.width)
    ui.image(ships.graveyard, *shape, seed % 1000, at=(ui.box.cx, ui.box.cy), size=size, slow=True)
    if dim:
        ui.fill(ui.box, VOID, dim)


def wreck_picture(
    ui: Ui, content: Definitions, wreck: Wreck, at: tuple[float, float], length: float, opacity: float = 1
) -> None:
    style = content.hulks[wreck.hulk].look.style
    ui.image(ships.hulk, style, wreck.seed, ui.px(length), at=at, opacity=opacity, slow=True)


def face(ui: Ui, marine: Marine, seat: int, box: Box, *, is_dead: bool = False) -> None:
    """Draw a marine's portrait in a square box."""
    looks = marine.face, PLAYERS[seat].colour, ui.px(box.w), bool(marine.wounds) and not is_dead, is_dead
    ui.fill(box.inset(-1), OUTLINE)
    ui.image(faces.face, *looks, at=(box.cx, box.cy))


def marine_cards(ui: Ui, box: Box, cards: Sequence[MarineCard]) -> None:
    """Draw cards side by side with large faces if they fit, and otherwise as pages of rows."""
    if not cards:
        return
    keys = [("marine", card.marine.id) for card in cards]
    text = 34 + LINE * max(len(card.lines) for card in cards)
    across = min(len(cards), int((box.w + 8) // (TALL_CARD[0] + 8)))
    down = -(-len(cards) // across)
    across = -(-len(cards) // down)
    width = min(TALL_CARD[1], (box.w + 8) / across - 8)
    side = min(width - 12, (box.h + 8) / down - 8 - text - 6)
    if side >= 80:
        grid = box.centred(across * (width + 8) - 8, down * (side + text + 14) - 8)
        cells = [cell for row in range(down) for cell in grid.row(row, side + text + 6, 8).columns(across, 8)]
        for card, cell in zip(cards, cells, strict=False):
            _card(ui, cell, card, Box(cell.cx - side / 2, cell.y + 6, side, side))
        return
    places = ui.paged("marines", box, keys, text - 8, columns=max(1, int(box.w // WIDE_CARD)))
    for key, cell in places.items():
        side = min(cell.h - 10, cell.w - 150)
        _card(ui, cell, cards[keys.index(key)], Box(cell.x + 5, cell.cy - side / 2, side, side))


def _card(ui: Ui, box: Box, card: MarineCard, portrait: Box) -> None:
    ui.panel(box, PANEL, BORDER if card.is_dead else mix(PANEL, PLAYERS[card.seat].colour, 0.7))
    face(ui, card.marine, card.seat, portrait, is_dead=card.is_dead)
    ui.image(art.player_badge, card.seat, ui.px(13), at=(portrait.x + 9, portrait.y + 9))
    if card.is_dead:
        ui.icon("skull", portrait.right - 11, portrait.bottom - 11, 18, LOST)
    is_tall = portrait.bottom + 30 < box.bottom and abs(portrait.cx - box.cx) < 1
    x, y = (box.x + 8, portrait.bottom + 15) if is_tall else (portrait.right + 8, box.y + 13)
    ui.text(card.marine.name, x, y, 16, TEXT, bold=True, width=box.right - x - 4)
    for number, (line, colour) in enumerate(card.lines, 1):
        ui.text(line, x, y + 1 + LINE * number, 14, colour, width=box.right - x - 4)
