"""Marines' faces, each made from a seed."""

from random import Random

from PIL import Image, ImageChops, ImageOps

from .masks import Picture, coloured, gain
from .palette import BLOOD, GUNMETAL, OUTLINE, STEEL, THREAT, VISOR, WHITE, Colour, fade, mix, shade
from .pen import Pen
from .shapes import SIDES, Outline, Point, box, flipped, limb, moved, oval, rounded, symmetric

SKINS = ("#F1C9A8", "#E3AE86", "#CF9668", "#B57A4E", "#925C3A", "#6E432B", "#E8BFA0")
HAIRS = ("#17151A", "#2E211B", "#5A3A22", "#9A4A22", "#C9A45A", "#8C9096", "#E2E2DC", "#7A2230")
IRISES = ("#3A2416", "#2F5F8A", "#3F6B42", "#5A4020", "#56606A")
CUTS = ("bald", "crop", "crest", "swept", "long", "curls", "knot", "cap", "band", "flat")
BEARDS = ("none", "none", "none", "stubble", "full", "moustache", "goatee")
MARKS = ("none", "none", "scar", "patch", "lens", "paint", "headset", "goggles", "tattoo")
EYE_LINE = -7


def face(seed: int, colour: Colour, size: int, is_wounded: bool = False, is_dead: bool = False) -> Picture:
    """Paints a marine's head and shoulders, in armour of his player's colour. The dead are painted grey."""
    side = size * (4 if size < 64 else 3 if size < 160 else 2)
    pen = Pen(Image.new("RGB", (side, side), "#0B121D"), side / 92, (side / 2, side / 2))
    pen.glow(0, -6, 62, mix(colour, "#38567C", 0.6), 0.9)
    _Portrait(pen, Random(seed)).paint(colour, is_wounded)
    picture = pen.picture.resize((size, size), Image.Resampling.LANCZOS)
    if is_dead:
        picture = ImageOps.colorize(picture.convert("L"), "#05070C", "#A9B4C2")
    return picture.convert("RGBA")


