"""Paints the ship's machines: hazard yellow and steel, with red lamps."""

from .palette import BRIGHT_STEEL, FIRE, GUNMETAL, OUTLINE, STEEL, WHITE, Colour, mix, shade
from .shapes import Point, band, box, limb, moved, oval, placed, polar, regular, star, symmetric, turned
from .solid_sprite import SolidSprite
from .troops import Outfit
from .weapons import BLADE

LENS = "#FF2A30"
ARC = "#8CC8FF"
PISTON = mix(STEEL, BRIGHT_STEEL, 0.55)


def _lens(solid: SolidSprite, x: float, y: float, radius: float) -> None:
    solid.part(oval(x, y, radius * 1.5), "#1C222D", 1.5, 0.4)
    solid.light(oval(x, y, radius), LENS)
    solid.fill(oval(x, y, radius * 0.4), "#FFE8D8")


def _stripes(solid: SolidSprite, left: float, top: float, right: float, bottom: float) -> None:
    """Paints slanting black bars, to lie on a yellow part."""
    for x in range(int(left), int(right) - 10, 13):
        solid.fill([(x, bottom), (x + 6, bottom), (x + 12, top), (x + 6, top)], OUTLINE)


def _tracks(solid: SolidSprite, inner: float, top: float, outer: float, bottom: float) -> None:
    solid.pair(box(inner, top, outer, bottom, 4), GUNMETAL)
    for y in range(int(top) + 4, int(bottom) - 4, 8):
        solid.fill_pair(box(inner + 1, y, outer - 1, y + 3), PISTON)


def _struts(solid: SolidSprite, colour: Colour, width: float, hip: Point, knee: Point, foot: Point) -> None:
    """Paints a pair of straight legs, given by the right one."""
    solid.pair(limb((*knee, width * 0.75), (*foot, width * 0.35)), BRIGHT_STEEL, 1.6)
    solid.pair(limb((*hip, width), (*knee, width)), colour)
    solid.pair(regular(*knee, width * 1.35, 6), STEEL)


