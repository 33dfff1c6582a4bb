"""Turns the YAML parser's complaints into their likely causes."""

import re
from pathlib import Path

import yaml

from derelict.catalog.problems import Place, quote

MOST_DEPTH = 50
TOO_DEEP = f"this is nested more than {MOST_DEPTH} deep."
IN_QUOTES = "If this is text, put all of it in double quotes."
NON_BREAKING = "there is a non-breaking space here, as in text from a web page. Type the spaces again."

_TIGHT_COLON = re.compile(r"\s*(?:- +)?(\w[\w-]*):([^\s:]+)")
_ODD_START = re.compile(r"""\s*(?:- +)?[\w-]+: +([-*&!|>%@`'"\[{?,])""")
_TIGHT_DASH = re.compile(r"\s*-\w")


def explain(error: yaml.MarkedYAMLError, path: Path, lines: list[str]) -> tuple[Place, str]:
    """Returns the place where a file stops being YAML, and the likely cause."""

    def place_of(mark: yaml.Mark | None) -> Place:
        line = min(mark.line, len(lines) - 1) if mark else 0
        return Place(path, line + 1, mark.column + 1 if mark else 1, lines[line])

    problem, context = error.problem or "", error.context or ""
    here, start = place_of(error.problem_mark), place_of(error.context_mark or error.problem_mark)
    if "tab character" in problem or here.source[here.column - 1 : here.column] == "\t":
        return here, "there is a tab here. Indent with spaces, not tabs."
    if here.source.startswith("```"):
        return here, "this line of backticks came along with text that was copied. Delete it."
    if "nesting" in problem:
        return here, TOO_DEEP
    if "quoted scalar" in context:
        if "escape" in problem or "hexdecimal" in problem:
            return here, "between double quotes, a backslash must be doubled. Or use single quotes."
        return start, "this quote is never closed."
    if "flow" in context and start.source[start.column - 1 : start.column] in ("[", "{"):
        return start, f"this bracket is never closed, or a comma is missing inside it. {IN_QUOTES}"
    if "simple key" in context:
        return start, _unspaced(
            start.source
        ) or "this line needs a colon after its name, or more indentation."
    if "mapping values" in problem:
        return _stray_colon(here, lines)
    if (odd := _ODD_START.match(here.source)) and here.column > odd.start(1):
        return here, f"a value that starts with {odd[1]} has a special meaning. {IN_QUOTES}"
    if "block" in context or "document start" in problem:
        return here, _unspaced(here.source) or (
            "this line does not line up with those above it. Check its indentation, and any '-' before it."
        )
    return here, f"this cannot be read as YAML ({problem}). {IN_QUOTES}"


def _stray_colon(here: Place, lines: list[str]) -> tuple[Place, str]:
    if ": " in here.source[: here.column - 1]:
        return (
            here,
            "a second colon on one line starts a new key. Put text that has a colon in double quotes.",
        )
    for number in range(here.line - 1, 0, -1):
        above = lines[number - 1]
        if not above.strip() or above.lstrip().startswith("#"):
            continue
        place = Place(here.path, number, len(above) - len(above.lstrip()) + 1, above)
        if unspaced := _unspaced(above):
            return place, unspaced
        if ":" not in above:
            return place, f"{quote(above.strip(' -'))} needs a colon after it."
        break
    return here, "this line is indented further than the one above, which already has its value."


def _unspaced(line: str) -> str | None:
    if ":\xa0" in line:
        return NON_BREAKING
    if tight := _TIGHT_COLON.match(line):
        return f"put a space after the colon: {quote(f'{tight[1]}: {tight[2]}')}."
    return "put a space after the '-'." if _TIGHT_DASH.match(line) else None
