"""Panels, dice, pips and badges."""

from PIL import Image, ImageDraw, ImageOps

from .lettering import font
from .masks import Picture, cut_out, downward
from .palette import (
    BORDER,
    CONNECTION,
    OUTLINE,
    OVERKILL,
    PANEL,
    PLAYERS,
    TEXT,
    THREAT,
    WHITE,
    Colour,
    fade,
    mix,
    player_style,
    rgb,
    shade,
)
from .pen import FlatSprite, Pen
from .shapes import Outline, Point, box, regular, rounded, square_box
from .solid_sprite import SolidSprite

OVERSAMPLING = 3
EMPTY = "#56667C"
LOST = "#8A2A40"
DICE = {
    "marine": ("#F4F6F8", OUTLINE),
    "enemy": ("#E03A6C", WHITE),
    "overkill": (OVERKILL, OUTLINE),
    "dim": ("#4A5566", "#A8B4C4"),
}
_CORNERS: list[Point] = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
_SIX: list[Point] = [*_CORNERS, (-1, 0), (1, 0)]
PIPS: dict[int, list[Point]] = {
    1: [(0, 0)],
    2: _CORNERS[:2],
    3: [*_CORNERS[:2], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, 0)],
}
BADGES = {
    "circle": regular(0, 0, 42, 40),
    "triangle": regular(0, 12, 55, 3),
    "square": square_box(37),
    "diamond": regular(0, 0, 49, 4),
    "star": [
        corner for pair in zip(regular(0, 4, 52, 5), regular(0, 4, 24, 5, 36), strict=True) for corner in pair
    ],
}


def _slab(width: int, height: int, outline: Outline, top: Colour, bottom: Colour) -> Pen:
    """An oversampled shape that shades from one colour to another, and a pen on it in final pixels."""
    size = width * OVERSAMPLING, height * OVERSAMPLING
    mask = Pen(Image.new("L", size), OVERSAMPLING)
    mask.fill(outline, 255)
    column = ImageOps.colorize(downward((1, size[1])), rgb(top), rgb(bottom))
    return Pen(cut_out(column.resize(size, Image.Resampling.NEAREST), mask.picture), OVERSAMPLING)


def panel(width: int, height: int, fill: Colour = PANEL, edge: Colour = BORDER, cut: int = 7) -> Picture:
    near, right, bottom = 0.4, width - 0.6, height - 0.6
    outline = [(cut, near), (right, near), (right, bottom - cut), (right - cut, bottom), (near, bottom)]
    outline.append((near, cut))
    pen = _slab(width, height, outline, mix(fill, "#7FA0D0", 0.08), shade(fill, 0.85))
    pen.edge(outline, edge, 1)
    return pen.picture.reduce(OVERSAMPLING)


def banner(width: int, height: int, colour: Colour) -> Picture:
    slant = height * 0.38
    outline = [(slant, 0), (width, 0), (width - slant, height), (0, height)]
    pen = _slab(width, height, outline, mix(PANEL, colour, 0.18), mix(PANEL, colour, 0.36))
    rule = max(2, height / 16)
    lean = rule * 0.38
    pen.fill([(lean, height - rule), (width - slant + lean, height - rule), *outline[2:]], colour)
    return pen.picture.reduce(OVERSAMPLING)


def key_cap(label: str, height: int, hot: bool = False) -> Picture:
    """Paints a keyboard key that is as wide as its label needs."""
    face = font(height * 0.66)
    width = max(height, round(face.getlength(label) + height * 0.55))
    cap = Image.new("RGBA", (width * OVERSAMPLING, height * OVERSAMPLING))
    draw, lip = ImageDraw.Draw(cap), round(height * 0.1)
    draw.rounded_rectangle((0, 0, cap.width - 1, cap.height - 1), height * 0.55, "#05080D")
    top = (0, 0, cap.width - 1, cap.height - 1 - lip * OVERSAMPLING)
    draw.rounded_rectangle(top, height * 0.55, TEXT if hot else "#2F3D51")
    cap = cap.reduce(OVERSAMPLING)
    ImageDraw.Draw(cap).text((width / 2, (height - lip) / 2), label, OUTLINE if hot else TEXT, face, "mm")
    return cap


def die(face: int, style: str, size: int) -> Picture:
    """Paints a die with a face from 1 to 7, in one of the styles of `DICE`."""
    body, pip = DICE[style]
    solid = SolidSprite(size, 1, zoom=0.95)
    solid.part(rounded(square_box(47, 13)), body, 5, 0.6)
    for x, y in PIPS[face]:
        solid.disc(x * 24, y * 24, 9, pip)
    return solid.finished(shadow=0)


def command_point(full: bool, size: int) -> Picture:
    canvas = FlatSprite(size)
    if full:
        canvas.fill(regular(0, 0, 49, 6), CONNECTION)
        canvas.icon("chevron_double_up", 66, "#0A3A36")
    else:
        canvas.edge(regular(0, 0, 45, 6), EMPTY, 6)
    return canvas.shrunk()


def threat_segment(full: bool, width: int, height: int) -> Picture:
    slant = min(width / 2, height / 5)
    outline = [(slant, 0), (width, 0), (width - slant, height), (0, height)]
    top, bottom = (mix(THREAT, WHITE, 0.2), THREAT) if full else ("#2E1E2E", "#382234")
    return _slab(width, height, outline, top, bottom).picture.reduce(OVERSAMPLING)


def hit_pip(full: bool, size: int) -> Picture:
    canvas = FlatSprite(size)
    canvas.fill(box(-48, -46, 48, 46, 10), TEXT if full else "#C8405A")
    if not full:
        canvas.fill(box(-37, -35, 37, 35, 5), "#3A1420")
    return canvas.shrunk()


def action_pip(full: bool, colour: Colour, size: int) -> Picture:
    canvas = FlatSprite(size)
    if full:
        canvas.disc(0, 0, 47, colour)
    else:
        canvas.ring(47, EMPTY, 13)
    return canvas.shrunk()


def status_badge(icon: str, colour: Colour, size: int) -> Picture:
    canvas = FlatSprite(size)
    canvas.disc(0, 0, 49, OUTLINE)
    canvas.disc(0, 0, 42, colour)
    canvas.icon(icon, 64, OUTLINE)
    return canvas.shrunk()


def player_badge(player: int, size: int) -> Picture:
    canvas = FlatSprite(size)
    colour, shape = player_style(player)
    canvas.fill(BADGES[shape], colour)
    return canvas.shrunk()


def plate(player: int | None, hits: int, most_hits: int, actions: int, size: int) -> Picture:
    """Paints a model's hits and actions beside its player's badge. An enemy's `player` is None."""
    canvas = FlatSprite(size, 1.1)
    left, half = (-44, 10) if player is None else (-19, 17 if actions else 13)
    canvas.fill(box(-49, -half, 49, half, 6), fade(OUTLINE, 0.94))
    colour = THREAT if player is None else PLAYERS[player].colour
    if player is not None:
        canvas.fill([(x * 0.22 - 34, y * 0.22) for x, y in BADGES[PLAYERS[player].shape]], colour)
    step, top = (46 - left) / most_hits, -12 if actions else -5
    for number in range(most_hits):
        ink = LOST if number >= hits else TEXT
        gap = 0 if number < hits else 3
        canvas.fill(box(left + number * step, top + gap, left + (number + 0.82) * step, top + 10 - gap), ink)
    for number in range(min(actions, 4)):
        canvas.disc(left + 7 + number * 16, 8, 6, colour)
    return canvas.shrunk()
