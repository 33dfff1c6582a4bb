"""Turning perks, gear, relics and the like into the statuses, items and options of one game."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from derelict.catalog import Schema
from derelict.crawl import models, statuses, tokens
from derelict.crawl.definitions import content as crawl
from derelict.crawl.definitions.encounters import Encounter, Item
from derelict.crawl.definitions.rules import Action, Rule
from derelict.crawl.definitions.scenarios import Variant
from derelict.crawl.definitions.statuses import Status
from derelict.crawl.table import Rulebook, State
from derelict.crawl.words.items import Take
from derelict.crawl.words.models import withdraws
from derelict.expedition.definitions.content import Definitions
from derelict.expedition.definitions.kit import Gear
from derelict.script.effects import GiveWeapon

S = TypeVar("S", bound=Schema)
JOINT = ":"
KindAndId = tuple[str, str]
"""The kind and the id of a definition."""


def aboard_id(kind: str, key: str) -> str:
    """The id that a definition has in a game, such as `perks:steady`, which no other content can have."""
    return f"{kind}{JOINT}{key}"


def own_id(kind: str, aboard: str | None) -> str | None:
    """The id of a definition of this kind, if an id in a game is one's."""
    prefix = aboard_id(kind, "")
    return aboard.removeprefix(prefix) if aboard and aboard.startswith(prefix) else None


def source_path(path: str) -> str:
    """Where a rule is written, given its path in a game: `statuses.perks:a.rules.b` is `perks.a.rules.b`."""
    _, _, rest = path.partition(".")
    kind, joint, inside = rest.partition(JOINT)
    return f"{kind}.{inside.replace('.item.', '.', 1)}" if joint and "." not in kind else path


def source_keys(keys: tuple[str, ...]) -> tuple[str, ...]:
    """Where a definition is written, given its keys in a game."""
    kind, joint, key = keys[-1].partition(JOINT)
    return (kind, key) if joint else keys


def with_kit(
    rulebook: Rulebook, perks: Iterable[str], gear: Iterable[str], in_force: Iterable[KindAndId]
) -> Rulebook:
    """The rulebook with these perks and this gear among its content, and these variants as options."""
    content = rulebook.content
    assert isinstance(content, Definitions)
    options = {aboard_id(kind, key): _as(Variant, getattr(content, kind)[key]) for kind, key in in_force}
    known = _as(
        crawl.Definitions,
        content,
        statuses=content.statuses
        | {aboard_id("perks", key): _as(Status, content.perks[key]) for key in perks},
        encounters=content.encounters
        | {aboard_id("gear", key): _token_of(content.gear[key]) for key in gear},
        options=content.options | options,
    )
    setup = rulebook.setup._replace(options=(*rulebook.setup.options, *options))
    return replace(rulebook, content=known, setup=setup)


def without_withdrawal(rulebook: Rulebook) -> Rulebook:
    """The rulebook less its options' actions that withdraw, for a wreck with no way back."""
    options = {
        key: _as(Variant, one, actions={name: it for name, it in one.actions.items() if not withdraws(it)})
        for key, one in rulebook.content.options.items()
    }
    return replace(rulebook, content=_as(crawl.Definitions, rulebook.content, options=options))


def _as(kind: type[S], definition: Schema, **changes: object) -> S:
    """A definition with only the keys of a plainer kind."""
    return kind.model_construct(
        None, **{key: getattr(definition, key) for key in kind.model_fields} | changes
    )


def _token_of(gear: Gear) -> Encounter:
    rules: Mapping[str, Rule] = gear.rules
    if gear.weapon:
        rules = {**rules, "arms": Rule(when=("taken",), do=(GiveWeapon(weapon=gear.weapon),))}
    return Encounter(
        name=gear.name,
        text=gear.text,
        icon=gear.icon,
        colour=gear.colour,
        count=0,
        actions={"take": Action(label="Pick it up", do=(Take(),))},
        item=_as(Item, gear, rules=rules),
    )


def outfit(state: State, content: Definitions, model: str, perks: Iterable[str], gear: Iterable[str]) -> None:
    """Give a marine his perks and gear before the game starts. No rule is set off."""
    for perk in perks:
        statuses.put_on(state, state.models[model], aboard_id("perks", perk), None)
    for key in gear:
        token = tokens.lay_face_down(state, aboard_id("gear", key), state.models[model].at, made=True)
        tokens.turn_up(state, token)
        tokens.hold(state, token, model)
        if weapon := content.gear[key].weapon:
            models.give_weapon(state, state.models[model], weapon)
