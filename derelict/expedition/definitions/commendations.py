"""What the service record awards, and for what."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from derelict.catalog import Id, KeyPath, Many, Ref, Schema
from derelict.script import Icon, Named

_Limit = Annotated[int, Field(ge=0, le=100_000)]
ONLY_OF = {
    "game": ("scenario", "enemies", "hulk", "difficulty"),
    "expedition": ("expedition", "daily", "depth", "kills", "relics", "alarm", "setbacks", "founders"),
}
"""The keys that only a single game has, and those that only an expedition has."""


class Figures(Schema):
    """Numbers that a finished game or expedition is measured by."""

    honor: _Limit | None = None
    """All that its players earned."""
    players: _Limit | None = None
    """How many played."""
    rounds: _Limit | None = None
    """In an expedition, those of all its boardings."""
    losses: _Limit | None = None
    """The marines who died."""
    depth: _Limit | None = None
    """An expedition's depth."""
    kills: _Limit | None = None
    """The most that one marine of an expedition made."""
    relics: _Limit | None = None
    """Those that an expedition ended with."""
    alarm: _Limit | None = None
    """Where an expedition's ended."""
    setbacks: _Limit | None = None
    """An expedition's boardings that were not won."""
    founders: _Limit | None = None
    """The marines of an expedition's first boarding who lived to its end."""

    @property
    def given(self) -> dict[str, int]:
        return self.model_dump(exclude_none=True)


class Commendation(Named):
    """An award for finished games or expeditions that meet all of its terms, with no bot in a seat."""

    icon: Icon = "medal"
    """A name from Material Design Icons."""
    earned_in: Literal["game", "expedition"] = "expedition"
    """A boarding is not a game of its own."""
    must_win: bool = True
    """If not, any ending counts, but for an expedition that was abandoned."""
    expedition: Many[Annotated[Id, Ref("expeditions")]] = ()
    """It must be one of these."""
    daily: bool = False
    """It must be a daily expedition."""
    scenario: Many[Annotated[Id, Ref("scenarios")]] = ()
    """A game must be of one of these."""
    enemies: Many[Annotated[Id, Ref("enemies")]] = ()
    """A game must be against one of these."""
    hulk: Many[Annotated[Id, Ref("hulks")]] = ()
    """A game must be in one of these."""
    difficulty: Many[Annotated[Id, Ref("difficulties")]] = ()
    """A game must be on one of these."""
    at_least: Figures = Figures()
    """The least that each figure may be."""
    at_most: Figures = Figures()
    """The most that each figure may be."""
    times: int = Field(default=1, ge=1, le=10_000)
    """How often it must be done."""
    different: Literal["scenario", "enemies", "hulk", "expedition", "daily"] | None = None
    """Each of those times must differ in this."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        least, most = self.at_least.given, self.at_most.given
        other = "game" if self.earned_in == "expedition" else "expedition"
        for key in ONLY_OF[other]:
            uses: dict[KeyPath, object] = {
                (key,): getattr(self, key, None),
                ("at_least", key): key in least,
                ("at_most", key): key in most,
                ("different",): self.different == key,
            }
            for path in filter(uses.get, uses):
                yield path, f"`{key}` needs `earned_in: {other}`"
        for key in (key for key in least if least[key] > most.get(key, least[key])):
            yield ("at_most", key), f"nothing can be at least {least[key]} and at most {most[key]}"
