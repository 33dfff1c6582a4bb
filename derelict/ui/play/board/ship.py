"""The pictures of the hulk's sections, which are painted on other threads."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL.Image import Image

from derelict.core import DIRECTIONS, BaseView, End, Section, position, range_between, vector
from derelict.script import Tile
from derelict.script.looks import HulkLook
from derelict.ui import art
from derelict.ui.art import mod_art, palette
from derelict.ui.art.section_shape import Opening
from derelict.ui.art.shapes import Square
from derelict.ui.kit import Textures
from derelict.ui.kit.atlas import Atlas, Texture

from . import darkness
from .layer import BoardLayer, Point

Outline = tuple[tuple[Square, ...], tuple[Opening, ...]]
LitSection = tuple[art.LitSection, tuple[float, float, float, float]]
"""A painted section, and its picture's left, top, right and bottom in squares."""
PAGE = 1024
SLIDE = 0.3
"""Seconds for a new section to slide home."""
IN_THE_DARK = (64, 70, 96)
DUCT = "#3A2F3C"


class HullDetails(NamedTuple):
    """What the pictures of the hulk's sections depend on, besides their squares."""

    openings: tuple[End, ...]
    """The ends at which a wall is left out, though no section lies beyond."""
    tiles: Mapping[str, Tile]
    walls: tuple[int, ...] = ()
    """The squares that close off an end."""
    is_dark: bool = False
    look: HulkLook = HulkLook()


@lru_cache(512)
def outline(squares: tuple[int, ...], ends: tuple[End, ...]) -> Outline:
    openings = {(position(end.square), vector(end.direction)) for end in ends if end.direction}
    return tuple(sorted(map(position, squares))), tuple(sorted(openings))


def _paint(
    shape: Outline, size: int, decor: art.Decor, image: mod_art.Subject
) -> tuple[Image, Image, art.PaintedSection]:
    """Paint a section. Its hull and deck are returned first, so that the cache counts their pixels."""
    column, row = shape[0][0]
    section = art.section(*shape, size, column * 101 + row, decor, mod_art.floor(image, size))
    return section.hull.image, section.deck.image, section


def _part(lit: art.LitSection, size: int) -> LitSection:
    (x, y), (width, height) = lit.origin, lit.image.size
    return lit, (x / size, y / size, (x + width) / size, (y + height) / size)


def _decor_of(section: Section, tiles: Mapping[str, Tile], hulk: art.Decor) -> art.Decor:
    if tile := tiles.get(section.tile):
        return hulk._replace(tint=tile.tint or palette.DECK, furnishing=tile.furnishing)
    return hulk._replace(tint=DUCT) if section.kind == "duct" else hulk


def _image_of(section: Section, tiles: Mapping[str, Tile]) -> mod_art.Subject:
    return mod_art.subject(tiles[section.tile].image if section.tile in tiles else None, "")


@dataclass
class SectionPicture:
    """The picture of one section of the hulk. An old picture stays until the new one is ready."""

    shape: Outline
    decor: art.Decor
    image: mod_art.Subject
    lit: art.LitSection | None = None
    textures: tuple[tuple[Texture, Square], ...] = ()
    """The hull and the deck, with origins. They are not the cache's, so they keep no page alive."""
    is_current: bool = False
    arriving: float = 0
    way: Square = (0, 0)
    light: float = darkness.BRIGHTEST


