import re
from functools import cache
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from derelict.catalog import Id, Picture, Ref, Schema
from derelict.core import Shape, shape_of
from derelict.script.looks import Colour, Furnishing

TileId = Annotated[Id, Ref("tiles")]
WIDEST_TILE = 15


@cache
def _outline(drawing: str) -> Shape:
    return shape_of(re.sub("[a-z]", ".", drawing))


def _drawn_well(drawing: str) -> str:
    rows = drawing.strip("\n").splitlines()
    if max(len(rows), *(len(row.rstrip()) for row in rows), 0) > WIDEST_TILE:
        raise ValueError(f"a tile is at most {WIDEST_TILE} squares each way")
    _outline(drawing)
    return drawing


class Tile(Schema):
    """A piece of the hulk."""

    looks = ("name", "tint", "image", "furnishing")

    name: str = ""
    """What the players see it called."""
    kind: Literal["room", "corridor", "junction"] = "corridor"
    """What `section_is` and `found_in` call it."""
    count: int = Field(default=1, ge=0, le=200)
    """How many are in the tile deck."""
    shape: Annotated[str, AfterValidator(_drawn_well)]
    """A drawing: `.` is floor, `+` an end, `#` or a space is wall, and a small letter one of its `tokens`."""
    tint: Colour | None = None
    """The colour of its deck plates."""
    image: Picture | None = None
    """A PNG file in the mod's folder, which is laid on each square of its floor."""
    furnishing: Furnishing = "none"
    """What is painted on its floor, walls and pillars. It makes a named room, which shows its name."""

    @property
    def outline(self) -> Shape:
        return _outline(self.shape)
