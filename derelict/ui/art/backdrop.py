"""The void around the ship, and what drifts in it."""

from random import Random

from PIL import Image, ImageChops, ImageOps

from .masks import Picture, clouds, coloured, downward, gain, put, radial, shift
from .palette import VOID, fade
from .pen import Pen
from .sections import silhouette

NEBULAE = ((0.76, 0.18, 1.1, "#1A4468"), (0.18, 0.84, 0.9, "#3A1C58"), (0.6, 0.5, 0.7, "#0E3038"))
WRECK_SHAPES = (
    [(x, y) for x in range(3) for y in range(3)] + [(3, 1)],
    [(x, 1) for x in range(4)] + [(1, 0), (1, 2)],
    [(x, y) for x in range(4) for y in range(2)] + [(0, 2)],
)


def void(width: int, height: int, seed: int = 0) -> Picture:
    rng = Random(seed)
    small = width // 3 + 1, height // 3 + 1
    gas = Image.new("RGB", small, VOID)
    for x, y, spread, colour in NEBULAE:
        cloud = coloured(radial(small[0] * spread, small[1] * spread * 1.2, 1.6), colour)
        put(gas, cloud, x * small[0], y * small[1])
    gas.paste(VOID, mask=gain(clouds(small, max(small) / 7, rng, 6), 1.7, 80, 200))

    pen = Pen(gas.resize((width, height), Image.Resampling.BICUBIC), 1)
    for _ in range(width * height // 1500):
        star = fade(rng.choice(("#CFE2FF", "#CFE2FF", "#FFE4C8")), 0.08 + 0.6 * rng.random() ** 3)
        pen.draw.point((rng.randrange(width), rng.randrange(height)), star)
    for _ in range(width * height // 26000):
        pen.glow(rng.randrange(width), rng.randrange(height), rng.uniform(2, 4.5), "#DCEAFF", 0.9)
    return pen.picture.convert("RGBA")


def wreck(size: int, seed: int = 0) -> Picture:
    """Paints a torn-off section that drifts far below the ship."""
    rng = Random(seed)
    hulk = silhouette(WRECK_SHAPES[seed % len(WRECK_SHAPES)], max(8, size // 4), seed, "#080C15", "#3E5476")
    tear = Image.blend(clouds(hulk.size, size / 5, rng), downward(hulk.size), 0.5)
    left = ImageChops.multiply(hulk.getchannel("A"), ImageChops.invert(gain(tear, 60, 142)))
    hulk.paste("#32465F", mask=gain(ImageChops.subtract(left, shift(left, -1, 2)), 0.7))
    hulk.putalpha(left)
    hulk = hulk.rotate(rng.uniform(0, 360), Image.Resampling.BICUBIC, expand=True)
    return ImageOps.pad(hulk.crop(hulk.getchannel("A").getbbox()), (size, size), Image.Resampling.LANCZOS)


def truss(length: int, width: int, seed: int = 0) -> Picture:
    """Paints a lattice girder that is snapped at its right end."""
    rng = Random(seed)
    pen = Pen(Image.new("RGBA", (length * 3, width * 3)), width * 3)
    span = length / width
    pen.line(
        [(bay * 0.7, 0.85 if bay % 2 else 0.15) for bay in range(max(2, int(span / 0.7)))], "#162030", 0.11
    )
    for y in (0.15, 0.85):
        end = span - rng.uniform(0, 0.9)
        pen.line([(0, y), (end, y)], "#1A2536", 0.2)
        pen.line([(0, y - 0.07), (end, y - 0.07)], "#283850", 0.06)
    return pen.picture.reduce(3)
