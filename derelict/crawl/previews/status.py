"""How the mission stands, and what there is to know about a piece."""

from typing import NamedTuple

from derelict.core import Barrier
from derelict.crawl.combat import fighters
from derelict.crawl.definitions.encounters import Encounter
from derelict.crawl.definitions.forces import Weapon
from derelict.crawl.definitions.tiles import Tile
from derelict.crawl.table import Arm, Model, Piece, Token, View, squad_id
from derelict.crawl.table.values import defense_of, melee_of, move_of
from derelict.crawl.texts import weapon_terms
from derelict.crawl.words.conditions import SectionIs
from derelict.crawl.words.models import Leave, withdraws
from derelict.script import GAME, Counter
from derelict.script.knowledge import is_hidden


class ShownCounter(NamedTuple):
    """A counter that is shown to the players."""

    label: str
    value: int
    is_deadline: bool


class CarriedItem(NamedTuple):
    """An item, with the model or squad that carries it."""

    holder: str
    """This is empty for the only squad."""
    seat: int
    token: Token


def shown_counters(view: View) -> list[ShownCounter]:
    """The counters that players are shown: the game's, then the pieces'."""
    found = []
    for key, value in view.counters.items():
        owner, _, name = key.partition(".")
        counter = _counters_of(view, owner).get(name)
        if counter and counter.label and value > 0:
            piece = view.piece(owner)
            squads = [_squad_name(view, one.seat) for one in view.squads if one.id == owner]
            label = ": ".join(filter(None, [*([view.name_of(piece)] if piece else squads), counter.label]))
            found.append((owner != GAME, ShownCounter(label, value, counter.deadline)))
    return [tally for _, tally in sorted(found, key=lambda one: one[0])]


def _squad_name(view: View, seat: int) -> str:
    return f"Player {seat + 1}" if len(view.squads) > 1 else ""


def _counters_of(view: View, owner: str) -> dict[str, Counter]:
    rulebook, piece = view.rulebook, view.tokens.get(owner) or view.models.get(owner)
    counters = dict(rulebook.counters)
    if isinstance(piece, Model):
        counters |= rulebook.content.units[piece.unit].counters
    if piece and piece.encounter:
        counters |= rulebook.content.encounters[piece.encounter].counters
    if piece is None and (seat := view.seat_of(owner)) is not None and owner == squad_id(seat):
        counters |= rulebook.squad_counters(seat)
    return counters


def carried_items(view: View) -> list[CarriedItem]:
    """Who carries what."""
    names = {squad.id: _squad_name(view, squad.seat) for squad in view.squads}
    names |= {model.id: model.name for model in (*view.models.values(), *view.departed)}
    return [
        CarriedItem(names[token.holder], seat, token)
        for token in view.tokens.values()
        if token.holder in names and token.encounter and (seat := view.seat_of(token.holder)) is not None
    ]


def other_ways_out(view: View) -> list[tuple[int, str]]:
    """Lists each known token or section by which a marine can leave, such as an airlock, with its name."""
    tiles = view.rulebook.content.tiles
    places: list[tuple[int, str, Encounter | Tile]] = [
        (at, f"encounters.{token.encounter}", encounter) for at, token, encounter in view.face_up()
    ]
    places += [
        (one.centre, f"tiles.{one.tile}", tile)
        for one in view.hulk.sections
        if (tile := tiles.get(one.tile)) and tile.actions
    ]
    return [
        (at, place.name or "Way out")
        for at, path, place in places
        if any(
            isinstance(effect, Leave) and not is_hidden(view, f"{path}.actions.{name}")
            for name, action in place.actions.items()
            for effect in action.do
        )
    ]


def ways_back(view: View) -> list[int]:
    """Lists a square in each section from which a rule of the whole game lets a marine withdraw."""
    actions = [
        one for rules in view.rulebook.variants.values() for one in rules.actions.values() if withdraws(one)
    ]
    places = {
        name for action in actions for one in action.if_ if isinstance(one, SectionIs) for name in one.any_of
    }
    return [one.centre for one in view.hulk.sections if one.tile in places or one.kind in places]


def piece_at(view: View, square: int) -> Piece | None:
    """What is meant by pointing at a square."""
    if square in view.standing:
        return view.models[view.standing[square]]
    blips = (blip for blip in view.blips.values() if blip.square == square)
    tokens = (token for token in view.tokens.values() if token.at == square)
    door = view.barriers.get(square)
    shut = door if door and not door.open else None
    return shut or next(tokens, None) or next(blips, None) or door


def facts(view: View, piece: Piece) -> list[str]:
    """A piece's numbers and state, a line for each."""
    if isinstance(piece, Model):
        return _model_facts(view, piece)
    if isinstance(piece, Barrier):
        state = ["Open"] if piece.open else []
        state += ["Break it to lay a tile beyond. Enemies can squeeze in."] * (piece.kind == "weak_wall")
        return [*state, f"Defense {fighters.defender(view, piece).dice} · Hits {piece.hits}"]
    if not isinstance(piece, Token):
        return ["Unknown enemies. It flips when a marine sees it."]
    if piece.encounter is None:
        return ["It flips when a marine steps into its section."]
    body = view.encounter(piece).body
    lines = [f"Hits left: {piece.hits}"] if body and piece.hits != body.hits else []
    if piece.waiting:
        lines.append("It waits until its section is entered.")
    return lines if piece.switched_on else [*lines, "Switched off"]


def _model_facts(view: View, model: Model) -> list[str]:
    lines = [
        f"Hits {model.hits}/{model.profile.hits} · Move {move_of(view, model)}",
        f"Defense {defense_of(view, model)} · Melee {melee_of(view, model)}",
        *(_arm_line(arm, view.weapon(arm)) for arm in model.arms),
    ]
    counts = (("Overwatch", model.overwatch), ("Guard", model.guard), ("Kills", model.kills))
    if marks := [f"{name} {count}" for name, count in counts if count]:
        lines.append(" · ".join(marks))
    return [*lines, "Asleep"] if model.asleep else lines


def _arm_line(arm: Arm, weapon: Weapon) -> str:
    return f"{weapon.name}: {weapon_terms(weapon, arm.shots)}" + ", jammed" * arm.jammed