def scrubber(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a round cleaning drone with two brushes and a cutting wheel."""
    solid.pair(moved(star(16, 7, 9), 25, 22), PISTON, 1)
    solid.part(moved(star(21, 15, 12), 0, -29), BLADE)
    solid.part(oval(0, 5, 31), GUNMETAL)
    solid.part(oval(0, 5, 27), outfit.colour, 5, 0.6)
    for bearing in range(110, 250, 40):
        solid.fill(moved(band(17, 26, bearing, bearing + 20), 0, 5), OUTLINE)
    solid.part(box(-5, -34, 5, -14, 2), STEEL)
    _lens(solid, 0, 2, 7)


def shield_drone(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a hovering core inside a ring of three emitters."""
    for bearing in (0, 120, 240):
        solid.light(band(45, 49, bearing - 38, bearing + 38), ARC)
        solid.light(band(55, 57, bearing - 22, bearing + 22), ARC)
        solid.part(turned(box(-3.5, 10, 3.5, 44), bearing), PISTON)
        solid.part(band(39, 54, bearing + 38, bearing + 82), outfit.colour, 3)
        for bar in (45, 67):
            solid.fill(band(40, 53, bearing + bar, bearing + bar + 8), OUTLINE)
    solid.part(regular(0, 0, 22, 6), outfit.colour, 4, 0.7)
    _lens(solid, 0, 0, 7.5)


def gun_walker(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a turret with two barrels, on four splayed legs."""
    colour = outfit.colour
    _struts(solid, colour, 6, (10, 16), (40, 32), (52, 62))
    _struts(solid, colour, 6, (10, 0), (42, -12), (56, -44))
    solid.pair(box(3, -70, 11, -14, 1), "#D4DCE6", 1.6)
    solid.pair(box(1.5, -76, 12.5, -65, 2), STEEL)
    solid.part(box(-15, -42, 15, -16, 3), GUNMETAL)
    solid.part(box(-14, 24, 14, 44, 3), STEEL)
    solid.part(symmetric([(13, -26), (25, -8), (23, 24), (15, 32)]), colour, 4, 0.7)
    _stripes(solid, -19, 15, 20, 26)
    _lens(solid, 0, -6, 6.5)


def loader(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a tracked forklift with a caged cab."""
    colour = outfit.colour
    _tracks(solid, 34, -16, 56, 60)
    solid.pair([(20, -30), (20, -74), (26, -86), (33, -74), (33, -30)], BRIGHT_STEEL, 2.5)
    solid.pair(box(16, -32, 26, 0), PISTON)
    solid.part(box(-48, -42, 48, -26, 3), colour, 2.5)
    _stripes(solid, -45, -40, 47, -28)
    solid.part(symmetric([(30, -18), (39, -8), (39, 52), (28, 64)]), colour, 5, 0.6)
    solid.part(box(-23, -12, 23, 28, 4), GUNMETAL)
    solid.fill(box(-18, -7, 18, 23, 2), OUTLINE)
    solid.light_pair([(3, -2), (15, -6), (15, 2), (3, 4)], LENS)
    for y in (8, 17):
        solid.part(box(-21, y, 21, y + 3.5), PISTON, 1)
    solid.part(box(-26, 38, 26, 58, 4), STEEL)
    for x in range(-19, 20, 9):
        solid.fill(box(x - 1, 42, x + 3, 54), OUTLINE)
    solid.light_pair(oval(31, 31, 3.6), FIRE)


def fabricator(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a squat factory, whose arms are at work on a scrubber."""
    colour = outfit.colour
    for y in (-30, 46):
        solid.pair(regular(50, y, 13, 6), STEEL)
    solid.part(box(-54, -36, 54, 54, 10), mix(GUNMETAL, STEEL, 0.6), 4)
    solid.part(box(-23, -62, 23, 6, 2), "#1C222D")
    for y in range(-59, 0, 8):
        solid.fill(box(-20, y, 20, y + 3), STEEL)
    solid.part(oval(0, -34, 15), colour, 4)
    solid.fill(oval(0, -34, 6), OUTLINE)
    solid.pair(box(27, -32, 50, 8, 4), colour, 3)
    _struts(solid, PISTON, 4, (39, -12), (38, -52), (13, -44))
    solid.light_pair(moved(star(8, 2.6, 4), 12, -44), ARC)
    solid.part(box(-48, 8, 48, 50, 6), colour, 4)
    _stripes(solid, -45, 39, 47, 48)
    solid.part(box(-18, -4, 18, 32, 5), GUNMETAL)
    for y in (3, 12, 21):
        solid.light(box(-12, y, 12, y + 5), FIRE)
    solid.pair(oval(33, 22, 11), PISTON, 3)
    solid.fill_pair(oval(33, 22, 7), OUTLINE)
    solid.light_pair(oval(39, -12, 4), LENS)


def arc_mine(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints a small spiked mine on thin legs, which throws sparks."""
    bolt = [(-2, -18), (5, -35), (-2, -37), (7, -60), (-10, -32), (-2, -31)]
    for bearing in (0, 90, 180, 270):
        solid.light(turned(bolt, bearing), ARC)
        solid.part(turned(limb((0, -12, 4), (0, -34, 3.4), (0, -46, 0.4)), bearing + 45), BRIGHT_STEEL, 1.4)
    solid.part(regular(0, 0, 26, 4), outfit.colour, 3, 0.7)
    for bearing in (0, 90, 180, 270):
        solid.fill(turned([(-6, -19), (0, -25), (6, -19)], bearing), OUTLINE)
    _lens(solid, 0, 0, 7)


def overseer(solid: SolidSprite, outfit: Outfit) -> None:
    """Paints one great lens in a ring of armour, with two prongs to aim its beam."""
    colour = outfit.colour
    for x, y in ((8, 82), (30, 76)):
        solid.pair(limb((x * 0.6, 44, 4), (x * 1.3, 64, 3.4), (x, y, 2)), PISTON)
        solid.light_pair(oval(x, y, 2.8), ARC)
    for bearing in (66, 100, 134, 226, 260, 294):
        solid.part(placed(symmetric([(3, -88), (11, -70), (8, -40)]), bearing, 0, 4), PISTON, 2.5)
        solid.part(placed(box(-12, -70, 12, -60, 2), bearing, 0, 4), colour)
        solid.light(oval(*polar(77, bearing, 0, 4), 2.6), LENS)
    solid.pair([(14, -40), (14, -76), (9, -92), (30, -76), (36, -36)], BRIGHT_STEEL, 3)
    solid.pair([(19, -46), (19, -72), (28, -72), (32, -42)], colour)
    solid.light(symmetric([(0.1, -88), (3.5, -68), (7, -40)]), LENS)
    solid.part(oval(0, 4, 53), GUNMETAL, 4)
    for bearing in range(20, 340, 80):
        solid.part(moved(band(38, 57, bearing + 3, bearing + 77), 0, 4), colour, 3.5, 0.7)
        for bar in (22, 36, 50):
            solid.fill(moved(band(46, 56, bearing + bar, bearing + bar + 7), 0, 4), OUTLINE)
    solid.part(oval(0, 2, 35), BRIGHT_STEEL, 3)
    solid.fill(oval(0, 2, 30), OUTLINE)
    solid.part(oval(0, 1, 26), shade(LENS, 0.8), 10, 0.3)
    for bearing in range(0, 360, 45):
        solid.fill(placed([(0, -15), (11, -23), (13, -22), (2, -14)], bearing, 0, 1), shade(LENS, 0.25))
    solid.light(oval(0, -1, 14), LENS)
    solid.light(oval(0, -2, 6.5), "#FFE8D8")
    solid.fill(placed(oval(0, 0, 6, 2.6), -40, -13, -14), WHITE)