class ShipPicture:
    """Draws the hulk's sections, and slides new ones into place."""

    def __init__(self, textures: Textures, size: int) -> None:
        self.textures, self.size = textures, size
        self.sections: dict[int, SectionPicture] = {}
        self.version = 0
        """Goes up when any section's picture changes."""
        self.parts: list[LitSection] = []
        self._atlas = atlas = Atlas(textures.ctx, PAGE)
        self._hulls, self._decks = BoardLayer(textures, size, atlas), BoardLayer(textures, size, atlas)
        self._awaited = BoardLayer(textures, size)
        self._unsettled: dict[int, SectionPicture] = {}
        """The sections that are being painted, or are sliding into place."""
        self._known: object = None
        self._sliding: dict[int, Square] = {}
        self._is_stale = True
        self._is_dark = False

    def slide_in(self, section: Section) -> None:
        way = next((-end.direction for end in section.ends if end.square == section.way_in), 0)
        self._sliding[section.number] = vector(way)

    def update(self, view: BaseView, hull_details: HullDetails, seconds: float) -> None:
        known = id(view.hulk), hull_details.openings, hull_details.walls, hull_details.is_dark
        if known != self._known:
            self._known, self._is_dark, self._is_stale = known, hull_details.is_dark, True
            self._match_sections(view, hull_details)
        for number, picture in list(self._unsettled.items()):
            if not picture.is_current and (
                painted := self.textures.painted(
                    _paint, picture.shape, self.size, picture.decor, picture.image
                )
            ):
                if number in self._sliding and picture.lit is None:
                    picture.arriving, picture.way = SLIDE, self._sliding.pop(number)
                hull, deck, picture.lit = painted.value[-1]
                picture.textures = tuple((Texture(image), origin) for image, origin in (hull, deck))
                picture.is_current = self._is_stale = True
                self.version += 1
                self._list_parts()
            elif picture.arriving:
                picture.arriving, self._is_stale = max(0, picture.arriving - seconds), True
            elif picture.is_current:
                del self._unsettled[number]
        if self._is_stale:
            self._lay_out()

    def darken(self, torches: list[Point], tension: float) -> None:
        """Dim each section by how far it is from the nearest torch."""
        for picture in self.sections.values():
            if picture.lit:
                light = darkness.light(_part(picture.lit, self.size)[1], torches, tension)
                self._is_stale |= light != picture.light
                picture.light = light
        if self._is_stale:
            self._lay_out()

    def discard(self) -> None:
        self.sections, self._unsettled, self.parts, self._atlas.page = {}, {}, [], None
        self._hulls.clear()
        self._decks.clear()

    def draw(self) -> None:
        for layer in (self._hulls, self._decks, self._awaited):
            layer.draw()

    def _match_sections(self, view: BaseView, hull_details: HullDetails) -> None:
        floor, (openings, tiles, walls, _, look) = view.hulk.floor, hull_details
        hulk = art.Decor(look.style, tuple(look.model_dump(exclude={"style"}, exclude_none=True).items()))
        sections = {}
        for section in view.hulk.sections:
            ends = [end for end in section.ends if end.outside not in walls]
            ends += [end for end in openings if floor.get(end.square) == section.number]
            ends += [
                End(square, way)
                for square in section.squares
                for way in DIRECTIONS
                if floor.get(square + way, section.number) != section.number
            ]
            shape = outline(section.squares, tuple(ends))
            picture, decor = self.sections.get(section.number), _decor_of(section, tiles, hulk)
            if (
                picture is None
                or picture.decor != decor
                or (picture.shape != shape and set(picture.shape[0]) - set(shape[0]))
            ):
                picture = SectionPicture(shape, decor, _image_of(section, tiles))
            elif picture.shape != shape:
                picture.shape, picture.is_current = shape, False
            sections[section.number] = picture
        self.sections = sections
        waiting = [number for number, one in sections.items() if one.arriving or not one.is_current]
        # A whole hulk takes seconds to paint, so it is painted outward from the marines.
        for marine in view.marines()[:1]:
            waiting.sort(key=lambda number: range_between(marine.at, view.hulk.sections[number].squares[0]))
        self._unsettled = {number: sections[number] for number in waiting}
        self._list_parts()

    def _list_parts(self) -> None:
        self.parts = [_part(picture.lit, self.size) for picture in self.sections.values() if picture.lit]

    def _lay_out(self) -> None:
        self._is_stale = False
        for layer in (self._hulls, self._decks, self._awaited):
            layer.clear()
        for picture in self.sections.values():
            if picture.lit is None:
                for column, row in picture.shape[0]:
                    self._awaited.fill((column + 0.5, row + 0.5), (0.92, 0.92), palette.CONNECTION, 0.16)
                continue
            tint = IN_THE_DARK if self._is_dark else darkness.tint(picture.light)
            left = (picture.arriving / SLIDE) ** 2
            shift = picture.way[0] * left * 1.5, picture.way[1] * left * 1.5
            for layer, (texture, origin) in zip((self._hulls, self._decks), picture.textures, strict=True):
                layer.ship_part(texture, origin, shift, tint, 1 - left)
