"""A figure from the names of its body, weapon and gear, and what it stands on."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image, ImageOps

from . import brood, troops
from .gear import KIT
from .masks import Picture, gain, put
from .model import Model
from .palette import ENEMY, OUTLINE, PLAYERS, THREAT, WHITE, Colour, fade, shade
from .pen import Canvas
from .troops import Outfit
from .weapons import ARMOURY


class Body(NamedTuple):
    paint: Callable[[Model, Outfit], None]
    colour: Colour = PLAYERS[0].colour
    halo: Colour | None = None
    height: float = 3  # how far from the floor, which moves its shadow


_BODIES = {
    "marine": Body(troops.marine),
    "bulwark": Body(troops.bulwark),
    "scout": Body(troops.scout),
    "civilian": Body(troops.civilian, "#E8862C"),
    "skull": Body(troops.skull, height=14),
    "turret": Body(troops.turret),
    "stalker": Body(brood.stalker, ENEMY, THREAT),
    "skitter": Body(brood.skitter, ENEMY, THREAT),
    "ripper": Body(brood.ripper, "#D8304E", THREAT),
    "scorcher": Body(brood.scorcher, ENEMY, THREAT),
    "thrall": Body(brood.thrall, ENEMY, THREAT),
    "adept": Body(brood.adept, ENEMY, THREAT),
    "tyrant": Body(brood.tyrant, ENEMY, THREAT),
    "oracle": Body(brood.oracle, "#D840A0", "#B060FF", 10),
}
BODIES = tuple(_BODIES)
WEAPONS = tuple(ARMOURY)
GEAR = tuple(KIT)


def figure(
    body: str, weapon: str = "none", gear: str = "none", colour: Colour | None = None, size: int = 64
) -> Picture:
    for kind, name, known in (("body", body, BODIES), ("weapon", weapon, WEAPONS), ("gear", gear, GEAR)):
        if name not in known:
            raise ValueError(f"There is no {kind} called {name!r}. Choose from: {', '.join(known)}.")
    build = _BODIES[body]
    model = Model(size, span=2.1)
    build.paint(model, Outfit(weapon, gear, colour or build.colour))
    return model.finished(build.halo, height=build.height)


def portrait(body: str, weapon: str, gear: str, colour: Colour | None, size: int) -> Picture:
    whole = figure(body, weapon, gear, colour, size)
    trimmed = whole.crop(gain(whole.getchannel("A"), 1, start=40).getbbox())
    picture = Image.new("RGBA", (size, size))
    put(picture, ImageOps.contain(trimmed, picture.size, Image.Resampling.LANCZOS), size / 2, size / 2)
    return picture


def base(colour: Colour, size: int) -> Picture:
    canvas = Canvas(size, 1.3)
    canvas.disc(0, 0, 59, fade(OUTLINE, 0.92))
    canvas.ring(56.5, shade(colour, 0.9), 3.6)
    return canvas.shrunk()


def selection_ring(size: int) -> Picture:
    model = Model(size, 1.9)
    model.ring(66, WHITE, 5.5)
    for bearing in range(45, 360, 90):
        model.ring(73, WHITE, 9, bearing - 7, bearing + 7)
    return model.finished("#BFE4FF", shadow=0)
