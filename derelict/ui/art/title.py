"""The title screen's picture."""

from functools import partial

from PIL import Image, ImageChops

from .backdrop import truss, void, wreck
from .damage import growth, splat
from .effects import glow, muzzle_flash, spark, tracer
from .figures import figure
from .masks import Picture, coloured, downward, gain, put, radial
from .palette import ICHOR, PLAYERS, POOL, THREAT, VOID
from .pen import Pen
from .sections import section
from .shapes import turned
from .torches import torch

TILT = 14


def title_picture(width: int, height: int) -> Picture:
    """Paints a squad that holds a chamber against the brood. The left third is dark, for a menu."""
    picture = void(width, height, seed=4)
    size = max(8, round(min(height / 6.6, width / 11)))
    for seed, (x, y, scale) in enumerate(((0.13, 0.9, 1.7), (0.44, 0.1, 1.2), (0.08, 0.12, 0.9))):
        put(picture, wreck(round(size * scale), seed), x * width, y * height)
    stand = _last_stand(size).rotate(TILT, Image.Resampling.BICUBIC, expand=True)
    put(picture, stand, width * 0.68, height * 0.53)
    spotlight = Image.new("L", picture.size)
    beam = radial(size * 12, size * 10, 1)
    spotlight.paste(beam, (round(width * 0.72 - beam.width / 2), (height - beam.height) // 2))
    picture.alpha_composite(coloured(gain(ImageChops.invert(spotlight), 1.3, 105, 130), VOID))
    dusk = ImageChops.invert(downward((height, width)).transpose(Image.Transpose.ROTATE_90))
    picture.alpha_composite(coloured(gain(dusk, 3, 132, 120), VOID))
    return picture


def _lay(pen: Pen, piece: Picture, x: float, y: float, bearing: float = 0) -> None:
    put(pen.picture, piece.rotate(-bearing, Image.Resampling.BICUBIC, expand=True), *pen.pixels([(x, y)])[0])


def _last_stand(size: int) -> Picture:
    scene = Image.new("RGBA", (size * 11, size * 11))
    pen = Pen(scene, size, (size / 2, size / 2))
    lay = partial(_lay, pen)
    for x, y, bearing in ((1.2, 3.6, 270), (2.2, 8.4, 90), (8, 8.2, 90)):
        lay(truss(size * 3, size // 2), x, y, bearing)
    floor = {(x, y) for x in range(3, 8) for y in range(3, 8)} - {(3, 3), (7, 7), (3, 7)}
    floor |= {(x, 6) for x in range(1, 11)} | {(x, 4) for x in range(7, 11)} | {(5, y) for y in range(11)}
    chamber = section(floor, (), size, seed=6)
    scene.alpha_composite(*chamber.hull)
    scene.alpha_composite(*chamber.deck)
    for square, facing in (((4, 5), (1, 0)), ((5, 7), (0, -1))):
        scene.alpha_composite(*torch([chamber.lit], square, facing, size))
    for seed, (x, y) in enumerate(((7.3, 2.8), (8.6, 3.8), (5.2, 1.6), (8.8, 6.2))):
        lay(growth(size, seed), x, y)
    pen.glow(7, 3.6, 3, THREAT, 0.25)
    lay(splat(ICHOR, size, 1), 5.9, 4.9)

    for body, x, y, bearing, scale in (
        ("stalker", 5.1, 2.6, 195, 1.05),
        ("stalker", 7.7, 5.95, 265, 1.05),
        ("skitter", 4.2, 2.95, 190, 0.9),
        ("skitter", 7.15, 5.1, 245, 0.9),
        ("skitter", 8.5, 4.1, 270, 1),
        ("tyrant", 6.75, 3.85, 228, 1.4),
    ):
        lay(figure(body, size=round(size * scale)), x, y, bearing)
    blue, amber = PLAYERS[0].colour, PLAYERS[1].colour
    for outfit, x, y, bearing, firing in (
        (("marine", "sword", "banner", blue), 3.85, 4.3, 42, False),
        (("marine", "flamer", "tanks", amber), 5.85, 6.65, 72, False),
        (("marine", "rifle", "pack", blue), 4.75, 7.0, 28, True),
        (("bulwark", "cannon", "ammo", amber), 4.2, 5.6, 52, True),
    ):
        if firing:
            _open_fire(pen, size, x, y, bearing)
        lay(figure(*outfit, size=round(size * 1.1)), x, y, bearing)
    return scene


def _open_fire(pen: Pen, size: int, x: float, y: float, bearing: float) -> None:
    def lay(piece: Picture, ahead: float) -> None:
        ((across, down),) = turned([(0.21, -ahead)], bearing)
        _lay(pen, piece, x + across, y + down, bearing)

    lay(glow(POOL, size * 2), 1)
    for ahead in (1.75, 2.4):
        lay(tracer(POOL, size * 6 // 10, max(2, size // 11)), ahead)
    lay(spark(size // 2), 2.75)
    lay(muzzle_flash(size), 0.84)
