"""The base classes and field types with which a program describes its content."""

from collections.abc import Collection, Container, Iterable
from functools import cache, partial
from typing import Annotated, Any, ClassVar, TypeVar, get_origin

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler
from pydantic_core import PydanticSerializationUnexpectedValue, core_schema

from derelict.catalog.names import suggest

KeyPath = tuple[str | int, ...]
T = TypeVar("T")
SCALARS = frozenset({str, int, float, bool})


class Schema(BaseModel):
    """The base class of all that YAML can define. A field named like `if_` has the key `if`.

    A model validates only the full form that it dumps. The `Fitter` reads the shorter ways to write YAML.
    """

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=lambda name: name.removesuffix("_"),
        validate_by_name=True,
        protected_namespaces=(),
        allow_inf_nan=False,
    )

    # The field that a bare value fills: `heal: x` for `heal: {target: x}`.
    shorthand: ClassVar[str | None] = None
    # Its `faults` are not checked again under a patch, since it copes in play: `give` skips a lost item.
    survives_patches: ClassVar[bool] = False

    # The keys that only change how a definition is shown.
    looks: ClassVar[tuple[str, ...]] = ("name",)
    # A definition of this kind comes into play only if another names it.
    must_be_named: ClassVar[bool] = False
    # One with 0 or false under this key must be named too, such as an encounter with `count: 0`.
    by_chance_key: ClassVar[str] = "count"
    # Loading sets this flag where a text has a `{name}` to fill in, but not in a mod made for 0.1.
    braces_flag: ClassVar[str | None] = None
    # A key, and the keys that it describes: a mod that changes a rule's `do` drops our `rules_text`.
    outdated_by: ClassVar[tuple[tuple[str, tuple[str, ...]], ...]] = ()

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        # Drops the bases' `ClassVar` hints. Pydantic has noted them, but would evaluate them for each class.
        for hints in (vars(base).get("__annotations__", {}) for base in cls.__bases__):
            for name in [name for name, hint in hints.items() if get_origin(hint) is ClassVar]:
                del hints[name]

    def faults(self, root: Any) -> Iterable[tuple[KeyPath, str]]:
        """Cross-check against the whole content: yield keys from this model down, and a message."""
        return ()


class Word(Schema):
    """A word that rules are written in, such as the effect `gain`. Each belongs to a family, such as effects.

    Write `class Effect(Word, family="effect")`, then `class Gain(Effect, word="gain")`.
    An `inline` word's fields are keys beside the word. A `numeric` word is what a plain number means.
    """

    family: ClassVar[str] = ""
    words: ClassVar[dict[str, type["Word"]]] = {}
    word: ClassVar[str] = ""
    inline: ClassVar[bool] = False
    numeric: ClassVar[bool] = False

    def __init_subclass__(
        cls, family: str = "", word: str = "", inline: bool = False, numeric: bool = False, **kwargs: Any
    ) -> None:
        super().__init_subclass__(**kwargs)
        cls.word, cls.inline, cls.numeric = word, inline, numeric
        if family:
            cls.family, cls.words = family, {}
        if word:
            if not cls.family or word in cls.words:
                raise TypeError(f"'{word}' must be a new word of a family")
            cls.words[word] = cls

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type[BaseModel], handler: GetCoreSchemaHandler, /
    ) -> core_schema.CoreSchema:
        if cls.word or not cls.family:
            return handler(source)
        # Members are declared later, so a family looks them up as it validates.
        return core_schema.no_info_plain_validator_function(
            partial(_parse_word, cls),
            serialization=core_schema.plain_serializer_function_ser_schema(_dump_word, info_arg=True),
        )


@cache
def keys_of(model: type[BaseModel]) -> dict[str, str]:
    """Maps each of a model's YAML keys to the name of its field."""
    return {field.alias or name.removesuffix("_"): name for name, field in model.model_fields.items()}


def required_keys(model: type[BaseModel]) -> list[str]:
    """Returns the YAML keys that have no default."""
    return [key for key, name in keys_of(model).items() if model.model_fields[name].is_required()]


