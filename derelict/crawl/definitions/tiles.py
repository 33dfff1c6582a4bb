"""Tiles, and the table and decks for each number of players."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from derelict.catalog import Id, Many, Ref, Schema
from derelict.core.grid import WIDEST_TABLE
from derelict.core.shapes import Shape, shape_of
from derelict.script.looks import Colour

TileId = Annotated[Id, Ref("tiles")]
WIDEST_TILE = 15


def _drawn_well(drawing: str) -> str:
    rows = drawing.strip("\n").splitlines()
    if max(len(rows), *(len(row.rstrip()) for row in rows), 0) > WIDEST_TILE:
        raise ValueError(f"a tile is at most {WIDEST_TILE} squares each way")
    shape_of(drawing)
    return drawing


class Tile(Schema):
    """A piece of the hulk."""

    name: str = ""
    kind: Literal["room", "corridor", "junction"] = "corridor"
    count: int = Field(default=1, ge=0, le=200)
    """How many are in the tile deck."""
    shape: Annotated[str, AfterValidator(_drawn_well)]
    """A drawing: `.` is floor, `+` an end, and `#` or a space is wall."""
    tint: Colour | None = None
    """The colour of its deck plates."""

    @property
    def outline(self) -> Shape:
        return shape_of(self.shape)


class TablePlan(Schema):
    """The table and the decks for some numbers of players."""

    players: Many[Annotated[int, Field(ge=1, le=4)]]
    size: int = Field(ge=21, le=WIDEST_TABLE)
    """Squares each way."""
    decks: int = Field(default=1, ge=1, le=10)
    """How many times over the tiles and encounters are counted."""
    blips: dict[Annotated[int, Field(ge=1, le=12)], Annotated[int, Field(ge=0, le=500)]]
    """The supply: how many blips have each value."""
    buffer: TileId
    """Kept out of the tile deck, for players to lay before a tile."""
    crossing: TileId
    """One for each player is kept out of the tile deck."""
    dead_end: TileId
    """Laid wherever nothing else fits."""

    def faults(self, root: Any) -> Iterator[tuple[tuple[str | int, ...], str]]:
        if not any(self.blips.values()):
            yield ("blips",), "the blip supply has nothing in it"
        for key in ("buffer", "crossing"):
            tile = root.tiles.get(getattr(self, key))
            if tile and len(tile.outline.ends) < 2:
                yield (key,), f"a {key} needs an end for the tile that follows it"
