"""The small signs that go with a piece on the map."""

from .hud import BADGES
from .masks import Picture
from .palette import OUTLINE, PLAYERS, TEXT, THREAT, WHITE, Colour, fade
from .pen import Canvas
from .shapes import box, square_box, turned

LOST = "#8A2A40"


def plate(player: int | None, hits: int, most_hits: int, actions: int, size: int) -> Picture:
    """A model's hits and actions, beside its player's badge."""
    canvas = Canvas(size, 1.1)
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


def cursor(colour: Colour, size: int) -> Picture:
    canvas = Canvas(size, 1.2)
    canvas.edge(square_box(48, 7), fade(OUTLINE, 0.7), 9)
    canvas.edge(square_box(48, 7), colour, 4.5)
    return canvas.shrunk()


def hatching(colour: Colour, size: int) -> Picture:
    """Stripes that run on from square to square."""
    canvas = Canvas(size)
    canvas.fill(square_box(50), fade(colour, 0.2))
    for start in range(-150, 100, 25):
        canvas.line([(start - 10, 60), (start + 110, -60)], fade(colour, 0.6), 4)
    return canvas.shrunk()


def ripple(size: int) -> Picture:
    canvas = Canvas(size, 2)
    canvas.ring(92, WHITE, 6)
    canvas.ring(80, fade(WHITE, 0.3), 12)
    return canvas.shrunk()


def pointer(colour: Colour, size: int, bearing: float = 0) -> Picture:
    """A disc for an icon, with an arrow on its rim."""
    canvas = Canvas(size, 1.6)
    canvas.fill(turned([(-20, -44), (0, -76), (20, -44)], bearing), colour)
    canvas.disc(0, 0, 50, OUTLINE)
    canvas.ring(50, colour, 4)
    return canvas.shrunk()