def numeric_word(family: type[Word]) -> type[Word] | None:
    """Returns the member that a plain number stands for."""
    return next((member for member in family.words.values() if member.numeric), None)


def inline_word(family: type[Word], keys: Collection[str]) -> type[Word] | None:
    """Returns the inline member that these keys spell; of several, the one that has the most of them."""
    members = [family.words[key] for key in keys if key in family.words and family.words[key].inline]
    return max(members, key=lambda member: len(keys_of(member).keys() & keys), default=None)


def split_words(family: type[Word], keys: Iterable[str]) -> list[list[str]]:
    """Group the keys of a mapping of several words: an inline word takes its fields with it."""
    order = list(keys)
    left, groups = order, []
    while member := inline_word(family, left):
        group = [key for key in left if key == member.word or key in keys_of(member)]
        groups.append(group)
        left = [key for key in left if key not in group]
    position = {key: index for index, key in enumerate(order)}
    return sorted(groups + [[key] for key in left], key=lambda group: position[group[0]])


def _parse_word(family: type[Word], data: Any) -> Word:
    """Reads a word as `_dump_word` writes it."""
    if isinstance(data, family):
        return data
    if type(data) in (int, float) and (number := numeric_word(family)):
        return number.model_validate({number.shorthand: data})
    if isinstance(data, str):
        return _member(family, data).model_validate({})
    if isinstance(data, dict) and (member := inline_word(family, data)):
        return member.model_validate(data)
    if not isinstance(data, dict) or len(data) != 1:
        raise ValueError(f"this is no {family.family}")
    [(word, fields)] = data.items()
    return _member(family, word).model_validate(fields)


def _member(family: type[Word], word: str) -> type[Word]:
    if word not in family.words:
        raise ValueError(f"there is no {family.family} '{word}'.{suggest(word, family.words)}")
    return family.words[word]


def _dump_word(word: Any, info: core_schema.SerializationInfo) -> Any:
    if not isinstance(word, Word):
        raise PydanticSerializationUnexpectedValue("not a word")
    fields = word.model_dump(mode=info.mode, by_alias=True, exclude_defaults=info.exclude_defaults)
    if word.inline:
        if word.word not in fields:
            fields |= word.model_dump(mode=info.mode, by_alias=True, include={keys_of(type(word))[word.word]})
        return fields
    if word.numeric and list(fields) == [word.shorthand]:
        [number] = fields.values()
        if type(number) in (int, float):
            return number
    return {word.word: fields} if fields else word.word


ONE_OR_MANY = object()
SEVERAL_WORDS = object()
RAW_CONTENT = object()

Many = Annotated[tuple[T, ...], ONE_OR_MANY]
"""A tuple, written as one value or a list."""

AllOf = Annotated[tuple[T, ...], SEVERAL_WORDS]
"""A tuple of words, written as one word, a mapping of several, or a list."""

Patch = Annotated[dict[str, Any], RAW_CONTENT, Field(default_factory=dict)]
"""Content to be layered on later, by `Catalog.patched`. It is empty by default."""


def walk(model: Schema, skip: Container[int] = ()) -> list[tuple[KeyPath, Schema]]:
    """Returns this model and every one beneath it, each with its path of YAML keys.

    A model whose `id()` is in `skip` is left out, with all that it holds.
    """
    found: list[tuple[KeyPath, Schema]] = []

    def visit(path: KeyPath, value: Any) -> None:
        kind = type(value)
        children: Iterable[tuple[Any, Any]] = ()
        if kind in (tuple, list):
            children = enumerate(value)
        elif kind is dict:
            children = value.items()
        elif issubclass(kind, Schema):
            if path and issubclass(kind, Word) and not kind.inline:
                path = (*path, kind.word)
            found.append((path, value))
            keys = keys_of(kind)
            children = zip(keys, map(vars(value).get, keys.values()), strict=True)
        for key, child in children:
            if child and type(child) not in SCALARS and id(child) not in skip:
                visit((*path, key), child)

    visit((), model)
    return found
