"""What may be written in each spot of a file, worked out from the schema's annotations."""

from collections import abc
from dataclasses import dataclass, field
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BeforeValidator, PlainValidator, WrapValidator
from pydantic.fields import FieldInfo

from derelict.catalog.assets import Asset
from derelict.catalog.names import FOLDED, Ref, fold
from derelict.catalog.schema import ONE_OR_MANY, RAW_CONTENT, SEVERAL_WORDS, Schema, Word, keys_of


@dataclass(frozen=True)
class Shape:
    """What may be written under a key. This base class allows anything, and its subclasses narrow it."""


@dataclass(frozen=True)
class Text(Shape):
    """Text. If it is `folded` it is an id, and with `ref` it must name a definition of that kind."""

    folded: bool = False
    ref: str | None = None


@dataclass(frozen=True)
class File(Text):
    """The name of a picture or sound file."""

    asset: Asset = field(kw_only=True)


@dataclass(frozen=True)
class Numeral(Shape):
    """A number."""

    whole: bool
    bounds: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Flag(Shape):
    """A yes or a no."""


@dataclass(frozen=True)
class Choice(Shape):
    # From each folded spelling to its value.
    """One of some fixed names."""

    values: dict[str, Any]


@dataclass(frozen=True)
class Series(Shape):
    """A list of any length."""

    item: Shape
    # Whether one item may stand without a list, and whether a mapping may hold several words.
    single: bool = False
    several_words: bool = False


@dataclass(frozen=True)
class Row(Shape):
    """A list of a fixed length."""

    items: tuple[Shape, ...]


@dataclass(frozen=True)
class Table(Shape):
    """A mapping whose keys the modder chooses."""

    key: Shape
    value: Shape


@dataclass(frozen=True)
class Record(Shape):
    """A mapping that holds the fields of one model."""

    model: type[Schema]


@dataclass(frozen=True)
class Family(Shape):
    """Any word of one family, such as any effect."""

    base: type[Word]


@dataclass(frozen=True)
class Either(Shape):
    """A value of any one of several types."""

    arms: tuple[Shape, ...]
    optional: bool = False


@dataclass(frozen=True)
class Content(Shape):
    """A patch, which may hold all that a whole file may."""


ANYTHING = Shape()

_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_FIELDS: dict[type[Schema], dict[str, Shape]] = {}


def fields_of(model: type[Schema]) -> dict[str, Shape]:
    """Returns the shape of each of a model's keys."""
    if model not in _FIELDS:
        model.model_rebuild()
        validators = model.__pydantic_decorators__.field_validators.values()
        converted = {name for each in validators if each.info.mode != "after" for name in each.info.fields}
        shapes = {}
        for key, name in keys_of(model).items():
            info = model.model_fields[name]
            shape = shape_of(info.annotation, tuple(info.metadata))
            shapes[key] = Either((shape, ANYTHING)) if name in converted else shape
        _FIELDS[model] = shapes
    return _FIELDS[model]


def shorthand_of(model: type[Schema]) -> str | None:
    """Returns the key that a bare value fills."""
    return model.shorthand and model.shorthand.removesuffix("_")


def shape_of(annotation: Any, marks: tuple[Any, ...] = ()) -> Shape:
    """Returns the shape of a type, given the marks that `Annotated` puts on it."""
    if get_origin(annotation) is Annotated:
        inner, *more = get_args(annotation)
        for mark in more:
            marks += tuple(mark.metadata) if isinstance(mark, FieldInfo) else (mark,)
        return shape_of(inner, marks)
    if RAW_CONTENT in marks:
        return Content()
    shape = _compound(annotation, marks) if get_origin(annotation) else _simple(annotation, marks)
    # A validator that sees the value first may accept more than the type says.
    converts = any(
        isinstance(mark, BeforeValidator | WrapValidator | PlainValidator) and mark is not ONE_OR_MANY
        for mark in marks
    )
    return Either((shape, ANYTHING)) if converts else shape


def _compound(annotation: Any, marks: tuple[Any, ...]) -> Shape:
    origin, args = get_origin(annotation), get_args(annotation)
    refs = tuple(mark for mark in marks if isinstance(mark, Ref))
    if origin is Literal:
        return _choice(args)
    if origin in (Union, UnionType):
        return Either(tuple(shape_of(arg, marks) for arg in args if arg is not NoneType), NoneType in args)
    if origin in (dict, abc.Mapping):
        return Table(shape_of(args[0], refs), shape_of(args[1]))
    if origin is tuple and ... not in args:
        return Row(tuple(shape_of(arg, refs) for arg in args))
    if origin in (tuple, list, set, frozenset, abc.Sequence):
        several_words = SEVERAL_WORDS in marks
        return Series(shape_of(args[0], refs), several_words or ONE_OR_MANY in marks, several_words)
    return ANYTHING


def _simple(annotation: Any, marks: tuple[Any, ...]) -> Shape:
    if asset := next((mark for mark in marks if isinstance(mark, Asset)), None):
        return File(asset=asset)
    if annotation is str:
        return Text(FOLDED in marks, next((mark.kind for mark in marks if isinstance(mark, Ref)), None))
    if annotation is bool:
        return Flag()
    if annotation in (int, float):
        limits = {
            name: getattr(mark, key, None)
            for mark in marks
            for key, name in _BOUNDS.items()
            if hasattr(mark, key)
        }
        return Numeral(
            annotation is int, {name: limit for name, limit in limits.items() if limit is not None}
        )
    if not isinstance(annotation, type):
        return ANYTHING
    if issubclass(annotation, Enum):
        return _choice(tuple(annotation))
    if issubclass(annotation, Word) and not annotation.word:
        return Family(annotation)
    if issubclass(annotation, Schema):
        validators = annotation.__pydantic_decorators__.model_validators
        own = validators.keys() - Schema.__pydantic_decorators__.model_validators.keys()
        converts = any(validators[name].info.mode != "after" for name in own)
        return Either((Record(annotation), ANYTHING)) if converts else Record(annotation)
    return ANYTHING


def _choice(values: tuple[Any, ...]) -> Choice:
    spellings = [str(value.value if isinstance(value, Enum) else value) for value in values]
    return Choice({fold(spelling): value for spelling, value in zip(spellings, values, strict=True)})


def describe(shape: Shape) -> str:
    """Says what a type asks for, in words that follow "must be"."""
    match shape:
        case File():
            return f"the name of a {shape.asset.suffix} file"
        case Text():
            return "a name" if shape.folded else "text"
        case Numeral():
            return "a whole number" if shape.whole else "a number"
        case Flag():
            return "true or false"
        case Choice():
            names = ", ".join(f"'{name}'" for name in shape.values)
            return names if len(shape.values) == 1 else f"one of {names}"
        case Series():
            return describe(shape.item) if shape.single else "a list, with '- ' before each item"
        case Row():
            return f"a list of {len(shape.items)} values"
        case Family():
            return f"{'an' if shape.base.family[0] in 'aeiou' else 'a'} {shape.base.family}"
        case Either():
            return " or ".join(dict.fromkeys(map(describe, shape.arms)))
        case Record() if fields_of(shape.model):
            return f"a block of settings, such as '{next(iter(fields_of(shape.model)))}: ...'"
    return "a block of 'name: value' lines"
