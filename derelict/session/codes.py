"""Short codes that give a friend the same game or expedition.

A code holds the seed, two letters for each choice that is not the usual one, and four that check it. The
letters of a choice come from its id, so a code outlives any change to the order or number of definitions.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import islice, product
from typing import NamedTuple

from derelict.core import MOST_PLAYERS, BadSetup, Seat, Setup
from derelict.core.setup import PERSON
from derelict.expedition.state import ExpeditionState
from derelict.session.content import Content
from derelict.session.expedition import is_boarding
from derelict.session.game import Game
from derelict.session.rule_sets import RULE_SETS, rule_set_of

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OILU", "011V")
CHOICE_LETTERS, CHECK_LETTERS, GROUP = 2, 4, 4
NEGATIVE = 16
"""The first letter is the length of the seed, with this added if the seed is below zero."""
LONGEST, MOST_READINGS, LARGEST_SQUAD = 200, 20_000, 6
TABLES = {"enemies": "enemies", "difficulty": "difficulties"}


class SharedExpedition(NamedTuple):
    """What decides an expedition's chart, store and events. Each party brings its own squads."""

    plan: str
    seed: int
    depth: int


class _Entry(NamedTuple):
    """One choice that a code holds in two letters, such as an option or one seat's squad."""

    key: str
    value: str
    seat: int = 0
    place: int = 0


def of_expedition(state: ExpeditionState) -> str:
    depth = [_Entry("depth", str(state.depth))] if state.depth else []
    return _code(state.seed, [_Entry("expedition", state.plan), *depth])


def of_game(game: Game) -> str:
    """Gives a game's code, or nothing for one that does not begin from its set-up."""
    if game.is_staged or is_boarding(game):
        return ""
    setup, rulebook = game.setup, game.moment.rest.rulebook
    choices = [_Entry("option", option) for option in setup.options]
    for key in ("scenario", "hulk", "brood", *TABLES):
        choices += [_Entry(key, getattr(setup, key))] * (getattr(setup, key) != getattr(Setup(), key))
    bare = setup._replace(seats=tuple(Seat(seat.squad) for seat in setup.seats))
    usual = rule_set_of(rulebook).with_defaults(rulebook.content, bare).seats
    for number, seat in enumerate(setup.seats):
        choices += _seat_choices(number, seat, usual[number])
    players = [_Entry("players", str(len(setup.seats)))] if len(setup.seats) > 1 else []
    return _code(setup.seed, choices + players)


def read(content: Content, text: str) -> Setup | SharedExpedition:
    """Reads a code, whatever its case, spacing and dashes. One that does not add up raises `BadSetup`."""
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text[:LONGEST])).upper().translate(LOOKALIKES)
    if len(text) <= LONGEST and code and set(code) <= set(ALPHABET):
        is_negative, length = divmod(ALPHABET.index(code[0]), NEGATIVE)
        seed = _number(code[1 : 1 + length]) * (-1 if is_negative else 1)
        known = defaultdict(list)
        for choice in dict.fromkeys(_all_choices(content)):
            known[_hashed(choice, CHOICE_LETTERS)].append(choice)
        # Two choices may have the same letters, and then the check tells which was meant.
        meanings = [known[pair] for pair in _cut(code[1 + length : -CHECK_LETTERS], CHOICE_LETTERS)]
        for choices in islice(product(*meanings), MOST_READINGS):
            if _code(seed, choices).replace("-", "") == code:
                return _meaning(seed, choices)
    raise BadSetup(f"The code '{text[:LONGEST].strip()}' is mistyped, or it needs a mod that is not loaded.")


def _seat_choices(number: int, seat: Seat, usual: Seat) -> Iterator[_Entry]:
    if seat.squad != Seat().squad:
        yield _Entry("squad", seat.squad, number)
    if seat.doctrine != usual.doctrine:
        yield _Entry("doctrine", str(seat.doctrine), number)
    if seat.team != usual.team:
        yield _Entry("team", str(seat.team), number)
    if seat.models != usual.models:
        yield from (_Entry("model", unit, number, place) for place, unit in enumerate(seat.models))


def _all_choices(content: Content) -> Iterator[_Entry]:
    root = content.definitions
    yield from (_Entry("expedition", key) for key in root.expeditions)
    yield from (_Entry("depth", str(depth.level)) for depth in root.depths.values())
    yield from (_Entry("scenario", key) for key in content.scenarios)
    yield from (_Entry("hulk", key) for key in root.hulks)
    yield _Entry("brood", PERSON)
    for rules, (key, kind) in product(RULE_SETS.values(), (TABLES | {"option": "options"}).items()):
        yield from (_Entry(key, value) for value in content.table(rules, kind))
    marines = [key for key, unit in root.units.items() if unit.kind == "marine"]
    for seat in range(MOST_PLAYERS):
        yield _Entry("players", str(seat + 1))
        yield from (_Entry("squad", key, seat) for key in root.squads)
        yield from (_Entry("doctrine", key, seat) for key in root.doctrines)
        yield from (_Entry("team", str(team), seat) for team in range(MOST_PLAYERS + 1))
        yield from (_Entry("model", unit, seat, place) for unit in marines for place in range(LARGEST_SQUAD))


def _meaning(seed: int, choices: Iterable[_Entry]) -> Setup | SharedExpedition:
    given: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
    for choice in choices:
        given[choice.key, choice.seat].append(choice.value)

    def one(key: str, usual: str = "", seat: int = 0) -> str:
        return next(iter(given[key, seat]), usual)

    if plan := one("expedition"):
        return SharedExpedition(plan, seed, int(one("depth", "0")))
    seats = tuple(
        Seat(
            one("squad", Seat().squad, seat),
            tuple(given["model", seat]),
            doctrine=one("doctrine", seat=seat) or None,
            team=int(team) if (team := one("team", seat=seat)) else None,
        )
        for seat in range(int(one("players", "1")))
    )
    usual = Setup()
    return Setup(
        seats,
        one("scenario", usual.scenario),
        tuple(given["option", 0]),
        one("enemies", usual.enemies),
        one("difficulty", usual.difficulty),
        seed,
        one("hulk", usual.hulk),
        one("brood", usual.brood),
    )


def _code(seed: int, choices: Iterable[_Entry]) -> str:
    """Gives nothing for a seed of more than 75 bits."""
    choices, length = list(choices), -(-seed.bit_length() // 5)
    if length >= NEGATIVE:
        return ""
    parts = [
        ALPHABET[length + NEGATIVE * (seed < 0)],
        _letters(abs(seed), length),
        *(_hashed(choice, CHOICE_LETTERS) for choice in choices),
        _hashed([seed, *(part for choice in choices for part in choice)], CHECK_LETTERS),
    ]
    return "-".join(_cut("".join(parts), GROUP))


def _hashed(parts: Iterable[object], length: int) -> str:
    return _letters(int.from_bytes(sha256(" ".join(map(str, parts)).encode()).digest()), length)


def _letters(number: int, length: int) -> str:
    return "".join(ALPHABET[number >> 5 * place & 31] for place in range(length))


def _number(letters: str) -> int:
    return sum(ALPHABET.index(letter) << 5 * place for place, letter in enumerate(letters))


def _cut(text: str, size: int) -> list[str]:
    return [text[start : start + size] for start in range(0, len(text), size)]
