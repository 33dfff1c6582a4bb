"""Work on greyscale masks: the soft shadows, glows and grime in every picture."""

from functools import cache
from random import Random

from PIL import Image, ImageChops, ImageFilter

from .palette import Colour, fade

Picture = Image.Image
Size = tuple[int, int]
SMOOTH = Image.Resampling.BILINEAR


def blur(mask: Picture, radius: float) -> Picture:
    """A wide blur is done on a small copy: it looks the same and is far quicker."""
    factor = int(radius / 2)
    if factor < 2:
        return mask.filter(ImageFilter.GaussianBlur(radius))
    return mask.reduce(factor).filter(ImageFilter.GaussianBlur(radius / factor)).resize(mask.size, SMOOTH)


@cache
def _ramp(factor: float, start: int, limit: int) -> list[int]:
    return [max(0, min(limit, round((value - start) * factor))) for value in range(256)]


def gain(mask: Picture, factor: float, start: int = 0, limit: int = 255) -> Picture:
    """Multiplies each value's excess over `start` by `factor`, up to `limit`."""
    return mask.point(_ramp(factor, start, limit) * len(mask.getbands()))


def shift(mask: Picture, dx: float, dy: float) -> Picture:
    left, top = -round(dx), -round(dy)
    return mask.crop((left, top, left + mask.width, top + mask.height))


def grow(mask: Picture, distance: float) -> Picture:
    return gain(mask.filter(ImageFilter.BoxBlur(distance)), 5)


def coloured(mask: Picture, colour: Colour) -> Picture:
    picture = Image.new("RGBA", mask.size, fade(colour, 0))
    picture.putalpha(mask)
    return picture


def cut_out(picture: Picture, mask: Picture) -> Picture:
    piece = picture.convert("RGBA")
    piece.putalpha(mask)
    return piece


def stacked(bottom: Picture, *layers: Picture) -> Picture:
    for layer in layers:
        bottom = Image.alpha_composite(bottom, layer)
    return bottom


def put(ground: Picture, piece: Picture, x: float, y: float) -> None:
    """Lay the piece with its centre on a pixel."""
    corner = round(x - piece.width / 2), round(y - piece.height / 2)
    if ground.mode == "RGBA":
        ground.alpha_composite(piece, corner)
    else:
        ground.paste(piece, corner, piece)


def downward(size: Size) -> Picture:
    """Returns a gradient from black at the top to white at the bottom."""
    column = bytes(255 * row // size[1] for row in range(size[1]))
    return Image.frombytes("L", (1, size[1]), column).resize(size, Image.Resampling.NEAREST)


@cache
def _falloff(power: float) -> Picture:
    # Pillow's gradient reaches 181 at the middle of each edge.
    return Image.radial_gradient("L").point(lambda value: round(255 * max(0, 1 - value / 180) ** power))


def radial(width: float, height: float, power: float = 2) -> Picture:
    """Returns a gradient from white in the middle to black at the edges."""
    return _falloff(power).resize((max(1, round(width)), max(1, round(height))), SMOOTH)


def darkened_at_the_edges(picture: Picture, across: float, down: float, brightness: float) -> Picture:
    """Lights a picture by a pool of light that is `across` times as wide as it, and `down` times as tall."""
    width, height = picture.size
    pool = gain(radial(width * across, height * down, 1), brightness)
    left, top = (pool.width - width) // 2, (pool.height - height) // 2
    lighting = pool.crop((left, top, left + width, top + height)).convert("RGB")
    return ImageChops.multiply(picture.convert("RGB"), lighting).convert("RGBA")


def noise(size: Size, grain: float, rng: Random) -> Picture:
    cells = int(size[0] / grain) + 2, int(size[1] / grain) + 2
    return Image.frombytes("L", cells, rng.randbytes(cells[0] * cells[1])).resize(
        size, Image.Resampling.BICUBIC
    )


def clouds(size: Size, grain: float, rng: Random, octaves: int = 4) -> Picture:
    result = noise(size, grain, rng)
    for octave in range(1, octaves):
        result = Image.blend(result, noise(size, max(1, grain / 2.2**octave), rng), 0.4 / (1 + octave / 3))
    return result
