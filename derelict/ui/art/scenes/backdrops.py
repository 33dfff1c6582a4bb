"""The places that a card's picture can show. Each fills far more than the picture."""

from collections.abc import Callable
from random import Random

from ..palette import BLACK, HAZARD, LAMP, PIPE, VOID, WHITE, Colour, fade, mix, shade
from ..pen import Pen
from ..shapes import box, limb, oval

FAR, HORIZON = 200, 24


def _room(pen: Pen, wall: Colour, deck: Colour, panel: int = 34) -> None:
    pen.rectangle(-FAR, -FAR, FAR, HORIZON, shade(wall, 0.6))
    for x in range(-6 * panel - panel // 2, FAR, panel):
        pen.plate(box(x + 1, -80, x + panel - 1, -12, 2), wall, 1)
        pen.plate(box(x + 1, -10, x + panel - 1, HORIZON - 3, 2), shade(wall, 0.85), 1)
    pen.rectangle(-FAR, HORIZON, FAR, FAR, deck)
    for x in range(-FAR, FAR, 20):
        pen.line([(x, HORIZON), (x * 2.4, 70)], shade(deck, 0.6), 0.7)
    for y in (HORIZON, 31, 43):
        pen.line([(-FAR, y), (FAR, y)], shade(deck, 0.6), 0.8)


def _pipe(pen: Pen, y: float, width: float, colour: Colour) -> None:
    pen.rectangle(-FAR, y, FAR, y + width, shade(colour, 0.6))
    pen.rectangle(-FAR, y + width * 0.15, FAR, y + width * 0.5, colour)


def room(pen: Pen) -> None:
    _room(pen, "#2B3648", "#39414C")
    _pipe(pen, -42, 5, PIPE)
    for x in (-68, 68):
        pen.glow(x, -28, 30, LAMP, 0.4)
        pen.rectangle(x - 6, -31, x + 6, -28, LAMP)


def corridor(pen: Pen) -> None:
    pen.rectangle(-FAR, -FAR, FAR, FAR, "#323D50")
    for step in range(7):
        size, tone = 0.74**step, mix(VOID, "#3C485A", 0.72**step)
        arch = box(-112 * size, -72 * size, 112 * size, 66 * size, 30 * size)
        pen.fill(arch, shade(tone, 0.75))
        pen.edge(arch, shade(tone, 1.35), 6 * size)
        pen.rectangle(-9 * size, -68 * size, 9 * size, -64 * size, mix(tone, LAMP, size))
    pen.fill([(-10, 10), (10, 10), (80, 70), (-80, 70)], fade("#8A96A8", 0.16))


def engines(pen: Pen) -> None:
    _room(pen, "#33302F", "#3A3632", 50)
    for x in range(-190, FAR, 38):
        pen.rectangle(x, -FAR, x + 8, HORIZON, shade(PIPE, 0.45))
        pen.rectangle(x + 1, -FAR, x + 4, HORIZON, shade(PIPE, 0.8))
        pen.plate(box(x - 2, -22, x + 10, -17), "#4A4644", 1)
    _pipe(pen, -44, 8, "#56606C")


def hold(pen: Pen) -> None:
    _room(pen, "#1C2028", "#423F38")
    rng = Random(4)
    for top in (-50, -26, -2):
        for x in range(-FAR + top, FAR, 48):
            tone = rng.choice(("#553324", "#28434C", "#524624"))
            pen.plate(box(x, top, x + 45, top + 23), tone, 1)
            for rib in range(x + 5, x + 44, 5):
                pen.line([(rib, top + 3), (rib, top + 21)], shade(tone, 0.65), 1)


def ward(pen: Pen) -> None:
    _room(pen, "#4A6468", "#4C5C60", 17)
    pen.rectangle(-FAR, -14, FAR, -9, "#2E8C80")
    for x in (-60, 0, 60):
        pen.rectangle(x - 16, -46, x + 16, -43, "#DFFFF8")


def armoury(pen: Pen) -> None:
    _room(pen, "#33383A", "#34383C", 46)
    for x in range(-FAR, FAR, 10):
        pen.fill([(x, 22), (x + 4, 16), (x + 9, 16), (x + 5, 22)], shade(HAZARD, 0.55))
        pen.disc(x, -16, 1, "#6A7276")
    _pipe(pen, -40, 4, "#8C2E2A")


def growth(pen: Pen) -> None:
    _room(pen, "#2C1E30", "#33242E")
    rng = Random(2)
    for x in range(-FAR, FAR, 13):
        sway, tone = rng.uniform(-18, 18), mix("#2A1428", "#6A2C4C", rng.random())
        vein = limb((x, -70, 7), (x + sway, -15, 2), (x - sway / 2, 22, 4), (x * 1.2, 36, 1))
        pen.fill(vein, tone)
        pen.edge(vein, fade(BLACK, 0.4), 0.7)
        pen.glow(x + sway, rng.uniform(-45, 15), 4, "#D8FF5A", 0.7)


def window(pen: Pen) -> None:
    _room(pen, "#2B3648", "#39414C")
    pane, rng = box(-84, -42, 84, 12, 12), Random(7)
    pen.fill(pane, VOID)
    pen.glow(-45, -20, 34, "#5A48C8", 0.6)
    for _ in range(60):
        pen.disc(rng.uniform(-78, 78), rng.uniform(-38, 8), rng.uniform(0.3, 0.7), WHITE)
    pen.fill(oval(58, -22, 11), "#B8764A")
    pen.fill(oval(62, -19, 10), fade(VOID, 0.75))
    pen.edge(pane, "#56647A", 3)


def shrine(pen: Pen) -> None:
    _room(pen, "#332C30", "#3C3436")
    for x in range(-180, FAR, 36):
        arch = [(x - 10, 10), (x - 10, -26), (x, -44), (x + 10, -26), (x + 10, 10)]
        pen.fill(arch, "#6A3038" if x % 72 else "#2E447C")
        pen.edge(arch, "#7C6A48", 2)
        pen.line([(x, -44), (x, 10)], "#1C181C", 1)
        pen.line([(x - 10, -20), (x + 10, -20)], "#1C181C", 1)


BACKDROPS: dict[str, Callable[[Pen], None]] = {
    one.__name__: one for one in (room, corridor, engines, hold, ward, armoury, growth, window, shrine)
}
