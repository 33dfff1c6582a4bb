"""The game's colours, and ways to mix them."""

from functools import lru_cache
from typing import NamedTuple

from PIL import ImageColor

Rgb = tuple[int, int, int]
Rgba = tuple[int, int, int, int]
Colour = str | tuple[int, ...]

WHITE = "#FFFFFF"
BLACK = "#000000"

VOID = "#060910"
DECK = "#585F68"
WALL_LIP = "#9AA8BA"
HULL = "#3C485A"
PIPE = "#8A5632"
OUTLINE = "#070A10"

POOL = "#FFB864"
LAMP = "#FFE0A8"
FIRE = "#FF7A1E"

STEEL = "#647184"
BRIGHT_STEEL = "#B0BBC9"
GUNMETAL = "#3B4453"
BRASS = "#D9B25A"
IVORY = "#FAFCFF"
HAZARD = "#F0CC46"
VISOR = "#8CF5FF"

ENEMY = "#F0407A"
CLAWS = "#FFF0D8"
EYES = "#D8FF5A"
PSYCHIC = "#B79CFF"
ICHOR = "#8AA42C"
BLOOD = "#7A1622"

THREAT = "#FF4778"
CONNECTION = "#5FF0D8"
OVERWATCH = CONNECTION
OBJECTIVE = "#FFF0B0"
FACE_DOWN = "#7D69C4"
WARNING = "#FF5A48"
OVERKILL = "#FFE066"

# Face-up tokens: something helpful, something dangerous.
BOON = "#7FE0B8"
DANGER = "#FF8A5C"

PANEL = "#0E1520"
BORDER = "#2C3A4E"
TEXT = "#EAF1F7"
SECONDARY = "#A3B4C6"


class PlayerStyle(NamedTuple):
    """The colour and the badge's shape by which one player is known."""

    colour: str
    shape: str


# They differ in lightness as well as hue, so they stay apart for colour-blind eyes.
PLAYERS = (
    PlayerStyle("#4A94FF", "circle"),
    PlayerStyle("#FFD92E", "triangle"),
    PlayerStyle("#E8783C", "square"),
    PlayerStyle("#2BFAAF", "diamond"),
)
BROOD = PlayerStyle("#FF8FB0", "star")


def player_style(side: int) -> PlayerStyle:
    return PLAYERS[side] if side >= 0 else BROOD


def rgb(colour: Colour) -> Rgb:
    red, green, blue = (ImageColor.getrgb(colour) if isinstance(colour, str) else colour)[:3]
    return red, green, blue


def fade(colour: Colour, opacity: float) -> Rgba:
    return (*rgb(colour), round(255 * opacity))


@lru_cache(1024)
def mix(start: Colour, end: Colour, amount: float) -> Rgb:
    return rgb(tuple(round(a + (b - a) * amount) for a, b in zip(rgb(start), rgb(end), strict=True)))


def shade(colour: Colour, brightness: float) -> Rgb:
    return rgb(tuple(min(255, round(channel * brightness)) for channel in rgb(colour)))
