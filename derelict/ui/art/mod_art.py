"""Paints a mod's own pictures. Each painter here shows one, or else paints what stands in for it."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps

from derelict.catalog.assets import read_asset, saved_at
from derelict.script.looks import Scene

from . import cards, figures, pieces, scenes
from .masks import Picture, blur, coloured, gain, put, shift, stacked
from .palette import BLACK, OUTLINE, Colour, mix

FIGURE, TOKEN, CARD = 1.2, 0.86, 0.92
"""How much of its square or card a picture fills."""


class ModPicture(NamedTuple):
    """A picture file that a mod brings, and the built-in picture to paint if it cannot be read."""

    path: str
    saved: int
    """The file's modification time, by which a cache tells an edited picture from the old one."""
    stand_in: str


Subject = str | ModPicture
"""The name of a body or an icon, or a picture in its place."""


def subject(image: str | None, stand_in: str) -> Subject:
    if image and (saved := saved_at(image)) is not None:
        return ModPicture(image, saved, stand_in)
    return stand_in


class ScenePicture(NamedTuple):
    """A backdrop, and the left, middle and right props before it."""

    backdrop: str
    props: tuple[str | None, ...]


CardSubject = Subject | ScenePicture


def card_subject(image: str | None, scene: Scene | None, icon: str) -> CardSubject:
    if scene and not image:
        return ScenePicture(scene.backdrop, (scene.left, scene.prop, scene.right))
    return subject(image, icon)


def figure(
    body: Subject, weapon: str = "none", gear: str = "none", colour: Colour | None = None, size: int = 64
) -> Picture:
    shown = _shown(body, size * FIGURE, size * FIGURE)
    if isinstance(shown, str):
        return figures.figure(shown, weapon, gear, colour, size)
    return _shadowed(shown, size)


def portrait(body: Subject, weapon: str, gear: str, colour: Colour | None, size: int) -> Picture:
    shown = _shown(body, size, size)
    if isinstance(shown, str):
        return figures.portrait(shown, weapon, gear, colour, size)
    return _centred(shown, Image.new("RGBA", (size, size)))


def token(icon: Subject, colour: Colour, size: int) -> Picture:
    shown = _shown(icon, size * TOKEN, size * TOKEN)
    return pieces.token(shown, colour, size) if isinstance(shown, str) else _shadowed(shown, size)


def card_art(icon: CardSubject, colour: Colour, width: int, height: int) -> Picture:
    if isinstance(icon, ScenePicture):
        return scenes.scene(*icon, colour, width, height)
    shown = _shown(icon, width * CARD, height * CARD)
    if isinstance(shown, str):
        return cards.card_art(shown, colour, width, height)
    return _centred(shown, Image.new("RGBA", (width, height), mix(OUTLINE, colour, 0.14)))


def floor(image: Subject, size: int) -> Picture | None:
    """Paints one square of a floor, stretched to fill it. The deck's own plates need no stand-in."""
    shown = _shown(image, size, size, fills=True)
    return None if isinstance(shown, str) else shown


def _shown(subject: Subject, width: float, height: float, *, fills: bool = False) -> Picture | str:
    """The picture, fitted to a size. The file may have gone or changed since the content was loaded."""
    if isinstance(subject, str):
        return subject
    try:
        with Image.open(BytesIO(read_asset(subject.path, subject.saved)), formats=["PNG"]) as file:
            picture = file.convert("RGBA")
        is_enlarged = picture.width * 2 <= width and picture.height * 2 <= height
        # Pixel art keeps its edges.
        method = Image.Resampling.NEAREST if is_enlarged else Image.Resampling.LANCZOS
        size = max(1, round(width)), max(1, round(height))
        return picture.resize(size, method) if fills else ImageOps.contain(picture, size, method)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return subject.stand_in


def _centred(picture: Picture, ground: Picture) -> Picture:
    put(ground, picture, ground.width / 2, ground.height / 2)
    return ground


def _shadowed(picture: Picture, size: int) -> Picture:
    side = max(picture.size) + size // 3
    piece = _centred(picture, Image.new("RGBA", (side, side)))
    shadow = blur(shift(piece.getchannel("A"), size * 0.015, size * 0.03), size * 0.03)
    return stacked(coloured(gain(shadow, 0.8), BLACK), piece)
