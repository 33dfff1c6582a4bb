"""What both rule sets build their codex pages from."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from derelict.ui.kit.page import Passage, titled

from .browser import Entry

D = TypeVar("D")
BULLET = "menu_right"
SOFT = "#C3CFDC"


def section(title: str, lines: Iterable[str]) -> list[Passage]:
    """Make a heading over a bulleted list, or nothing if there are no lines."""
    return titled(title, (Passage(line, 17, SOFT, BULLET) for line in lines))


def carried_by(names: list[str]) -> list[Passage]:
    return section("Carried by", [", ".join(names)] if names else [])


def topic(name: str, icon: str, *lines: str) -> Entry:
    return Entry(name, name, [Passage(line, 18, icon=BULLET) for line in lines], icon=icon)


def sorted_pages(page: Callable[[D, str], Entry], definitions: D, keys: Iterable[str]) -> list[Entry]:
    return sorted((page(definitions, key) for key in keys), key=lambda entry: entry.name.casefold())


def in_words(number: int) -> str:
    return {1: "one", 2: "two", 3: "three", 4: "four"}.get(number, str(number))
