"""What may be written in each spot of a file, worked out from the schema's annotations."""

from collections import abc
from dataclasses import dataclass, field
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from derelict.catalog.assets import Asset
from derelict.catalog.names import FOLDED, Mention, Ref, fold
from derelict.catalog.schema import ONE_OR_MANY, RAW_CONTENT, SEVERAL_WORDS, Schema, Word, keys_of


@dataclass(frozen=True)
class ValueType:
    """What may be written under a key. This base class allows anything, and its subclasses narrow it."""


@dataclass(frozen=True)
class TextType(ValueType):
    """Text. If it is `folded` it is an id, and with `ref` it must name a definition of that kind."""

    folded: bool = False
    ref: str | None = None
    mentions: tuple[str, ...] = ()


@dataclass(frozen=True)
class FileType(TextType):
    """Text that names a mod's picture, sound or font."""

    asset: Asset = field(kw_only=True)


@dataclass(frozen=True)
class NumberType(ValueType):
    """A number."""

    whole: bool
    bounds: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class FlagType(ValueType):
    """A yes or a no."""


@dataclass(frozen=True)
class ChoiceType(ValueType):
    """One of some fixed names."""

    values: dict[str, Any]
    """From each folded spelling to its value."""


@dataclass(frozen=True)
class ListType(ValueType):
    """A list of any length."""

    item: ValueType
    # Whether one item may stand without a list, and whether a mapping may hold several words.
    single: bool = False
    several_words: bool = False


@dataclass(frozen=True)
class TupleType(ValueType):
    """A list of a fixed length."""

    items: tuple[ValueType, ...]


@dataclass(frozen=True)
class TableType(ValueType):
    """A mapping whose keys the modder chooses."""

    key: ValueType
    value: ValueType


@dataclass(frozen=True)
class RecordType(ValueType):
    """A mapping that holds the fields of one model."""

    model: type[Schema]


@dataclass(frozen=True)
class WordType(ValueType):
    """Any word of one family, such as any effect."""

    base: type[Word]


@dataclass(frozen=True)
class EitherType(ValueType):
    """A value of any one of several types."""

    arms: tuple[ValueType, ...]
    optional: bool = False


@dataclass(frozen=True)
class PatchType(ValueType):
    """A patch, which may hold all that a whole file may."""


ANYTHING = ValueType()

_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}


@cache
def fields_of(model: type[Schema]) -> dict[str, ValueType]:
    """Returns the shape of each of a model's keys."""
    model.model_rebuild()
    fields = {key: model.model_fields[name] for key, name in keys_of(model).items()}
    return {key: type_of(info.annotation, tuple(info.metadata)) for key, info in fields.items()}


def shorthand_of(model: type[Schema]) -> str | None:
    """Returns the key that a bare value fills."""
    return model.shorthand and model.shorthand.removesuffix("_")


def type_of(annotation: Any, marks: tuple[Any, ...] = ()) -> ValueType:
    """Returns the shape of a type, given the marks that `Annotated` puts on it."""
    if get_origin(annotation) is Annotated:
        inner, *more = get_args(annotation)
        for mark in more:
            marks += tuple(mark.metadata) if isinstance(mark, FieldInfo) else (mark,)
        return type_of(inner, marks)
    if RAW_CONTENT in marks:
        return PatchType()
    return _compound(annotation, marks) if get_origin(annotation) else _simple(annotation, marks)


def _compound(annotation: Any, marks: tuple[Any, ...]) -> ValueType:
    origin, args = get_origin(annotation), get_args(annotation)
    refs = tuple(mark for mark in marks if isinstance(mark, Ref))
    if origin is Literal:
        return ChoiceType({fold(str(value)): value for value in args})
    if origin in (Union, UnionType):
        return EitherType(tuple(type_of(arg, marks) for arg in args if arg is not NoneType), NoneType in args)
    if origin in (dict, abc.Mapping):
        return TableType(type_of(args[0], refs), type_of(args[1]))
    if origin is tuple and ... not in args:
        return TupleType(tuple(type_of(arg, refs) for arg in args))
    if origin in (tuple, list, set, frozenset, abc.Sequence):
        several_words = SEVERAL_WORDS in marks
        return ListType(type_of(args[0], refs), several_words or ONE_OR_MANY in marks, several_words)
    return ANYTHING


def _simple(annotation: Any, marks: tuple[Any, ...]) -> ValueType:
    if asset := next((mark for mark in marks if isinstance(mark, Asset)), None):
        return FileType(asset=asset)
    if annotation is str:
        ref = next((mark.kind for mark in marks if isinstance(mark, Ref)), None)
        return TextType(
            FOLDED in marks, ref, next((one.kinds for one in marks if isinstance(one, Mention)), ())
        )
    if annotation is bool:
        return FlagType()
    if annotation in (int, float):
        limits = {
            name: getattr(mark, key, None)
            for mark in marks
            for key, name in _BOUNDS.items()
            if hasattr(mark, key)
        }
        return NumberType(
            annotation is int, {name: limit for name, limit in limits.items() if limit is not None}
        )
    if not isinstance(annotation, type):
        return ANYTHING
    if issubclass(annotation, Word) and not annotation.word:
        return WordType(annotation)
    return RecordType(annotation) if issubclass(annotation, Schema) else ANYTHING


def describe(wanted: ValueType) -> str:
    """Says what a type asks for, in words that follow "must be"."""
    match wanted:
        case FileType():
            return f"the name of a {wanted.asset.suffix} file" + " or of one of the game's own" * bool(
                wanted.asset.built_in
            )
        case TextType():
            return "a name" if wanted.folded else "text"
        case NumberType():
            return "a whole number" if wanted.whole else "a number"
        case FlagType():
            return "true or false"
        case ChoiceType():
            names = ", ".join(f"'{name}'" for name in wanted.values)
            return names if len(wanted.values) == 1 else f"one of {names}"
        case ListType():
            return describe(wanted.item) if wanted.single else "a list, with '- ' before each item"
        case TupleType():
            return f"a list of {len(wanted.items)} values"
        case WordType():
            return f"{'an' if wanted.base.family[0] in 'aeiou' else 'a'} {wanted.base.family}"
        case EitherType():
            return " or ".join(dict.fromkeys(map(describe, wanted.arms)))
        case RecordType() if fields_of(wanted.model):
            return f"a block of settings, such as '{next(iter(fields_of(wanted.model)))}: ...'"
    return "a block of 'name: value' lines"
