from collections.abc import Iterable
from dataclasses import replace
from typing import Any, cast

from derelict.catalog.assets import BadAsset
from derelict.catalog.names import fold, nearest, suggest
from derelict.catalog.nodes import (
    EDITS,
    Items,
    ListEdit,
    Map,
    Node,
    Pairs,
    PatchNode,
    Refused,
    Removal,
    Value,
    Written,
)
from derelict.catalog.problems import Place, Report, quote
from derelict.catalog.schema import Schema, Word, inline_word, numeric_word, split_words
from derelict.catalog.sources import Source
from derelict.catalog.value_types import (
    ANYTHING,
    EitherType,
    FileType,
    ListType,
    PatchType,
    RecordType,
    TableType,
    TextType,
    TupleType,
    ValueType,
    WordType,
    describe,
    fields_of,
    shorthand_of,
)
from derelict.catalog.values import COMMENT, NUMBER, convert, flag_of, guess, is_blank, is_null, mismatch

Keyed = dict[Any, tuple[Written, Node]]


class Fitter:
    """Turns nodes as they were written into nodes that the schema has typed. Each `name` is for messages."""

    def __init__(self, root: type[Schema], report: Report, source: Source) -> None:
        self.root = root
        self.source = source
        self.report = report

    def fit(self, node: Node, wanted: ValueType, name: str) -> Node:
        match wanted:
            case RecordType():
                return self.record(node, wanted.model, name)
            case WordType():
                return self.word(node, wanted, name)
            case TableType():
                return self.table(node, wanted, name)
            case ListType():
                return self.series(node, wanted, name)
            case EitherType():
                return self.either(node, wanted, name)
            case PatchType():
                content = self.record(node, self.root, name)
                return PatchNode(node.place, content) if isinstance(content, Map) else content
            case FileType() if isinstance(node, Written) and not is_blank(node):
                try:
                    return Value(node.place, wanted.asset.resolve(self.source, node.text))
                except BadAsset as error:
                    return self.refuse(node, f"{quote(node.text)} {error}")
            case TupleType() if isinstance(node, Items) and len(node.items) == len(wanted.items):
                pairs = zip(node.items, wanted.items, strict=True)
                return Items(node.place, [self.fit(item, each, name) for item, each in pairs])
        if wanted is ANYTHING:
            return self.anything(node, name)
        if isinstance(node, Written):
            if node.cut and wanted == TextType():
                return self.refuse(node, COMMENT)
            if value := convert(node, wanted):
                return value
        return self.refuse(node, mismatch(node, wanted, name))

    def refuse(self, node: Node, message: str, place: Place | None = None) -> Refused:
        self.report.add(place or node.place, message)
        self.lose(node)
        return Refused(node.place)

    def lose(self, node: Node) -> None:
        if isinstance(node, Items):
            for item in node.items:
                self.lose(item)
        elif isinstance(node, Pairs):
            for key, child in node.pairs:
                self.report.lost.add(fold(key.text))
                self.lose(child)

    def anything(self, node: Node, name: str) -> Node:
        if isinstance(node, Written):
            return Value(node.place, guess(node))
        return self.fit(
            node, ListType(ANYTHING) if isinstance(node, Items) else TableType(TextType(), ANYTHING), name
        )

    def either(self, node: Node, wanted: EitherType, name: str) -> Node:
        if wanted.optional and is_null(node) and not (node.cut and is_blank(node)):
            return Value(node.place, None)
        if len(wanted.arms) == 1:
            return self.fit(node, wanted.arms[0], name)
        near_misses: list[tuple[Node, Report]] = []
        # Any single value passes for text, so text is tried late.
        for arm in sorted(wanted.arms, key=lambda arm: isinstance(arm, TextType)):
            trial = Fitter(self.root, Report(), self.source)
            fitted = trial.fit(node, arm, name)
            if not trial.report.problems:
                return fitted
            if not isinstance(fitted, Refused) or isinstance(arm, WordType):
                near_misses.append((fitted, trial.report))
        if not near_misses:
            return self.refuse(node, mismatch(node, wanted, name))
        fitted, report = min(near_misses, key=lambda miss: len(miss[1].problems))
        self.report.include(report)
        return fitted

    def series(self, node: Node, wanted: ListType, name: str) -> Node:
        if isinstance(node, Pairs) and node.pairs and all(fold(key.text) in EDITS for key, _ in node.pairs):
            loose = replace(wanted, single=True)
            steps = [(key, self.series(child, loose, name)) for key, (_, child) in self.keyed(node).items()]
            if all(isinstance(step, Items) for _, step in steps):
                return ListEdit(node.place, cast("list[tuple[str, Items]]", steps))
            return self.refuse(node, f"under {quote(name)}, one change to the list cannot hold another.")
        if isinstance(node, Items):
            items = node.items
        elif is_null(node):
            items = []
        elif wanted.several_words and isinstance(node, Pairs) and isinstance(wanted.item, WordType):
            items = self.several_words(node, wanted.item.base)
        elif wanted.single:
            items = [node]
        else:
            return self.refuse(node, mismatch(node, wanted, name))
        return Items(node.place, [self.fit(item, wanted.item, name) for item in items])

    def keyed(self, node: Pairs, keys: Iterable[Any] | None = None) -> Keyed:
        """Returns a mapping's pairs by their folded keys, or by the keys given."""
        keyed: Keyed = {}
        if keys is None:
            keys = [fold(written.text) for written, _ in node.pairs]
        for key, (written, child) in zip(keys, node.pairs, strict=True):
            if key in keyed:
                message = (
                    f"{quote(written.text)} is written twice; it is also on line {keyed[key][0].place.line}."
                )
                self.refuse(child, message, written.place)
            elif key is not None:
                keyed[key] = written, child
        return keyed

    def entry(self, node: Node, wanted: ValueType, name: str, definition: bool = False) -> Node:
        """Fits what stands under a key, where `remove` may be said, and in a definition also `extends`."""
        if not isinstance(node, Pairs) or (
            isinstance(wanted, RecordType) and "remove" in fields_of(wanted.model)
        ):
            return self.fit(node, wanted, name)
        pairs, extends = [], None
        for key, child in node.pairs:
            if fold(key.text) == "remove" and flag_of(child) is not None:
                if flag_of(child):
                    return Removal(node.place)
            elif definition and fold(key.text) == "extends" and not extends:
                extends = self.fit(child, TextType(folded=True), "extends")
                if isinstance(child, Written) and isinstance(extends, Value):
                    extends = Value(child.place, child.text)
            else:
                pairs.append((key, child))
        fitted = self.fit(Pairs(node.place, pairs), wanted, name)
        if isinstance(extends, Value) and isinstance(fitted, Map):
            return replace(fitted, extends=extends)
        return replace(fitted, broken=True) if extends and isinstance(fitted, Map) else fitted

    def table(self, node: Node, wanted: TableType, name: str) -> Node:
        if is_null(node):
            return Map(node.place, {})
        if not isinstance(node, Pairs):
            return self.refuse(node, mismatch(node, wanted, name))
        keys = [self.key(written, wanted.key, name) for written, _ in node.pairs]
        fields = fields_of(wanted.value.model) if isinstance(wanted.value, RecordType) else {}
        arms = wanted.value.arms if isinstance(wanted.value, EitherType) else (wanted.value,)
        definitions = any(
            isinstance(arm, RecordType) and "extends" not in fields_of(arm.model) for arm in arms
        )
        entries: dict[Any, Node] = {}
        empty = None
        keyed = self.keyed(node, [key.value if isinstance(key, Value) else None for key in keys])
        for key, (written, child) in keyed.items():
            if empty is not None and key in fields:
                entries[empty] = self.refuse(child, _indent(key, empty), written.place)
            else:
                entries[key] = self.entry(child, wanted.value, written.text, definitions)
                empty = key if is_blank(child) else None
        return Map(node.place, entries, refs=tuple(key for key in keys if isinstance(key, Value) and key.ref))

    def key(self, node: Written, wanted: ValueType, name: str) -> Node:
        if not node.text.strip():
            return self.refuse(node, f"each key of {quote(name)} needs a name before its colon.")
        if value := convert(node, wanted):
            return value
        if isinstance(wanted, EitherType) or wanted is ANYTHING:
            return self.fit(node, wanted, name)
        return self.refuse(
            node, f"each key of {quote(name)} must be {describe(wanted)}, not {quote(node.text)}."
        )

    def record(self, node: Node, model: type[Schema], name: str) -> Node:
        if is_null(node):
            return Map(node.place, {}, model)
        fields, shorthand = fields_of(model), shorthand_of(model)
        keys = [fold(key.text) for key, _ in node.pairs] if isinstance(node, Pairs) else None
        if shorthand and (keys is None or _meant_for_shorthand(keys, fields, shorthand)):
            return Map(node.place, {shorthand: self.fit(node, fields[shorthand], name)}, model)
        if not isinstance(node, Pairs):
            return self.refuse(node, mismatch(node, RecordType(model), name))
        entries: dict[Any, Node] = {}
        keyed = self.keyed(node)
        empty = None
        for key, (written, child) in keyed.items():
            if key in fields:
                entries[key] = self.entry(child, fields[key], key)
                empty = key if is_blank(child) else None
            elif empty and not nearest(key, fields):
                entries[empty] = self.refuse(child, _indent(key, empty), written.place)
            else:
                self.refuse(child, _unknown_key(key, fields, name), written.place)
        self.report.lost.update(keyed.keys() - entries.keys())
        return Map(node.place, entries, model, broken=len(entries) < len(keyed))

    def word(self, node: Node, wanted: WordType, name: str) -> Node:
        family = wanted.base
        if isinstance(node, Pairs) and node.pairs:
            fitted = self.word_with_fields(node, family)
        elif not isinstance(node, Written) or is_blank(node) or ":" in node.text:
            return self.refuse(node, mismatch(node, wanted, name))
        elif fold(node.text) in family.words:
            fitted = Map(node.place, {}, family.words[fold(node.text)])
        elif NUMBER.match(node.text) and (number := numeric_word(family)):
            fitted = self.record(node, number, name)
        else:
            return self.refuse(node, _unknown_word(node.text, family))
        return replace(fitted, replaces=True) if isinstance(fitted, Map) else fitted

    def word_with_fields(self, node: Pairs, family: type[Word]) -> Node:
        keys = [fold(key.text) for key, _ in node.pairs]
        if member := inline_word(family, keys):
            return self.record(node, member, member.word)
        written, child = node.pairs[0]
        if keys[0] not in family.words:
            return self.refuse(node, _unknown_word(written.text, family), written.place)
        member = family.words[keys[0]]
        if len(keys) > 1:
            if keys[1] in family.words and keys[1] not in fields_of(member):
                message = f"'{keys[1]}' is a second {family.family}. In a list, give each its own '- '."
            else:
                message = _indent(keys[1], keys[0])
            return self.refuse(node, message, node.pairs[1][0].place)
        if flag_of(child) and not member.shorthand:
            return Map(written.place, {}, member)
        if not fields_of(member) and not isinstance(child, Pairs) and not is_null(child):
            return self.refuse(child, f"'{keys[0]}' takes no value. Write it alone.")
        fitted = self.record(child, member, keys[0])
        return replace(fitted, place=written.place)

    def several_words(self, node: Pairs, family: type[Word]) -> list[Node]:
        keyed = self.keyed(node)
        groups: list[list[str]] = []
        for group in split_words(family, keyed):
            # A stray key that is like no word was meant for the word before it.
            if groups and not any(key in family.words or nearest(key, family.words) for key in group):
                groups[-1] += group
            else:
                groups.append(group)
        return [Pairs(keyed[group[0]][0].place, [keyed[key] for key in group]) for group in groups]


