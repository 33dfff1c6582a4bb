"""What a situation says under either rules."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from pydantic import Field

from derelict.catalog import Many, Schema
from derelict.core import MOST_PLAYERS, Asking, Setup
from derelict.script.expectations import Readings
from derelict.script.words import Face

Count = Annotated[int, Field(ge=0, le=100)]
UNLISTED_BLIPS = (1,) * 100


class BaseSituation(Schema):
    """A rule case: a small map, some orders with the dice that they roll, and what must come of them."""

    readings: ClassVar[Readings]

    text: str = ""
    """What the case shows, for whoever reads it."""
    players: int = Field(default=1, ge=1, le=MOST_PLAYERS)
    """How many seats there are."""
    ask: Asking = "attacked"
    """When the players are offered command points in the enemy turn."""
    dice: Many[Face] = Field(default=(), max_length=1000)
    """The faces in the order rolled. Too few, or any left over, is a failure."""
    blips: Many[Annotated[int, Field(ge=0, le=12)]] = ()
    """The values of the next blips drawn. One that is not listed is a 1."""
    play: Many[str] = Field(default=(), max_length=1000)
    """Orders in their text form. `cannot` before one says that it must not be possible."""
    expect: dict[str, Any] = Field(default_factory=dict)
    """What must be so at the end."""

    @property
    def places(self) -> dict[str, int]:
        """The square of each name on the map."""
        raise NotImplementedError

    @property
    def piece_names(self) -> Iterable[str]:
        raise NotImplementedError

    def setup(self, definitions: Any) -> Setup:
        raise NotImplementedError


def weapon_id(piece: str) -> str:
    """Gives the id of the weapon that a situation makes up for a piece."""
    return f"weapon_{piece.encode().hex()}"
