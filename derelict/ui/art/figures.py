"""Paints a figure from the names of its body, weapon and gear, and the base that it stands on."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image, ImageOps

from . import brood, troops
from .gear import GEAR_ART
from .masks import Picture, gain, put
from .palette import ENEMY, OUTLINE, PLAYERS, THREAT, WHITE, Colour, fade, shade
from .pen import FlatSprite
from .solid_sprite import SolidSprite
from .troops import Outfit
from .weapons import WEAPON_ART


class BodyStyle(NamedTuple):
    """How one kind of body is painted: its painter, its usual colour, its halo and its height."""

    paint: Callable[[SolidSprite, Outfit], None]
    colour: Colour = PLAYERS[0].colour
    halo: Colour | None = None
    height: float = 3  # how far from the floor, which moves its shadow


_BODIES = {
    "marine": BodyStyle(troops.marine),
    "bulwark": BodyStyle(troops.bulwark),
    "scout": BodyStyle(troops.scout),
    "civilian": BodyStyle(troops.civilian, "#E8862C"),
    "skull": BodyStyle(troops.skull, height=14),
    "turret": BodyStyle(troops.turret),
    "stalker": BodyStyle(brood.stalker, ENEMY, THREAT),
    "skitter": BodyStyle(brood.skitter, ENEMY, THREAT),
    "ripper": BodyStyle(brood.ripper, "#D8304E", THREAT),
    "scorcher": BodyStyle(brood.scorcher, ENEMY, THREAT),
    "thrall": BodyStyle(brood.thrall, ENEMY, THREAT),
    "adept": BodyStyle(brood.adept, ENEMY, THREAT),
    "tyrant": BodyStyle(brood.tyrant, ENEMY, THREAT),
    "oracle": BodyStyle(brood.oracle, "#D840A0", "#B060FF", 10),
    "lurker": BodyStyle(brood.stalker, ENEMY, THREAT),
    "spitter": BodyStyle(brood.stalker, ENEMY, THREAT),
    "snatcher": BodyStyle(brood.stalker, ENEMY, THREAT),
    "burrower": BodyStyle(brood.stalker, ENEMY, THREAT),
    "matriarch": BodyStyle(brood.stalker, ENEMY, THREAT),
    "zealot": BodyStyle(brood.adept, ENEMY, THREAT),
    "preacher": BodyStyle(brood.adept, ENEMY, THREAT),
    "marksman": BodyStyle(brood.adept, ENEMY, THREAT),
    "penitent": BodyStyle(brood.adept, ENEMY, THREAT),
    "prophet": BodyStyle(brood.adept, ENEMY, THREAT),
    "scrubber": BodyStyle(troops.turret, ENEMY, THREAT),
    "shield_drone": BodyStyle(troops.turret, ENEMY, THREAT),
    "gun_walker": BodyStyle(troops.turret, ENEMY, THREAT),
    "loader": BodyStyle(troops.turret, ENEMY, THREAT),
    "fabricator": BodyStyle(troops.turret, ENEMY, THREAT),
    "arc_mine": BodyStyle(troops.turret, ENEMY, THREAT),
    "overseer": BodyStyle(troops.turret, ENEMY, THREAT),
    "shambler": BodyStyle(brood.thrall, ENEMY, THREAT),
    "puffball": BodyStyle(brood.thrall, ENEMY, THREAT),
    "spore_tower": BodyStyle(brood.thrall, ENEMY, THREAT),
    "lasher": BodyStyle(brood.thrall, ENEMY, THREAT),
    "sporeling": BodyStyle(brood.thrall, ENEMY, THREAT),
    "heartrot": BodyStyle(brood.thrall, ENEMY, THREAT),
    "raider": BodyStyle(troops.scout, ENEMY, THREAT),
    "sharpshooter": BodyStyle(troops.scout, ENEMY, THREAT),
    "looter": BodyStyle(troops.scout, ENEMY, THREAT),
    "saboteur": BodyStyle(troops.scout, ENEMY, THREAT),
    "grenadier": BodyStyle(troops.scout, ENEMY, THREAT),
    "shieldbearer": BodyStyle(troops.scout, ENEMY, THREAT),
    "corsair": BodyStyle(troops.scout, ENEMY, THREAT),
}
BODIES = tuple(_BODIES)
WEAPONS = tuple(WEAPON_ART)
GEAR = tuple(GEAR_ART)


def figure(
    body: str, weapon: str = "none", gear: str = "none", colour: Colour | None = None, size: int = 64
) -> Picture:
    for kind, name, known in (("body", body, BODIES), ("weapon", weapon, WEAPONS), ("gear", gear, GEAR)):
        if name not in known:
            raise ValueError(f"There is no {kind} called {name!r}. Choose from: {', '.join(known)}.")
    build = _BODIES[body]
    solid = SolidSprite(size, span=2.1)
    build.paint(solid, Outfit(weapon, gear, colour or build.colour))
    return solid.finished(build.halo, height=build.height)


def portrait(body: str, weapon: str, gear: str, colour: Colour | None, size: int) -> Picture:
    whole = figure(body, weapon, gear, colour, size)
    trimmed = whole.crop(gain(whole.getchannel("A"), 1, start=40).getbbox())
    picture = Image.new("RGBA", (size, size))
    put(picture, ImageOps.contain(trimmed, picture.size, Image.Resampling.LANCZOS), size / 2, size / 2)
    return picture


def base(colour: Colour, size: int) -> Picture:
    canvas = FlatSprite(size, 1.3)
    canvas.disc(0, 0, 59, fade(OUTLINE, 0.92))
    canvas.ring(56.5, shade(colour, 0.9), 3.6)
    return canvas.shrunk()


def selection_ring(size: int) -> Picture:
    solid = SolidSprite(size, 1.9)
    solid.ring(66, WHITE, 5.5)
    for bearing in range(45, 360, 90):
        solid.ring(73, WHITE, 9, bearing - 7, bearing + 7)
    return solid.finished("#BFE4FF", shadow=0)