def _meant_for_shorthand(keys: list[str], fields: dict[str, ValueType], shorthand: str) -> bool:
    """Tells whether a mapping is the shorthand's value, and not the model's own keys, perhaps misspelt."""
    if not keys or any(key in fields for key in keys):
        return False
    known = _keys_taken(fields[shorthand])
    if known is None or any(key in known for key in keys):
        return True
    return bool(known) and nearest(keys[0], [*fields, *known]) not in fields


def _keys_taken(wanted: ValueType) -> set[str] | None:
    """Returns the keys that a mapping of this shape may have; None if it may have any."""
    match wanted:
        case WordType():
            return set(wanted.base.words)
        case ListType() if wanted.single:
            return _keys_taken(wanted.item)
        case RecordType():
            fields, shorthand = fields_of(wanted.model), shorthand_of(wanted.model)
            inner = _keys_taken(fields[shorthand]) if shorthand else set()
            return None if inner is None else inner | fields.keys()
        case EitherType():
            arms = [_keys_taken(arm) for arm in wanted.arms]
            return None if None in arms else {key for arm in arms for key in arm or ()}
    return None if isinstance(wanted, TableType | PatchType) or wanted is ANYTHING else set()


def _indent(key: str, parent: str) -> str:
    return f"{quote(key)} is not indented under {quote(parent)}. Start it further right than {quote(parent)}."


def _unknown_word(text: str, family: type[Word]) -> str:
    hint = suggest(text, family.words) or (" Write a plain number." if numeric_word(family) else "")
    return f"there is no {family.family} {quote(text)}.{hint}"


def _unknown_key(key: str, fields: dict[str, ValueType], name: str) -> str:
    if key == "<<":
        return "'<<' is not supported. Use 'extends' to start from another definition."
    meant = {"on": "when"}.get(key)
    hint = f" Did you mean '{meant}'?" if meant in fields else suggest(key, fields)
    homes = [
        one
        for one, wanted in fields.items()
        if isinstance(wanted, RecordType) and key in fields_of(wanted.model)
    ]
    if len(homes) == 1 and not nearest(key, fields):
        hint = f" Does it belong under '{homes[0]}'?"
    elif not hint and fields:
        hint = f" Choose from: {', '.join(fields)}."
    return f"{quote(key)} is not a key of {quote(name)}.{hint}"
