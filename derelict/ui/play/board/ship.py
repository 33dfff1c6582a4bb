"""The sections, painted ahead."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL.Image import Image

from derelict.core.grid import DIRECTIONS, position, range_between, vector
from derelict.core.hulk import Section
from derelict.core.shapes import End
from derelict.core.view import AnyView
from derelict.script.tiles import Tile
from derelict.ui import art
from derelict.ui.art import palette
from derelict.ui.art.plan import Opening
from derelict.ui.art.shapes import Square
from derelict.ui.kit import Textures
from derelict.ui.kit.atlas import Atlas, Texture

from .sheet import Sheet

Outline = tuple[tuple[Square, ...], tuple[Opening, ...]]
Part = tuple[art.Lit, tuple[float, float, float, float]]
"""A painted section, and its picture's left, top, right and bottom in squares."""
PAGE = 1024
SLIDE = 0.3
"""Seconds for a new section to slide home."""
IN_THE_DARK = (64, 70, 96)
DUCT = "#3A2F3C"


class Survey(NamedTuple):
    """What the sections' pictures depend on, beside their squares."""

    openings: tuple[End, ...]
    """Where a wall is left out, though no section lies beyond."""
    tiles: Mapping[str, Tile]
    walls: tuple[int, ...] = ()
    """The squares that close off an end."""
    is_dark: bool = False


@lru_cache(512)
def outline(squares: tuple[int, ...], ends: tuple[End, ...]) -> Outline:
    openings = {(position(end.square), vector(end.direction)) for end in ends if end.direction}
    return tuple(sorted(map(position, squares))), tuple(sorted(openings))


def _paint(shape: Outline, size: int, tint: str) -> tuple[Image, Image, art.Section]:
    """The hull and the deck come first, so that the cache counts their pixels."""
    column, row = shape[0][0]
    section = art.section(*shape, size, column * 101 + row, tint)
    return section.hull.image, section.deck.image, section


def _part(lit: art.Lit, size: int) -> Part:
    (x, y), (width, height) = lit.origin, lit.image.size
    return lit, (x / size, y / size, (x + width) / size, (y + height) / size)


def _tint_of(section: Section, tiles: Mapping[str, Tile]) -> str:
    if section.tile in tiles:
        return tiles[section.tile].tint or palette.DECK
    return DUCT if section.kind == "duct" else palette.DECK


@dataclass
class Berth:
    """Where a section is drawn. It keeps its old picture until a new one is ready."""

    shape: Outline
    tint: str
    lit: art.Lit | None = None
    pictures: tuple[tuple[Texture, Square], ...] = ()
    """Its hull and deck, with origins. The textures are its own, so the cache keeps no page alive."""
    is_current: bool = False
    arriving: float = 0
    way: Square = (0, 0)


class Ship:
    def __init__(self, textures: Textures, size: int) -> None:
        self.textures, self.size = textures, size
        self.berths: dict[int, Berth] = {}
        self.version = 0
        """Goes up when any section's picture changes."""
        self.parts: list[Part] = []
        self._atlas = atlas = Atlas(textures.ctx, PAGE)
        self._hulls, self._decks = Sheet(textures, size, atlas), Sheet(textures, size, atlas)
        self._awaited = Sheet(textures, size)
        self._unsettled: dict[int, Berth] = {}
        """Those that are being painted, or are sliding home."""
        self._known: object = None
        self._sliding: dict[int, Square] = {}
        self._is_stale = True
        self._is_dark = False

    def slide_in(self, section: Section) -> None:
        way = next((-end.direction for end in section.ends if end.square == section.way_in), 0)
        self._sliding[section.number] = vector(way)

    def update(self, view: AnyView, survey: Survey, seconds: float) -> None:
        known = id(view.hulk), survey.openings, survey.walls, survey.is_dark
        if known != self._known:
            self._known, self._is_dark, self._is_stale = known, survey.is_dark, True
            self._moor(view, survey)
        for number, berth in list(self._unsettled.items()):
            if not berth.is_current and (
                painted := self.textures.painted(_paint, berth.shape, self.size, berth.tint)
            ):
                if number in self._sliding and berth.lit is None:
                    berth.arriving, berth.way = SLIDE, self._sliding.pop(number)
                hull, deck, berth.lit = painted.value[-1]
                berth.pictures = tuple((Texture(image), origin) for image, origin in (hull, deck))
                berth.is_current = self._is_stale = True
                self.version += 1
                self._list_parts()
            elif berth.arriving:
                berth.arriving, self._is_stale = max(0, berth.arriving - seconds), True
            elif berth.is_current:
                del self._unsettled[number]
        if self._is_stale:
            self._lay_out()

    def discard(self) -> None:
        self.berths, self._unsettled, self.parts, self._atlas.page = {}, {}, [], None
        self._hulls.clear()
        self._decks.clear()

    def draw(self) -> None:
        for sheet in (self._hulls, self._decks, self._awaited):
            sheet.draw()

    def _moor(self, view: AnyView, survey: Survey) -> None:
        floor, (openings, tiles, walls, _) = view.hulk.floor, survey
        berths = {}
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
            berth = self.berths.get(section.number)
            if berth is None or (berth.shape != shape and set(berth.shape[0]) - set(shape[0])):
                berth = Berth(shape, _tint_of(section, tiles))
            elif berth.shape != shape:
                berth.shape, berth.is_current = shape, False
            berths[section.number] = berth
        self.berths = berths
        waiting = [number for number, one in berths.items() if one.arriving or not one.is_current]
        # A whole hulk takes seconds to paint, so it is painted outward from the marines.
        for marine in view.marines()[:1]:
            waiting.sort(key=lambda number: range_between(marine.at, view.hulk.sections[number].squares[0]))
        self._unsettled = {number: berths[number] for number in waiting}
        self._list_parts()

    def _list_parts(self) -> None:
        self.parts = [_part(berth.lit, self.size) for berth in self.berths.values() if berth.lit]

    def _lay_out(self) -> None:
        self._is_stale = False
        tint = IN_THE_DARK if self._is_dark else palette.WHITE
        for sheet in (self._hulls, self._decks, self._awaited):
            sheet.clear()
        for berth in self.berths.values():
            if berth.lit is None:
                for column, row in berth.shape[0]:
                    self._awaited.fill((column + 0.5, row + 0.5), (0.92, 0.92), palette.CONNECTION, 0.16)
                continue
            left = (berth.arriving / SLIDE) ** 2
            shift = berth.way[0] * left * 1.5, berth.way[1] * left * 1.5
            for sheet, (texture, origin) in zip((self._hulls, self._decks), berth.pictures, strict=True):
                sheet.spread(texture, origin, shift, tint, 1 - left)
