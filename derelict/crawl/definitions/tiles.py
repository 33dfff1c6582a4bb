from collections.abc import Iterator
from typing import Any

from pydantic import Field

from derelict import script
from derelict.catalog import Id, KeyPath
from derelict.core import Shape, read_drawing
from derelict.core.grid import DIRECTIONS, turned
from derelict.crawl.definitions.encounters import EncounterId
from derelict.crawl.definitions.rules import RuleHolder
from derelict.crawl.definitions.statuses import AreaModifier


class Tile(script.Tile, RuleHolder):
    """A piece of the hulk. In its rules, `this` is the middle square of the section."""

    modifiers: dict[Id, AreaModifier] = Field(default_factory=dict)
    """In force for whoever is in its section."""
    tokens: dict[Id, EncounterId] = Field(default_factory=dict)
    """By their letters in `shape`. They are laid face up with the tile, so they are never `flipped`."""
    own_triggers = ("appears",)

    def roles(self) -> frozenset[str]:
        return frozenset(["this"])

    @property
    def letters(self) -> dict[int, str]:
        return {square: mark for square, mark in read_drawing(self.shape).items() if mark.isalpha()}

    def tokens_on(self, laid: Shape) -> dict[int, str]:
        """Gives the encounter on each square that has one, when the tile lies like this."""
        shape, letters = self.outline, self.letters
        for _ in DIRECTIONS:
            offset = min(laid.squares) - min(shape.squares)
            moved = shape.shifted(offset)
            if set(moved.squares) == set(laid.squares) and set(moved.ends) == set(laid.ends):
                return {square + offset: self.tokens[letter] for square, letter in letters.items()}
            shape, letters = shape.turned(), {turned(square): letter for square, letter in letters.items()}
        return {}

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        for letter in sorted(set(self.letters.values()) - self.tokens.keys()):
            yield (
                ("shape",),
                f"a tile is drawn with '.', '+', '#' and the letters of its `tokens`, not {letter!r}",
            )
        for letter, key in self.tokens.items():
            if key in root.encounters and root.encounters[key].becomes:
                yield (
                    ("tokens", letter),
                    f"'{key}' becomes a model when it is flipped: `place` it when the tile `appears`",
                )
