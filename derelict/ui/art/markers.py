"""Signs laid over the map: where to go, what to shoot, what to reach."""

from .lettering import font
from .masks import Picture
from .palette import BOON, CONNECTION, HAZARD, OBJECTIVE, OUTLINE, WARNING, WHITE, Colour, fade, mix, shade
from .pen import FlatSprite
from .shapes import regular, square_box, turned
from .solid_sprite import SolidSprite


def objective_marker(icon: str, size: int, colour: Colour = OBJECTIVE) -> Picture:
    canvas = FlatSprite(size, 3)
    canvas.glow(0, 0, 150, colour, 0.4)
    canvas.ring(68, fade(colour, 0.65), 2.5)
    canvas.ring(100, fade(colour, 0.3), 2.5)
    for bearing in range(45, 360, 90):
        canvas.ring(86, colour, 5.5, bearing - 20, bearing + 20)
    canvas.fill(regular(0, 0, 55, 4), shade(colour, 0.1))
    canvas.edge(regular(0, 0, 55, 4), colour, 4.5)
    canvas.icon(icon, 54, colour)
    return canvas.shrunk()


def exit_marker(size: int) -> Picture:
    canvas = FlatSprite(size, 1.8)
    canvas.glow(0, 0, 90, BOON, 0.8)
    canvas.fill(square_box(43, 9), fade(shade(BOON, 0.16), 0.92))
    canvas.edge(square_box(43, 9), BOON, 4)
    canvas.icon("exit_run", 60, mix(BOON, WHITE, 0.4))
    return canvas.shrunk()


def chevrons(size: int, colour: Colour = CONNECTION) -> Picture:
    canvas = FlatSprite(size, 2.8)
    canvas.glow(0, -52, 80, colour, 0.5)
    canvas.line([(-47, -50), (47, -50)], colour, 5)
    for rank, opacity in enumerate((1, 0.7, 0.42)):
        y = -68 - rank * 20
        canvas.line([(-20, y), (0, y - 17), (20, y)], fade(colour, opacity), 6.5)
    return canvas.shrunk()


def reach(colour: Colour, size: int, icon: str | None = None) -> Picture:
    canvas = FlatSprite(size)
    outline = square_box(42, 5)
    canvas.fill(outline, fade(shade(colour, 0.55), 0.16 if icon else 0.6))
    canvas.edge(outline, fade(mix(colour, WHITE, 0.2), 0.45 if icon else 0.9), 3)
    if icon:
        canvas.icon(icon, 42, colour)
    return canvas.shrunk()


def brackets(size: int, colour: Colour = WHITE) -> Picture:
    solid = SolidSprite(size, 1.6)
    for turn in range(0, 360, 90):
        solid.fill(turned([(42, -64), (64, -64), (64, -42), (58, -42), (58, -58), (42, -58)], turn), colour)
    return solid.finished(shadow=0.5)


def facing(colour: Colour, size: int) -> Picture:
    """Paints a beak on the rim of a figure's square, to show which way it faces."""
    canvas = FlatSprite(size, 1.5)
    beak = [(-31, -33), (0, -66), (31, -33), (0, -44)]
    canvas.edge(beak, OUTLINE, 9)
    canvas.fill(beak, colour)
    return canvas.shrunk()


def arrow(colour: Colour, size: int) -> Picture:
    canvas = FlatSprite(size)
    head = [(0, -30), (34, 16), (0, 4), (-34, 16)]
    canvas.edge(head, fade(OUTLINE, 0.9), 9)
    canvas.fill(head, colour)
    return canvas.shrunk()


def count(number: int, colour: Colour, size: int) -> Picture:
    """Paints a number on a disc that is `size` across."""
    canvas = FlatSprite(size)
    canvas.disc(0, 0, 49, OUTLINE)
    canvas.ring(49, colour, 8)
    canvas.draw.text(
        canvas.origin, str(number), WHITE, font(canvas.scale * (76 if number < 10 else 56)), "mm"
    )
    return canvas.shrunk()


def cursor(colour: Colour, size: int) -> Picture:
    canvas = FlatSprite(size, 1.2)
    canvas.edge(square_box(48, 7), fade(OUTLINE, 0.7), 9)
    canvas.edge(square_box(48, 7), colour, 4.5)
    return canvas.shrunk()


def hatching(colour: Colour, size: int) -> Picture:
    """Paints stripes that run on from square to square."""
    canvas = FlatSprite(size)
    canvas.fill(square_box(50), fade(colour, 0.2))
    for start in range(-150, 100, 25):
        canvas.line([(start - 10, 60), (start + 110, -60)], fade(colour, 0.6), 4)
    return canvas.shrunk()


def warned_square(size: int) -> Picture:
    """Paints a warning sign in a border of hazard tape, which shows round a figure that stands on it."""
    canvas = FlatSprite(size)
    canvas.fill(square_box(49), fade(mix(HAZARD, WARNING, 0.5), 0.42))
    canvas.edge(square_box(44), OUTLINE, 10)
    for turn in range(0, 360, 90):
        for x in (-44, -14, 16):
            canvas.fill(turned([(x + 6, -49), (x + 22, -49), (x + 16, -39), (x, -39)], turn), HAZARD)
    canvas.fill([(0, -30), (31, 24), (-31, 24)], OUTLINE)
    canvas.icon("alert", 54, HAZARD)
    return canvas.shrunk()


def quarry(colour: Colour, size: int) -> Picture:
    """Paints four arrowheads that point in at whom an enemy would go for."""
    canvas = FlatSprite(size, 1.6)
    for turn in range(0, 360, 90):
        head = turned([(-15, -70), (15, -70), (0, -44)], turn)
        canvas.edge(head, OUTLINE, 8)
        canvas.fill(head, colour)
    return canvas.shrunk()


def pointer(colour: Colour, size: int, bearing: float = 0) -> Picture:
    """Paints a disc for an icon, with an arrow on its rim."""
    canvas = FlatSprite(size, 1.6)
    canvas.fill(turned([(-20, -44), (0, -76), (20, -44)], bearing), colour)
    canvas.disc(0, 0, 50, OUTLINE)
    canvas.ring(50, colour, 4)
    return canvas.shrunk()
