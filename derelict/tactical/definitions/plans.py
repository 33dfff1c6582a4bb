"""A drawn map and the pieces on it, as missions and situations give them."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from derelict.catalog import KeyPath, Schema
from derelict.core import outward, position, read_drawing
from derelict.tactical.definitions.forces import ObjectId, UnitId

FLOOR, DOOR, BULKHEAD, LADDER, HOLE, DUCT, ENTRY, EXIT = ".D=^@~+>"
WIDEST_MAP = 60
BETWEEN_DECKS = 5
PIECE_NAME = re.compile(r"\S|(?![bdeo]\d+$|squads$|enemies$)\w+")
"""One word of an order, and none that the game gives out itself."""
Facing = Literal["north", "east", "south", "west"]


def _fits(drawing: str) -> str:
    rows = drawing.rstrip().splitlines()
    if max([len(rows), *(len(row.rstrip()) for row in rows)]) > WIDEST_MAP:
        raise ValueError(f"a map is at most {WIDEST_MAP} squares each way")
    return drawing


Drawing = Annotated[str, AfterValidator(_fits)]


class Deck(Schema):
    """One level of the hulk."""

    map: Drawing = ""
    """`.` is floor, `D` a door, `=` a bulkhead, `^` a ladder, `@` a hole, `~` a duct, `+` an entry and `>` an
    exit. Any other letter names a square and its piece, or with several squares a place."""
    sections: Drawing = ""
    """The map again, with one letter for each section. Ducts need none."""

    def drawing_faults(self) -> Iterator[tuple[KeyPath, str]]:
        marks = read_drawing(self.map)
        walkways = {square for square, mark in marks.items() if mark != DUCT}
        for square, mark in marks.items():
            if mark in (ENTRY, EXIT) and None in (outward(square, walkways), outward(square, marks)):
                column, row = position(square)
                place = f"the '{mark}' in column {column} of row {row}"
                yield ("map",), f"{place} must point one way: give it floor behind it and wall ahead"
        if self.sections and not walkways <= read_drawing(self.sections).keys() <= marks.keys():
            yield ("sections",), "this must have one letter on each floor square of the map, and no others"


class Piece(Schema):
    """One thing on the map. It has one of: unit, object, blip."""

    unit: UnitId | None = None
    """A model of this unit."""
    object: ObjectId | None = None
    """An object of this kind."""
    blip: int | None = Field(default=None, ge=0, le=12)
    """Its value, or 0 to draw it from the stack."""
    name: str = Field(default="", max_length=40)
    """Otherwise its unit's name and its letter."""
    facing: Facing = "east"
    """Which way a model faces. North is up."""
    held_by: str | None = None
    """The letter of the model that carries an object, which then needs no square."""

    @property
    def kinds(self) -> dict[str, bool]:
        return {"unit": bool(self.unit), "object": bool(self.object), "blip": self.blip is not None}

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(self.kinds.values()) != 1:
            raise ValueError(f"a piece has just one of: {', '.join(self.kinds)}")
        return self


class Plan(Deck):
    """A drawn map of one or two decks, and the pieces on it."""

    below: Deck | None = None
    """A second deck. Its ladders are drawn in the same columns and rows as those above."""
    pieces: Mapping[str, Piece]

    @cached_property
    def pitch(self) -> int:
        """How many columns to the east the lower deck lies, since the decks are laid side by side."""
        columns = [position(square)[0] for square in read_drawing(self.map)]
        lower = [position(square)[0] for square in read_drawing(self.below.map)] if self.below else []
        return max(columns + lower, default=0) + 1 + BETWEEN_DECKS if self.below else 0

    @cached_property
    def marks(self) -> dict[int, str]:
        lower = read_drawing(self.below.map) if self.below else {}
        return read_drawing(self.map) | {square + self.pitch: mark for square, mark in lower.items()}

    def plan_faults(self) -> Iterator[tuple[KeyPath, str]]:
        yield from self.drawing_faults()
        if self.below:
            yield from ((("below", *keys), text) for keys, text in self.below.drawing_faults())
        upper, lower = (
            {square for square, mark in read_drawing(deck.map).items() if mark == LADDER} if deck else set()
            for deck in (self, self.below)
        )
        for column, row in map(position, sorted(upper ^ lower)):
            yield ("map",), f"the ladder in column {column} of row {row} must be drawn here and in `below`"
        for name, piece in self.pieces.items():
            if not PIECE_NAME.fullmatch(name):
                yield ("pieces", name), f"a piece cannot be called '{name}': give it one letter"
            elif fault := self.fault_in(name, piece):
                yield ("pieces", name), fault

    def fault_in(self, name: str, piece: Piece) -> str | None:
        if piece.held_by is not None:
            holder = self.pieces.get(piece.held_by)
            return (
                None if holder and holder.unit and piece.object else "only an object is held, and by a unit"
            )
        if name in (FLOOR, DOOR, BULKHEAD, LADDER, HOLE, DUCT, ENTRY, EXIT):
            return f"'{name}' has a meaning of its own on a map: give the piece another letter"
        found = list(self.marks.values()).count(name)
        if not found:
            return f"'{name}' is not on the map. Letter case matters here"
        return f"'{name}' is on the map more than once" if found > 1 else None
