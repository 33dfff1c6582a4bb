"""What each side brings to a contest."""

from typing import NamedTuple

from derelict.core import MOST_DICE, NOBODY, Barrier, range_between
from derelict.core.sight import crossed
from derelict.crawl.table import Model, Token, View
from derelict.crawl.table.values import defense_of, melee_of, value_for
from derelict.script import Value

DOOR_HITS = 2
DEAD_END_DEFENSE = DEAD_END_HITS = 3
SIDE_WALLS = ("wall", "weak_wall")
BODILESS_DEFENSE = 1
"""The dice with which a token that has no body defends against fire."""

Victim = Model | Token | Barrier


class Attacker(NamedTuple):
    """The dice and rerolls of whoever or whatever attacks in a contest."""

    id: str | None
    name: str
    dice: int
    side: int = NOBODY
    """Who is credited with the kills."""
    reroll: bool = False
    may_jam: bool = False
    hits: int = 0
    """What a defender in melee could take from it."""
    weapon: str | None = None


class Defender(NamedTuple):
    """The dice, hits and rerolls of one piece that is attacked in a contest."""

    id: str
    name: str
    at: int
    dice: int
    hits: int
    reroll: bool = False
    hits_back: bool = False
    extra_hits: int = 0
    """What an attack that wins scores on top."""


def shooter(view: View, model: Model, weapon_id: str, *, is_repeat: bool) -> Attacker:
    weapon = view.rulebook.content.weapons[weapon_id]
    reroll = "reroll" in weapon.traits or value_for(view, model, "shot_rerolls") > 0
    may_jam = "unreliable" in weapon.traits or (is_repeat and "rapid_fire" in weapon.traits)
    dice = value_for(view, model, "shot_dice", weapon.dice)
    return Attacker(model.id, model.name, dice, model.side, reroll, may_jam, weapon=weapon_id)


def melee_attacker(view: View, model: Model) -> Attacker:
    dice = min(MOST_DICE, melee_of(view, model) + (model.guard > 0))
    return Attacker(
        model.id, model.name, dice, model.side, value_for(view, model, "melee_rerolls") > 0, hits=model.hits
    )


def defender(view: View, victim: Victim) -> Defender:
    """A piece's plain defense, as against a hazard."""
    assert victim.at is not None
    if isinstance(victim, Model):
        reroll = value_for(view, victim, "defense_rerolls") > 0
        return Defender(victim.id, victim.name, victim.at, defense_of(view, victim), victim.hits, reroll)
    if isinstance(victim, Token):
        body = view.encounter(victim).body
        dice = body.defense if body else BODILESS_DEFENSE
    elif victim.kind in SIDE_WALLS:
        dice = view.rulebook.wall.defense
    else:
        dice = victim.hits if victim.kind == "door" else DEAD_END_DEFENSE
    return Defender(victim.id, view.name_of(victim), victim.at, dice, max(1, victim.hits))


def under_fire(view: View, victim: Victim, origin: int, by: Model | None, *, blast: bool) -> Defender:
    plain = defender(view, victim)
    line = crossed(origin, plain.at) if view.bodies() else []
    cover = [body.cover for at, _, body in view.bodies() if at in line and range_between(origin, at) > 1]
    extra = _extra_hits(view, victim, by)
    if blast and isinstance(victim, Barrier) and victim.kind in SIDE_WALLS:
        extra += view.rulebook.wall.blast_hits
    return plain._replace(dice=min(MOST_DICE, plain.dice + max(cover, default=0)), extra_hits=extra)


def in_melee(view: View, victim: Victim, by: Model | None) -> Defender:
    if isinstance(victim, Model):
        melee = 0 if victim.asleep else melee_of(view, victim)
        dice = min(MOST_DICE, (melee or defense_of(view, victim)) + (victim.guard > 0))
        rerolls = value_for(view, victim, "defense_rerolls") or value_for(view, victim, "melee_rerolls")
        return Defender(victim.id, victim.name, victim.at, dice, victim.hits, rerolls > 0, melee > 0)
    extra = _extra_hits(view, victim, by)
    if isinstance(victim, Barrier) and victim.kind == "door":
        extra += 1
    elif isinstance(victim, Barrier) and victim.kind in SIDE_WALLS:
        extra += view.rulebook.wall.melee_hits
    return defender(view, victim)._replace(extra_hits=extra)


def _extra_hits(view: View, victim: Victim, by: Model | None) -> int:
    if by is None or isinstance(victim, Model):
        return 0
    name: Value = "hits_on_barricades"
    if isinstance(victim, Barrier):
        name = "hits_on_doors" if victim.kind == "door" else "hits_on_walls"
    elif not (body := view.encounter(victim).body) or "movement" not in body.blocks:
        return 0
    return value_for(view, by, name)
