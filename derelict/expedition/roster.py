"""Marines: joining, wounds, ranks and perks."""

from collections import Counter

from derelict.core import Stream
from derelict.core.setup import Outcome
from derelict.expedition.definitions.content import Definitions
from derelict.expedition.state import MOST_GOING, MOST_MARINES, ExpeditionState, Marine, Player

PERKS_OFFERED = 2
FACES = 1 << 30
FEWEST_MARINES = 3


def new_player(
    content: Definitions, state: ExpeditionState, squad: str, doctrine: str | None = None
) -> Player:
    """Seat a player, with his squad's usual line-up."""
    definition = content.squads[squad]
    player = Player(
        squad=squad, doctrine=doctrine or definition.doctrine, honor=content.expeditions[state.plan].honor
    )
    state.players.append(player)
    for unit in definition.models:
        enlist(content, state, player, unit)
    return player


def enlist(
    content: Definitions, state: ExpeditionState, player: Player, unit: str, called: str = ""
) -> Marine | None:
    """Add a marine to a player's roster, if it has room. He is `called` so, if that name is free."""
    if len(player.marines) >= MOST_MARINES:
        return None
    state.serial += 1
    stream = Stream.named(state.seed, f"marine {state.serial}")
    used = {marine.name for one in (*state.players, *state.away) for marine in one.marines}
    used |= {fallen.marine.name for fallen in state.memorial}
    own = content.squads[player.squad].names
    any_names = [name for squad in content.squads.values() for name in squad.names]
    unused = [name for name in own if name not in used] or [name for name in any_names if name not in used]
    marine = Marine(
        id=f"m{state.serial}",
        name=stream.choice(unused) if unused else f"{content.units[unit].name} {state.serial}",
        unit=unit,
        face=stream.below(FACES),
        joined=len(state.route),
        is_going=len(player.going) < MOST_GOING,
    )
    if called and called not in used:
        marine.name = called
    player.marines.append(marine)
    return marine


def raw_recruits(content: Definitions, state: ExpeditionState, player: Player, outcome: Outcome) -> list[str]:
    """Lists the units that a player is sent for nothing after a boarding.

    After a withdrawal they fill his squad's empty places, its leader's first, so that falling back leaves a
    real chance. Otherwise they only make up a very small squad.
    """
    line_up = content.squads[player.squad].models
    if outcome == "withdrawal":
        missing = (Counter(line_up) - Counter(one.unit for one in player.marines)).elements()
        places = max(0, len(line_up) - len(player.marines))
        return sorted(missing, key=lambda unit: -content.units[unit].command)[:places]
    usual = next(iter(content.expeditions[state.plan].store.recruits), line_up[0])
    return [usual] * (FEWEST_MARINES - len(player.marines))


def find(state: ExpeditionState, marine: str) -> tuple[Player, Marine]:
    return next((player, one) for player in state.players for one in player.marines if one.id == marine)


def hits_left(content: Definitions, marine: Marine) -> int:
    return max(1, content.units[marine.unit].hits - marine.wounds)


def rank_name(content: Definitions, state: ExpeditionState, marine: Marine) -> str:
    """Gives the name of a marine's rank, or nothing if he has none."""
    rank = rank_of(content, state, marine)
    return content.expeditions[state.plan].ranks[rank - 1].name if rank else ""


def rank_of(content: Definitions, state: ExpeditionState, marine: Marine) -> int:
    """How many ranks a marine has earned."""
    return sum(marine.experience >= rank.experience for rank in content.expeditions[state.plan].ranks)


def offer_perks(content: Definitions, state: ExpeditionState, marine: Marine) -> None:
    """Draw two perks for a marine who has a rank with none. Two different marines seldom get the same."""
    rank = len(marine.perks) + 1
    if marine.perk_offer or rank > rank_of(content, state, marine):
        return
    open_to_him = [
        key
        for key, perk in content.perks.items()
        if key not in marine.perks and perk.rank <= rank and marine.unit in (perk.only_for or [marine.unit])
    ]
    marine.perk_offer = list(
        Stream.named(state.seed, f"perks {marine.id} {rank}").shuffled(open_to_him)[:PERKS_OFFERED]
    )


def fill_the_squad(player: Player) -> None:
    """Send those who sat the last leg out in the places that are free."""
    for marine in player.marines:
        marine.is_going |= len(player.going) < MOST_GOING
