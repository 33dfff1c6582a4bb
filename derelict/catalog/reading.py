"""Reads content files into nodes, leaving every single value as text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from derelict.catalog.names import fold
from derelict.catalog.nodes import Items, Node, Pairs, Written
from derelict.catalog.problems import Place, Report, quote
from derelict.catalog.sources import BadFile, Source
from derelict.catalog.syntax import IN_QUOTES, MOST_DEPTH, NON_BREAKING, TOO_DEEP, explain
from derelict.core.text_files import decode_text

MOST_BYTES = 2 * 1024 * 1024
MOST_NODES = 200_000
TOO_MANY = f"this file holds more than {MOST_NODES:,} values, counting each use of an alias."
NO_MARK = "this file is damaged, or is UTF-16 with no byte-order mark. Save it as UTF-8."
MOST_LOST = 20_000
"""How many lines of an unreadable file are searched for the names that it would define."""

_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_TIGHT_COMMENT = re.compile(r"[ \t]+#[^\s#]")


def read(source: Source, path: Path, report: Report) -> list[Node]:
    """Returns the documents in a file; none if it cannot be read."""
    lines: list[str] = []
    try:
        data = source.read(path, MOST_BYTES)
        if len(data) > MOST_BYTES:
            raise BadFile("this file is larger than 2 MB. Split it into several.")
        lines = _LINE_BREAK.split(decode_text(data, errors="replace"))
        return _Composer(path, lines, report).compose(decode_text(data))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, errors="replace")
        message = "this file is not saved as UTF-8 (it may be Windows-1252, or ANSI). Save it as UTF-8."
        report.add(_place_after(before, path, lines), message)
    except yaml.reader.ReaderError as error:
        before = decode_text(data).encode()[: error.position].decode(errors="replace")
        is_nul = "\0" in lines[0][:2]
        message = "there is an invisible control character here. Delete it."
        report.add(_place_after(before, path, lines), NO_MARK if is_nul else message)
    except yaml.MarkedYAMLError as error:
        report.add(*explain(error, path, lines))
    except BadFile as error:
        report.add(Place(path), str(error))
    except _Unreadable as error:
        report.add(*error.args)
    report.lost.update(map(fold, {line.partition(":")[0] for line in lines[:MOST_LOST] if ":" in line}))
    return []


class _Unreadable(Exception):
    """A file cannot be read any further. The arguments are a place and a message."""


def _events(text: str) -> Iterator[Any]:
    return iter(yaml.CSafeLoader(text).get_event, None)


def _place_after(text: str, path: Path, lines: list[str]) -> Place:
    before = _LINE_BREAK.split(text)
    return Place(path, len(before), len(before[-1]) + 1, lines[len(before) - 1])


@dataclass(slots=True)
class _OpenCollection:
    """A list or mapping whose end is still to come."""

    start: Any
    count_before: int
    children: list[Node] = field(default_factory=list)
    height: int = 1


class _Composer:
    """Builds nodes from the parser's events, so that a file past a limit is dropped then and there."""

    def __init__(self, path: Path, lines: list[str], report: Report) -> None:
        self.path = path
        # The parser may point one line past the end.
        self.lines = [*lines, ""]
        self.report = report
        self.count = 0
        self.open = [_OpenCollection(None, 0)]
        # For each anchor: its node, how many nodes that holds, and how deep they go.
        self.anchors: dict[str, tuple[Node, int, int]] = {}

    def compose(self, text: str) -> list[Node]:
        if len(text) > MOST_NODES:
            self.skim(text)
        for event in _events(text):
            if isinstance(event, yaml.ScalarEvent):
                self.count += 1
                self.add(event, self.written(event), 1, 0)
            elif isinstance(event, yaml.CollectionStartEvent):
                self.open.append(_OpenCollection(event, self.count))
                self.count += 1
                self.check_depth(event, 0)
            elif isinstance(event, yaml.CollectionEndEvent):
                done = self.open.pop()
                self.add(done.start, self.collection(done), self.count - done.count_before, done.height)
            elif isinstance(event, yaml.AliasEvent):
                self.alias(event)
        return self.open[0].children

    def skim(self, text: str) -> None:
        """Refuses a file that is past a limit, at a fraction of the cost of making its nodes."""
        count = depth = 0
        for event in _events(text):
            count += isinstance(event, yaml.NodeEvent)
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if count > MOST_NODES:
                raise _Unreadable(self.place(event), TOO_MANY)
            if depth > MOST_DEPTH:
                raise _Unreadable(self.place(event), TOO_DEEP)

    def place(self, event: Any) -> Place:
        mark = event.start_mark
        return Place(self.path, mark.line + 1, mark.column + 1, self.lines[mark.line])

    def add(self, event: Any, node: Node, size: int, height: int) -> None:
        if self.count > MOST_NODES:
            raise _Unreadable(self.place(event), TOO_MANY)
        if event.anchor:
            self.anchors[event.anchor] = node, size, height
        parent = self.open[-1]
        parent.children.append(node)
        if height >= parent.height:
            parent.height = height + 1

    def check_depth(self, event: Any, height: int) -> None:
        if len(self.open) - 1 + height > MOST_DEPTH:
            raise _Unreadable(self.place(event), TOO_DEEP)

    def alias(self, event: Any) -> None:
        if event.anchor not in self.anchors:
            message = f"'*' repeats an earlier '&{event.anchor}', and there is none. {IN_QUOTES}"
            raise _Unreadable(self.place(event), message)
        node, size, height = self.anchors[event.anchor]
        self.count += size
        self.check_depth(event, height)
        self.add(event, node, size, height)

    def written(self, event: Any) -> Written:
        if event.tag:
            raise _Unreadable(self.place(event), f"a value cannot start with '!'. {IN_QUOTES}")
        if event.style:
            return Written(self.place(event), event.value, quoted=True)
        if event.value.startswith("\xa0"):
            raise _Unreadable(self.place(event), NON_BREAKING)
        end = event.end_mark
        cut = _TIGHT_COMMENT.match(self.lines[end.line], end.column) is not None
        return Written(self.place(event), event.value, False, cut)

    def collection(self, done: _OpenCollection) -> Node:
        if isinstance(done.start, yaml.SequenceStartEvent):
            return Items(self.place(done.start), done.children)
        pairs = zip(done.children[::2], done.children[1::2], strict=True)
        return Pairs(self.place(done.start), [self.pair(key, value) for key, value in pairs])

    def pair(self, key: Node, value: Node) -> tuple[Written, Node]:
        if not isinstance(key, Written):
            raise _Unreadable(key.place, f"a name is needed here, not brackets. {IN_QUOTES}")
        # A block is known by the line that names it.
        if isinstance(value, Items):
            return key, Items(key.place, value.items)
        if isinstance(value, Pairs):
            return key, Pairs(key.place, value.pairs)
        if ":" in key.text and not key.quoted and isinstance(value, Written) and not value.text:
            name, _, rest = key.text.partition(":")
            self.report.add(key.place, f"put a space after the colon: {quote(f'{name}: {rest}')}.")
            return Written(key.place, name), Written(key.place, rest)
        return key, value
