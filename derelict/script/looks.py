"""What content can say of how it looks and sounds: icons, colours, figures, pictures and styles."""

from functools import cache
from typing import Annotated, Literal

from fonticon_mdi7.mdi7 import MDI7
from pydantic import AfterValidator, Field

from derelict.catalog import Id, Picture, Schema, suggest
from derelict.catalog.assets import Asset, decode_sound

SOUNDS = (
    "shot", "flame", "blast", "zap", "melee", "hit", "death", "jam", "hiss", "screech", "roar",
    "step", "door", "tile", "flip", "dice", "blip", "threat", "command", "honor", "ping", "turn",
    "click", "refuse", "victory", "defeat",
    "ambush", "fallen", "tracker", "scrape", "knock", "skitter",
    "lurker", "spitter", "snatcher", "burrower", "matriarch",
    "zealot", "preacher", "marksman", "penitent", "prophet",
    "scrubber", "shield_drone", "gun_walker", "loader", "fabricator", "arc_mine", "overseer",
    "shambler", "puffball", "spore_tower", "lasher", "sporeling", "heartrot",
    "raider", "sharpshooter", "looter", "saboteur", "grenadier", "shieldbearer", "corsair",
)  # fmt: skip
"""The game's own sounds. Each has a recipe in `ui/sounds`."""


@cache
def _icons() -> list[str]:
    return dir(MDI7)


def _known_icon(name: str) -> str:
    if name.startswith("_") or not hasattr(MDI7, name):
        raise ValueError(f"there is no icon '{name}'.{suggest(name, _icons())}")
    return name


def _hex_colour(text: str) -> str:
    digits = text.removeprefix("#").upper()
    if len(digits) != 6 or digits.strip("0123456789ABCDEF"):
        raise ValueError('a colour is six hexadecimal digits in quotes, such as "#F4E27A"')
    return f"#{digits}"


Icon = Annotated[Id, AfterValidator(_known_icon)]
Colour = Annotated[str, AfterValidator(_hex_colour)]
Sound = Annotated[str, Asset((".wav",), decode_sound, built_in=SOUNDS)]
"""The name of one of the game's own sounds, or the full path of a WAV file that may be gone since."""


class Figure(Schema):
    """How a model is painted."""

    body: Literal[
        "marine", "bulwark", "scout", "civilian", "skull", "turret",
        "stalker", "skitter", "ripper", "scorcher", "thrall", "adept", "tyrant", "oracle",
        "lurker", "spitter", "snatcher", "burrower", "matriarch",
        "zealot", "preacher", "marksman", "penitent", "prophet",
        "scrubber", "shield_drone", "gun_walker", "loader", "fabricator", "arc_mine", "overseer",
        "shambler", "puffball", "spore_tower", "lasher", "sporeling", "heartrot",
        "raider", "sharpshooter", "looter", "saboteur", "grenadier", "shieldbearer", "corsair",
    ] = "marine"  # fmt: skip
    """Its outline."""
    weapon: Literal[
        "none", "rifle", "twin_rifle", "pistol", "shotgun", "flamer", "launcher",
        "cannon", "lance", "sword", "hammer", "claws", "axe", "saw",
    ] = "none"  # fmt: skip
    """What it is shown holding."""
    gear: Literal["none", "pack", "banner", "tanks", "ammo", "tools", "medical", "shield"] = "none"
    """What else it is shown wearing."""
    colour: Colour | None = None
    """A squad's models always wear their player's colour."""
    scale: float = Field(default=1, ge=0.25, le=2)
    """Its size, where 1 is the usual."""
    image: Picture | None = None
    """A PNG file in the mod's folder, seen from above, which is shown in place of the painted figure."""


Prop = Literal[
    "airlock", "armour_plate", "banner", "barrels", "barricade", "beast", "body", "bomb", "cable", "cage",
    "candles", "canister", "cannon", "cell", "chart_table", "chest", "cogs", "crates", "cylinders", "dish",
    "drone", "drummer", "eggs", "escape_pod", "faces", "fan", "flasks", "force_field", "generator", "gland",
    "grenades", "grille", "gun_rack", "gurney", "hole", "key", "laser", "lever", "lifting_frame", "locker",
    "marine", "maw", "medicine_cabinet", "open_hatch", "radar", "relic", "ribs", "sac", "sealed_door",
    "sentry_gun", "shield", "shut_hatch", "singing_speaker", "skull_drone", "sleeping_beast", "slung_crate",
    "speaker", "spores", "stasis_pod", "supply_case", "surgeon", "survivor", "switchboard", "syringe",
    "tank", "teleporter", "terminal", "tools", "trader", "tripwire", "vault", "winch",
]  # fmt: skip
Backdrop = Literal["room", "corridor", "engines", "hold", "ward", "armoury", "growth", "window", "shrine"]


class Scene(Schema):
    """The picture on a card: props before a backdrop, lit in the card's colour."""

    shorthand = "prop"
    prop: Prop
    """What stands in the middle."""
    backdrop: Backdrop = "room"
    """The place."""
    left: Prop | None = None
    """A smaller prop at the left."""
    right: Prop | None = None
    """A smaller prop at the right."""


PICTURE_OF_ICON = "picture", ("icon",)
"""For `outdated_by`: a mod that changes an icon drops the picture that went with it."""

Style = Literal["plain", "cargo", "armoured", "clinical", "organic"]
Furnishing = Literal[
    "none", "cargo", "engine", "fuel", "cold", "magazine", "guns", "bridge", "barracks", "hangar",
    "theatre", "ward", "lab", "morgue", "quarantine", "hatchery", "gullet", "garden", "pool",
]  # fmt: skip


class HulkLook(Schema):
    """How a hulk is painted. A colour that is left out is the style's own."""

    style: Style = "plain"
    """The pattern of its floors, walls and pillars."""
    floor: Colour | None = None
    """The colour of its deck plates."""
    walls: Colour | None = None
    """The colour of its walls."""
    trim: Colour | None = None
    """The colour of its pipes and painted lines."""
    light: Colour | None = None
    """The light that falls everywhere. "#808080" shows each colour as it is."""
    lamps: Colour | None = None
    """The colour of the lamps on its walls."""
