"""Gives a single written value the type that the schema asks for."""

import re
import unicodedata
from typing import Any, TypeGuard

from derelict.catalog.names import fold, nearest
from derelict.catalog.nodes import Items, Node, Value, Written
from derelict.catalog.problems import quote
from derelict.catalog.syntax import IN_QUOTES
from derelict.catalog.value_types import (
    ChoiceType,
    EitherType,
    FlagType,
    NumberType,
    TextType,
    ValueType,
    describe,
)

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
COMMENT = "'#' starts a comment. Put the whole value in double quotes, or a space after the '#' of a comment."

_WHOLE = re.compile(r"[+-]?[0-9]{1,18}")
NUMBER = re.compile(r"[+-]?([0-9]{1,18}(\.[0-9]*)?|\.[0-9]+)")
_TIGHT_COLON = re.compile(r"(\w+):(\S.*)")


def is_blank(node: Node) -> bool:
    """Tells whether nothing at all is written."""
    return isinstance(node, Written) and not node.quoted and not node.text


def is_null(node: Node) -> TypeGuard[Written]:
    """Tells whether this is one of YAML's ways of writing no value."""
    return isinstance(node, Written) and not node.quoted and node.text.lower() in ("", "~", "null")


def flag_of(node: Node) -> bool | None:
    """Returns the yes or no that a node spells, if it does."""
    return FLAGS.get(node.text.lower()) if isinstance(node, Written) else None


def convert(node: Written, wanted: ValueType) -> Value | None:
    """Returns the value meant, if the text is one of this shape."""
    text = node.text.strip()
    match wanted:
        case TextType() if not is_blank(node):
            # An accent may be saved as a character of its own.
            meant = fold(text) if wanted.folded else unicodedata.normalize("NFC", node.text)
            is_name = wanted.folded and not (wanted.ref or wanted.mentions)
            return Value(node.place, meant, wanted.ref, wanted.mentions, is_name)
        case NumberType() if (_WHOLE if wanted.whole else NUMBER).fullmatch(text):
            return Value(node.place, int(text) if wanted.whole else float(text))
        case FlagType() if text.lower() in FLAGS:
            return Value(node.place, FLAGS[text.lower()])
        case ChoiceType() if fold(text) in wanted.values:
            return Value(node.place, wanted.values[fold(text)])
    return None


def guess(node: Written) -> Any:
    """Returns the value of text on which the schema is silent."""
    if node.quoted:
        return node.text
    if is_null(node):
        return None
    if NUMBER.fullmatch(node.text):
        return float(node.text) if "." in node.text else int(node.text)
    return {"true": True, "false": False}.get(node.text.lower(), node.text)


def mismatch(node: Node, wanted: ValueType, name: str) -> str:
    """Say that what is written under `name` is not of this shape."""
    phrase = describe(wanted)
    if not isinstance(node, Written):
        found = "a list" if isinstance(node, Items) else "a block of 'name: value'"
        hint = f" {IN_QUOTES}" if wanted == TextType() else ""
        return f"{quote(name)} must be {phrase}, not {found}.{hint}"
    if is_blank(node):
        return COMMENT if node.cut else f"{quote(name)} has no value. It must be {phrase}."
    if tight := _TIGHT_COLON.fullmatch(node.text):
        return f"put a space after the colon: {quote(f'{tight[1]}: {tight[2]}')}."
    arms = wanted.arms if isinstance(wanted, EitherType) else (wanted,)
    if meant := nearest(
        node.text, [word for arm in arms if isinstance(arm, ChoiceType) for word in arm.values]
    ):
        return f"{quote(name)} cannot be {quote(node.text)}. Did you mean '{meant}'?"
    message = f"{quote(name)} must be {phrase}, not {quote(node.text)}."
    number = _WHOLE.match(node.text)
    if (
        number
        and node.text[number.end() :][:1].isalpha()
        and any(isinstance(arm, NumberType) for arm in arms)
    ):
        return f"{message} Write the number alone: {number[0]}."
    return message