class _Portrait:
    """Paints one face, from the back to the front. The picture runs from -46 to 46 each way."""

    def __init__(self, pen: Pen, rng: Random) -> None:
        self.pen, self.rng = pen, rng
        self.skin, self.hair, self.iris = rng.choice(SKINS), rng.choice(HAIRS), rng.choice(IRISES)
        self.cut, self.mark = rng.choice(CUTS), rng.choice(MARKS)
        self.beard = "none" if self.cut in ("long", "knot") else rng.choice(BEARDS)
        self.half, self.jaw, self.chin = rng.uniform(18, 22), rng.uniform(0.68, 0.98), rng.uniform(23, 28)
        self.apart, self.side = self.half * rng.uniform(0.42, 0.48), rng.choice(SIDES)
        half, jaw = self.half, self.half * self.jaw
        outline = [
            (half * 0.55, -36),
            (half, -27),
            (half, -6),
            (half - 0.5, 5),
            (jaw, 17),
            (jaw * 0.42, self.chin),
        ]
        self.head = rounded(symmetric(outline))

    def paint(self, colour: Colour, is_wounded: bool) -> None:
        self._back_hair()
        self._armour(colour)
        for side in SIDES:
            self._shape(oval(side * (self.half + 0.6), -3, 3.2, 5.5), shade(self.skin, 0.82))
        self._shape(self.head, self.skin)
        self._beard()
        self._shading()
        self._eyes()
        self._nose_and_mouth()
        self._hair(colour)
        self._mark()
        if is_wounded:
            x = -self.side * self.half * 0.55
            self._shape(limb((x - 6, 8, 2.6), (x, 5, 2.8), (x + 6, 2, 2.6)), "#EDE8DC", 0.5)
            self.pen.fill(oval(x, 5, 2.2, 1.6), fade(BLOOD, 0.85))

    def _shape(self, outline: Outline, colour: Colour, edge: float = 1.1) -> None:
        self.pen.edge(outline, OUTLINE, edge * 2)
        self.pen.fill(outline, colour)

    def _inside_head(self, outline: Outline, colour: Colour, strength: float) -> None:
        masks = [Image.new("L", self.pen.picture.size) for _ in range(2)]
        for mask, shape in zip(masks, (self.head, outline), strict=True):
            Pen(mask, self.pen.scale, self.pen.origin).fill(shape, 255)
        tint = coloured(gain(ImageChops.multiply(*masks), strength), colour)
        self.pen.picture.paste(tint, mask=tint)

    def _armour(self, colour: Colour) -> None:
        pen = self.pen
        self._shape(box(-28, 14, 28, 50, 9), shade(GUNMETAL, 0.7))
        self._shape(box(-11, 10, 11, 36), shade(self.skin, 0.62))
        for side in SIDES:
            light = 1 if side < 0 else 0.68
            pad = flipped([(25, 27), (38, 24), (50, 31), (50, 50), (21, 50)], side)
            self._shape(pad, shade(colour, 0.8 * light))
            pen.fill(
                flipped([(25, 27), (38, 24), (50, 31), (50, 35), (38, 29), (24.3, 32)], side),
                shade(colour, light),
            )
            collar = flipped([(0, 35), (13, 31), (21, 21), (26, 25), (21, 41), (0, 50)], side)
            self._shape(collar, shade(STEEL, light))
            pen.disc(side * 17, 35, 1.2, VISOR)

    def _shading(self) -> None:
        half = self.half
        far_side = rounded(
            [
                (half * 0.35, -44),
                (half * 0.75, -14),
                (half * 0.7, 2),
                (half * 0.3, 14),
                (0, 40),
                (50, 40),
                (50, -44),
            ]
        )
        self._inside_head(far_side, "#2A1020", 0.3)
        self._inside_head(oval(-half * 0.35, -20, half * 0.5, 6), WHITE, 0.13)
        self._inside_head(box(half - 1.6, -30, 40, 30), VISOR, 0.3)
        for side in SIDES:
            self.pen.fill(oval(side * self.apart, EYE_LINE - 0.6, 6.4, 4), fade("#2A1020", 0.2))

    def _eyes(self) -> None:
        pen, rng = self.pen, self.rng
        opening, frown, brow = rng.uniform(1.5, 2.5), rng.uniform(-0.8, 2.6), rng.uniform(0.9, 1.8)
        for side in SIDES:
            x, y = side * self.apart, EYE_LINE
            pen.fill(oval(x, y, 4.3, opening), "#E9E4DC")
            pen.fill(oval(x, y, 2.1, opening), self.iris)
            pen.disc(x, y, 1, OUTLINE)
            pen.disc(x - 0.8, y - 0.6, 0.45, WHITE)
            pen.line([(x - 4.6, y), (x - 2, y - opening), (x + 2, y - opening), (x + 4.6, y)], OUTLINE, 1)
            joints = (
                (x - side * 5, y - 5.4 + frown, brow),
                (x + side, y - 6, brow),
                (x + side * 6, y - 5, 0.5),
            )
            pen.fill(limb(*joints), shade(self.hair, 0.7))

    def _nose_and_mouth(self) -> None:
        pen, rng, dark = self.pen, self.rng, shade(self.skin, 0.55)
        nose, tip = rng.uniform(3, 5.2), rng.uniform(4, 7)
        mouth, smile = rng.uniform(5, 8), rng.uniform(-1.4, 1.2)
        pen.fill([(1, -7), (nose, tip - 1), (0, tip + 1), (1.2, tip - 2)], fade(dark, 0.6))
        pen.line([(-nose, tip - 0.6), (0, tip + 1.2), (nose, tip - 0.6)], dark, 1)
        y = tip + 8
        if self.beard in ("moustache", "full", "goatee"):
            lip = [
                (0, y - 5.4),
                (mouth * 0.7, y - 5),
                (mouth + 3, y + 1.6),
                (mouth * 0.5, y - 1.6),
                (0, y - 2),
            ]
            pen.fill(rounded(symmetric(lip), 1), self.hair)
        pen.fill(oval(0, y + 1.2, mouth * 0.72, 1.7), mix(shade(self.skin, 0.85), "#A8484A", 0.35))
        pen.line(
            [(-mouth, y - smile), (-2, y), (2, y), (mouth, y - smile * self.side)], shade(dark, 0.5), 1.1
        )

    def _beard(self) -> None:
        jawline = symmetric(
            [(0, 8), (8, 8), (self.half - 4, 5), (self.half - 1.5, -6), (40, -6), (40, 40), (0, 40)]
        )
        if self.beard == "stubble":
            self._inside_head(jawline, shade(self.hair, 0.6), 0.33)
        elif self.beard == "full":
            self._shape(oval(0, self.chin - 4, self.half * self.jaw * 0.8, 9), self.hair, 0.6)
            self._inside_head(jawline, self.hair, 1)
        elif self.beard == "goatee":
            self.pen.fill(rounded(box(-6.5, 17, 6.5, self.chin + 3, 2)), self.hair)

    def _back_hair(self) -> None:
        half, hair = self.half, shade(self.hair, 0.8)
        if self.cut == "long":
            self._shape(
                rounded(symmetric([(half * 0.6, -40), (half + 6, -28), (half + 7, 26), (0, 26)])), hair
            )
        elif self.cut == "knot":
            self._shape(oval(0, -39, 8, 6.5), hair)
        elif self.cut == "curls":
            for x, y in oval(0, -22, half + 1, 16)[::3]:
                self._shape(oval(x, y, 6.5), hair, 0.6)

    def _dome(self, rise: float, hairline: Outline) -> list[Point]:
        """The outline of hair or a cap, above a hairline that runs from right to left."""
        edge = self.half + 1.2
        crown = [
            (-edge, -8),
            (-edge - 0.5, -29),
            (-edge * 0.55, -36 - rise),
            (edge * 0.55, -36 - rise),
            (edge + 0.5, -29),
            (edge, -8),
        ]
        return rounded([*crown, *hairline], 1)

    def _hair(self, colour: Colour) -> None:
        half, pen, side = self.half, self.pen, self.side
        level = [(half - 2, -12), (half - 4, -23), (0, -25), (4 - half, -23), (2 - half, -12)]
        if self.cut in ("bald", "crest"):
            self._inside_head(self._dome(2, level), self.hair, 0.1 if self.cut == "bald" else 0.35)
            if self.cut == "crest":
                self._shape(rounded(symmetric([(2, -48), (7, -42), (6, -26), (0, -21)]), 1), self.hair, 0.7)
            return
        outline: Outline
        if self.cut == "flat":
            outline = [(-half - 1, -9), (-half, -41), (half, -41), (half + 1, -9), *level]
        elif self.cut in ("swept", "long"):
            fringe = [(half - 2, -12), (half - 6, -27), (2, -20), (6 - half, -15), (1 - half, -6)]
            outline = flipped(self._dome(5, fringe), side)
        else:
            outline = self._dome(1.5, level)
        self._shape(outline, self.hair, 0.7)
        pen.fill(limb((-half * 0.75, -28, 0.4), (-half * 0.4, -34, 1.5), (3, -35, 0.4)), fade(WHITE, 0.2))
        if self.cut == "cap":
            self._shape(rounded(box(-half - 2.5, -42, half + 2.5, -19, 5), 1), shade(colour, 0.55))
            self._shape(rounded(box(-half - 3, -26, half + 3, -18, 2), 1), shade(GUNMETAL, 0.8), 0.7)
            pen.disc(0, -32, 2.6, colour)
        elif self.cut == "band":
            self._shape(
                box(-half - 1, -25, half + 1, -18.5), self.rng.choice(("#A8322E", "#4F6B3A", "#C9C2AE")), 0.7
            )

    def _mark(self) -> None:
        pen, half, side = self.pen, self.half, self.side
        x, y = side * self.apart, EYE_LINE
        match self.mark:
            case "scar":
                pen.fill(
                    limb((x - 2, y - 12, 0.3), (x + 1, y + 2, 1.2), (x + 4, y + 16, 0.3)),
                    mix(self.skin, "#8A2030", 0.6),
                )
            case "patch":
                pen.line([(-side * half, y - 15), (x, y - 1), (side * half, y + 3)], OUTLINE, 1.5)
                pen.fill(oval(x, y, 6, 5.2), "#15171C")
            case "lens":
                self._shape(moved(box(-6.5, -6, 6.5, 6, 3), x, y), STEEL, 0.6)
                pen.disc(x, y, 4, OUTLINE)
                pen.disc(x, y, 2.3, THREAT)
                pen.glow(x, y, 9, THREAT, 0.7)
            case "paint":
                for cheek in SIDES:
                    for drop in (6.5, 10):
                        pen.line(
                            [(cheek * 6.5, y + drop), (cheek * (half - 3), y + drop + 1.5)],
                            fade(WHITE, 0.8),
                            1.7,
                        )
            case "headset":
                pen.line([(side * half, 0), (side * (half - 3), 12), (side * 8, 16)], OUTLINE, 1.6)
                pen.disc(side * 8, 16, 2, GUNMETAL)
                self._shape(moved(box(-3.5, -8, 3.5, 6, 2), side * (half + 2), -3), STEEL, 0.7)
                pen.disc(side * (half + 2), -5, 1.3, VISOR)
            case "goggles":
                pen.line([(-half - 1, -23), (half + 1, -23)], OUTLINE, 4)
                for eye in SIDES:
                    self._shape(moved(box(-6.5, -4, 6.5, 4, 2.5), eye * 8, -24), "#E8A23C", 1.2)
            case "tattoo":
                for drop in (0, 4, 8):
                    pen.line(
                        moved([(-3.5, 0), (0, 2.6), (3.5, 0)], x + side * 2, y + 7 + drop),
                        fade("#14284A", 0.85),
                        1.4,
                    )
