"""Encounters: what a token is and does."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from derelict.catalog import Id, KeyPath, Many, Mention, Picture, Ref, Schema, suggest
from derelict.core import MOST_DICE
from derelict.crawl.definitions.rules import OF_ITEMS, OF_TOKENS, RuleHolder
from derelict.script import Colour, Counter, Icon, Modifier, Named, Sound
from derelict.script.looks import PICTURE_OF_ICON, Scene

EncounterId = Annotated[Id, Ref("encounters")]
SectionName = Annotated[Id, Mention(("tiles",))]
SECTION_KINDS = ("room", "corridor", "junction", "entry", "link", "dead_end", "service_way")


class Body(Schema):
    """What a token is like to attack, to walk into and to shoot past."""

    defense: int = Field(ge=0, le=MOST_DICE)
    """Dice against an attack."""
    hits: int = Field(default=1, ge=1, le=20)
    """How many destroy it."""
    blocks: Many[Literal["movement", "shots"]] = ()
    """Only while it is switched on."""
    cover: int = Field(default=0, ge=0, le=6)
    """More defense dice against a shot that crosses it, unless the attacker is next to it."""
    avoided: bool = False
    """Enemies go round it while it is switched on, if that is not much farther."""


class Item(RuleHolder):
    """What a token does once it is taken."""

    held_by: Literal["squad", "model"] = "squad"
    """A model drops what it holds when it dies, and takes it along when it leaves."""
    modifiers: dict[Id, Modifier] = Field(default_factory=dict)
    """In force while it is held."""
    own_triggers = OF_ITEMS

    def roles(self) -> frozenset[str]:
        return frozenset(["this", "the_bearer", "the_squad"])


class Becomes(Schema):
    """The model that a token turns into when it is flipped. The encounter's rules go with it."""

    unit: Annotated[Id, Ref("units")]
    """The kind of model."""
    side: Literal["the_squad", "enemies", "nobody"] = "the_squad"
    """Whose it is."""
    hits: int | None = Field(default=None, ge=1, le=20)
    """Hits left, if it is not unhurt."""
    names: Many[str] = ()
    """It takes one of these that nobody has. Without one, it has the encounter's name."""


class Encounter(Named, RuleHolder):
    """A kind of token in the encounter deck, and what it does once it is flipped."""

    icon: Icon = "help"
    """A name from Material Design Icons, such as `radio_tower`."""
    colour: Colour = "#F4E27A"
    """Six hexadecimal digits in quotes, such as "#F4E27A"."""
    image: Picture | None = None
    """A PNG file in the mod's folder, which is shown in place of the icon."""
    picture: Scene | None = None
    """The picture on its card. Without one, the card shows its icon."""
    sound: Sound | None = None
    """Played when the token is flipped."""
    look: Literal["token", "barricade", "field", "nest", "crate", "shield", "trolley", "bone"] = "token"
    """How it is drawn on the floor."""
    count: int = Field(default=1, ge=0, le=200)
    """How many are in the encounter deck."""
    body: Body | None = None
    """With one, it can be attacked, and may block the way."""
    item: Item | None = None
    """What it does once an effect has said `take` or `give`."""
    becomes: Becomes | None = None
    """It turns into a model when it is flipped."""
    counters: dict[Id, Counter] = Field(default_factory=dict)
    """Numbers that each token keeps for itself."""
    placement: Literal["where_found", "farthest_door"] = "where_found"
    """`farthest_door`: in a room, it replaces the door of the farthest free end."""
    entry_point: Literal["nest", "opening"] | None = None
    """Blips come in here: two at a nest, first of all, or one at an opening, with the open connections."""
    lure: bool = False
    """Enemies make for it rather than for the marines."""
    waits: bool = False
    """Flipped from afar, it does nothing until its section is entered."""
    found_in: Many[SectionName] = ()
    """Only on tiles of these kinds (room, corridor, junction) or ids. Elsewhere the next token is drawn."""
    shuffled_with: EncounterId | None = None
    """That encounter lies within the next few tokens of the deck."""
    own_triggers = OF_TOKENS
    outdated_by = (*RuleHolder.outdated_by, PICTURE_OF_ICON)

    def roles(self) -> frozenset[str]:
        joins = self.becomes is not None and self.becomes.side == "the_squad"
        return frozenset(["this", "the_squad"] if joins else ["this"])

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        yield from unknown_sections(("found_in",), self.found_in, root)


def unknown_sections(path: KeyPath, names: Iterable[str], root: Any) -> Iterator[tuple[KeyPath, str]]:
    known = [*SECTION_KINDS, *root.tiles]
    for name in (name for name in names if name not in known):
        yield path, f"there is no tile or kind of section '{name}'.{suggest(name, known)}"
