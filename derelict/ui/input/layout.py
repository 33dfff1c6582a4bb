"""The places of keys, and what a keyboard layout puts on them."""

from collections.abc import Mapping
from typing import NamedTuple

ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./"}
PLACES = {code: name for first, row in ROWS.items() for code, name in enumerate(row, first)}
"""This names the keys that a layout moves about, by scan code, as a US keyboard does."""
SHIFTED = dict(zip('!@#$%^&*()_+{}:"~|<>?', "1234567890-=[];'`\\,./", strict=True))


class LaidKey(NamedTuple):
    """The character that a layout puts on a key, and the name of the symbol that pyglet makes of it."""

    character: str
    symbol_name: str


def symbol_of(place: str) -> int:
    return ord(place.lower())


class KeyLayout:
    """Relates the places of keys, by which they are bound, to what the player's layout puts there."""

    def __init__(self, keys: Mapping[str, LaidKey]) -> None:
        self.keys = keys

    def label(self, name: str) -> str:
        """Give what is printed on a key. The number row shows its digits, which every layout prints."""
        place = name.removeprefix("Shift+")
        character = self.keys[place].character.strip() if place in self.keys and not place.isdigit() else ""
        capital = character.upper() if len(character.upper()) == 1 else character
        return name.removesuffix(place) + (capital or place)

    def place_of(self, name: str) -> str:
        """Find the key that was bound by its pyglet symbol, as release 0.1.0 stored it."""
        bare = name.removeprefix("Shift+")
        places = {one.symbol_name: place for place, one in self.keys.items()}
        return name.removesuffix(bare) + places.get(bare, SHIFTED.get(bare, bare) if bare != name else bare)
