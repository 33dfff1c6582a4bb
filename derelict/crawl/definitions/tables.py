from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from derelict.catalog import KeyPath, Many, Schema
from derelict.core import WIDEST_TABLE
from derelict.crawl.definitions.scenarios import ThreatPlan
from derelict.script import TileId


class TablePlan(Schema):
    """The table and the decks for some numbers of players."""

    players: Many[Annotated[int, Field(ge=1, le=4)]]
    """The numbers of players that it is for."""
    size: int = Field(ge=21, le=WIDEST_TABLE)
    """Squares each way."""
    decks: int = Field(default=1, ge=1, le=10)
    """How many times over the tiles and encounters are counted."""
    blips: dict[Annotated[int, Field(ge=1, le=12)], Annotated[int, Field(ge=0, le=500)]]
    """The supply: how many blips have each value."""
    threat: ThreatPlan = ThreatPlan()
    """More threat in every scenario, at the start or in each round."""
    buffer: TileId
    """Kept out of the tile deck, for players to lay before a tile."""
    crossing: TileId
    """One for each player is kept out of the tile deck."""
    dead_end: TileId
    """Laid wherever nothing else fits."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        if not any(self.blips.values()):
            yield ("blips",), "the blip supply has nothing in it"
        for key in ("buffer", "crossing"):
            tile = root.tiles.get(getattr(self, key))
            if tile and len(tile.outline.ends) < 2:
                yield (key,), f"a {key} needs an end for the tile that follows it"
