"""Paints a figure from the names of its body, weapon and gear, and the base that it stands on."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image, ImageOps

from . import bloom, brood, cult, machines, raiders, swarm, troops
from .gear import GEAR_ART
from .masks import Picture, gain, put
from .palette import ENEMY, HAZARD, OUTLINE, PLAYERS, THREAT, WHITE, Colour, fade, shade
from .pen import FlatSprite
from .remains import blood, ichor, scrap, spores
from .solid_sprite import SolidSprite
from .troops import Outfit
from .weapons import WEAPON_ART


class BodyStyle(NamedTuple):
    """How one kind of body is painted: its painter, usual colour, halo, height and remains."""

    paint: Callable[[SolidSprite, Outfit], None]
    colour: Colour = PLAYERS[0].colour
    halo: Colour | None = None
    height: float = 3  # how far from the floor, which moves its shadow
    remains: Callable[[int, int], Picture] = ichor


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
    "lurker": BodyStyle(swarm.lurker, ENEMY, THREAT, 1),
    "spitter": BodyStyle(swarm.spitter, ENEMY, THREAT),
    "snatcher": BodyStyle(swarm.snatcher, ENEMY, THREAT),
    "burrower": BodyStyle(swarm.burrower, ENEMY, THREAT),
    "matriarch": BodyStyle(swarm.matriarch, ENEMY, THREAT),
    "zealot": BodyStyle(cult.zealot, cult.ROBE, THREAT, remains=blood),
    "preacher": BodyStyle(cult.preacher, cult.ROBE, THREAT, remains=blood),
    "marksman": BodyStyle(cult.marksman, cult.ROBE, THREAT, remains=blood),
    "penitent": BodyStyle(cult.penitent, cult.ROBE, THREAT, remains=blood),
    "prophet": BodyStyle(cult.prophet, cult.ROBE, THREAT, 5, remains=blood),
    "scrubber": BodyStyle(machines.scrubber, HAZARD, THREAT, remains=scrap),
    "shield_drone": BodyStyle(machines.shield_drone, HAZARD, THREAT, 12, remains=scrap),
    "gun_walker": BodyStyle(machines.gun_walker, HAZARD, THREAT, remains=scrap),
    "loader": BodyStyle(machines.loader, HAZARD, THREAT, remains=scrap),
    "fabricator": BodyStyle(machines.fabricator, HAZARD, THREAT, remains=scrap),
    "arc_mine": BodyStyle(machines.arc_mine, HAZARD, THREAT, remains=scrap),
    "overseer": BodyStyle(machines.overseer, HAZARD, THREAT, 8, remains=scrap),
    "shambler": BodyStyle(bloom.shambler, bloom.CAP, THREAT, remains=spores),
    "puffball": BodyStyle(bloom.puffball, bloom.CAP, THREAT, remains=spores),
    "spore_tower": BodyStyle(bloom.spore_tower, bloom.CAP, THREAT, 7, remains=spores),
    "lasher": BodyStyle(bloom.lasher, bloom.CAP, THREAT, remains=spores),
    "sporeling": BodyStyle(bloom.sporeling, bloom.CAP, THREAT, remains=spores),
    "heartrot": BodyStyle(bloom.heartrot, bloom.CAP, THREAT, remains=spores),
    "raider": BodyStyle(raiders.raider, raiders.RUST, THREAT, remains=blood),
    "sharpshooter": BodyStyle(raiders.sharpshooter, raiders.RUST, THREAT, 1, remains=blood),
    "looter": BodyStyle(raiders.looter, raiders.RUST, THREAT, remains=blood),
    "saboteur": BodyStyle(raiders.saboteur, raiders.RUST, THREAT, remains=blood),
    "grenadier": BodyStyle(raiders.grenadier, raiders.RUST, THREAT, remains=blood),
    "shieldbearer": BodyStyle(raiders.shieldbearer, raiders.RUST, THREAT, remains=blood),
    "corsair": BodyStyle(raiders.corsair, raiders.RUST, THREAT, remains=blood),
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


def remains_of(body: str) -> Callable[[int, int], Picture]:
    """The painter of what an enemy with this body leaves behind. It takes a size and a seed."""
    return _BODIES[body].remains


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
