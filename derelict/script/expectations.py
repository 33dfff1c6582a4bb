"""What any situation can expect, and comparing that with the game."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from derelict.catalog import KeyPath, fold, suggest
from derelict.core import ENEMIES, BaseView, square_name
from derelict.script.counters import GAME
from derelict.script.prose import a

TOTALS: dict[str, Callable[[Any], Any]] = {
    "enemies": lambda view: sum(model.side == ENEMIES for model in view.models.values()),
    "enemy_units": lambda view: sorted(model.unit for model in view.models.values() if model.side == ENEMIES),
    "marines": lambda view: len(view.marines()),
    "models": lambda view: len(view.models),
    "blips": lambda view: len(view.blips),
    "blips_at": lambda view: square_names([blip.at for blip in view.blips.values()]),
    "sections": lambda view: [section.kind for section in view.hulk.sections],
    "floor": lambda view: len(view.hulk.floor),
    "doors": lambda view: square_names(view.closed_doors()),
    "counters": lambda view: view.counters_of(GAME),
    "round": lambda view: view.round,
    "player": lambda view: view.player + 1,
    "outcome": lambda view: view.outcome or "none",
}
DETAILS: dict[str, Callable[[Any, Any], Any]] = {
    "hits": lambda view, piece: piece.hits,
    "at": lambda view, piece: piece.at and square_name(piece.at),
    "jammed": lambda view, piece: piece.jammed,
    "actions": lambda view, piece: piece.actions,
    "overwatch": lambda view, piece: piece.overwatch,
    "guard": lambda view, piece: piece.guard,
    "kills": lambda view, piece: piece.kills,
    "unit": lambda view, piece: piece.unit,
    "arms": lambda view, piece: [arm.weapon for arm in piece.arms],
    "shots": lambda view, piece: [arm.shots for arm in piece.arms if arm.shots is not None],
    "held_by": lambda view, piece: piece.holder,
    "open": lambda view, piece: piece.open,
    "counters": lambda view, piece: view.counters_of(piece.id),
}
FATES = ("dead", "exited", "gone")
LOG = "log"
SQUARES = (
    "at",
    "blips_at",
    "doors",
    "connections",
    "openings",
    "exits",
    "bulkheads",
    "flames",
    "plasma",
    "barriers",
    "holes",
    "sees",
    "marked",
)


class Readings(NamedTuple):
    """The functions that read each name in a situation's `expect` off a view."""

    totals: Mapping[str, Callable[[Any], Any]]
    details: Mapping[str, Callable[[Any, Any], Any]]


class Mismatch(NamedTuple):
    """One thing that a situation expected, and what was found in its place."""

    path: KeyPath
    expected: Any
    found: Any


def misspellings(
    readings: Readings, expect: Mapping[str, Any], pieces: Collection[str]
) -> Iterator[tuple[KeyPath, str]]:
    for key, value in expect.items():
        if key not in pieces:
            if fold(key) not in (*readings.totals, LOG):
                hint = suggest(key, [*pieces, *readings.totals, LOG])
                yield (key,), f"'{key}' is neither a piece nor a total.{hint}"
        elif isinstance(value, Mapping):
            for detail in (str(detail) for detail in value if fold(str(detail)) not in readings.details):
                yield (key, detail), f"a piece has no '{detail}'.{suggest(detail, readings.details)}"
        elif fold(str(value)) not in FATES:
            yield (key,), "a piece is dead, exited or gone, or has details such as {hits: 1}"


def mismatches(
    readings: Readings, expect: Mapping[str, Any], view: BaseView, places: Mapping[str, int], log: list[str]
) -> Iterator[Mismatch]:
    for key, expected in expect.items():
        name = fold(key)
        if key not in places and name == LOG:
            missing = [text for text in _listed(expected) if not any(str(text) in line for line in log)]
            yield from (Mismatch((key,), text, "no such line") for text in missing)
        elif key not in places and name in readings.totals:
            yield from _compare((key,), name, expected, readings.totals[name](view), places)
        elif not isinstance(expected, Mapping):
            if fold(str(expected)) not in (fates := _fates(view, key, places)):
                yield Mismatch((key,), expected, fates[0])
        elif (piece := _find(view, key, places)) is None:
            yield Mismatch((key,), expected, _fates(view, key, places)[0])
        else:
            for detail, value in expected.items():
                yield from _compare(
                    (key, detail), fold(detail), value, _detail(readings, view, piece, fold(detail)), places
                )


def _find(view: BaseView, name: str, places: Mapping[str, int]) -> Any:
    """Finds a piece by its name. The door `D` has no id of its own, so it is known by its square."""
    return view.piece(name) or (view.barriers.get(places[name]) if name == "D" else None)


def _detail(readings: Readings, view: BaseView, piece: Any, detail: str) -> Any:
    try:
        return readings.details[detail](view, piece)
    except AttributeError:
        return f"{a(view.name_of(piece).lower())}, which has no {detail}"


def _fates(view: BaseView, name: str, places: Mapping[str, int]) -> list[str]:
    piece = _find(view, name, places)
    if any(model.id == name for model in view.departed):
        return ["exited"]
    if piece is None:
        return ["dead", "gone"]
    has_left_the_floor = piece.at is None or (name in view.models and getattr(piece, "encounter", None))
    return ["still in play", "gone"] if has_left_the_floor else ["still in play"]


def _compare(
    path: KeyPath, name: str, expected: Any, found: Any, places: Mapping[str, int]
) -> Iterator[Mismatch]:
    """A number may stand for a list of one number, or for the length of any other list."""
    if isinstance(expected, str) and expected.isdecimal():
        expected = int(expected)
    wanted = expected
    if name == "at":
        wanted = _square(expected, places)
    elif isinstance(found, list) and isinstance(expected, int):
        found = found[0] if name in ("command", "honor", "kills", "shots") and found else len(found)
    elif isinstance(found, list):
        wanted = _listed(expected)
        if name in SQUARES:
            wanted = sorted(_square(one, places) for one in wanted)
    elif isinstance(found, dict) and isinstance(expected, Mapping):
        found = {key: found.get(fold(str(key)), 0) for key in expected}
    elif isinstance(found, bool) and isinstance(expected, str):
        wanted = {"yes": True, "no": False}.get(expected.lower(), expected)
    if wanted != found:
        yield Mismatch(path, wanted, found)


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _square(value: Any, places: Mapping[str, int]) -> str:
    text = ",".join(map(str, _listed(value))).replace(" ", "")
    return square_name(places[text]) if text in places else text


def square_names(squares: Collection[int]) -> list[str]:
    return sorted(map(square_name, squares))
