"""What the tokens and doors amount to. They seldom change, and nearly every rule asks about them."""

from collections.abc import Iterable
from typing import NamedTuple

from derelict.core.pieces import Barrier
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.encounters import Body, Encounter
from derelict.crawl.table.pieces import Token


class Fixtures(NamedTuple):
    """Shared between views, so never to be changed."""

    face_up: list[tuple[int, Token, Encounter]]
    """The tokens that lie face up and in effect, each with its square and its encounter."""
    bodies: list[tuple[int, Token, Body]]
    closed_doors: set[int]
    obstacles: set[int]
    """Closed doors and barricades."""
    shot_stoppers: set[int]
    """Closed doors and live power fields."""
    lures: frozenset[int]
    usable: list[Token]
    """Tokens and items that have actions."""


def fixtures_of(content: Definitions, tokens: Iterable[Token], barriers: Iterable[Barrier]) -> Fixtures:
    known = [(one, content.encounters[one.encounter]) for one in tokens if one.encounter and not one.waiting]
    face_up = [(token.at, token, encounter) for token, encounter in known if token.at is not None]
    bodies = [(at, token, encounter.body) for at, token, encounter in face_up if encounter.body]
    doors = {barrier.at for barrier in barriers if barrier.kind == "door" and not barrier.open}
    return Fixtures(
        face_up,
        bodies,
        doors,
        doors | {at for at, token, body in bodies if token.switched_on and "movement" in body.blocks},
        doors | {at for at, token, body in bodies if token.switched_on and "shots" in body.blocks},
        frozenset([at for at, _, encounter in face_up if encounter.lure]),
        [token for token, one in known if (one.item and one.item.actions if token.holder else one.actions)],
    )
