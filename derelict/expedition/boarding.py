"""Starting a game with the party's own marines, and reading what came of it."""

from collections import Counter

from derelict.core import Seat
from derelict.core.rulebook import ModInfo
from derelict.crawl import ending, starting, tokens
from derelict.crawl.table import Model, Rulebook, State, View, squad_id, variant_paths
from derelict.crawl.table.pieces import Leaving
from derelict.expedition import chart, outfitting, rewards, roster
from derelict.expedition.definitions.content import Definitions
from derelict.expedition.outfitting import KindAndId
from derelict.expedition.state import (
    GEAR_SLOTS,
    Debrief,
    ExpeditionState,
    Fallen,
    Fate,
    Marine,
    MarineReport,
    Player,
    Wreck,
)

FATES: dict[Leaving | None, Fate] = {
    "exit": "out",
    "airlock": "out",
    "withdrawal": "withdrew",
    "staying": "picked_up",
    None: "picked_up",
}


def _set_by_the_chart(content: Definitions, state: ExpeditionState, wreck: Wreck) -> list[KindAndId]:
    dangers = [("dangers", wreck.danger)] if wreck.danger else []
    return [
        ("expeditions", state.plan),
        *dangers,
        *(("depths", key) for key in content.depths_to(state.depth)),
    ]


def patch_paths(content: Definitions, state: ExpeditionState, wreck: Wreck) -> list[tuple[str, ...]]:
    """Lists all whose patches make a wreck's content, in the order that they are laid."""
    return [*variant_paths(chart.setup_of(content, wreck)), *_set_by_the_chart(content, state, wreck)]


def set_up(content: Definitions, state: ExpeditionState, mods: tuple[ModInfo, ...] = ()) -> State:
    """The game of the wreck that the party has come to. `content` is that wreck's own."""
    wreck, going = state.last_wreck, marines_aboard(state)
    seats = tuple(
        Seat(
            player.squad,
            tuple(one.unit for one in player.going),
            tuple(one.name for one in player.going),
            player.doctrine,
            ask=player.ask,
        )
        for player in state.players
    )
    gained = [
        *(("relics", key) for key in state.relics),
        *(("adaptations", key) for key in state.adaptations),
    ]
    rulebook = outfitting.with_kit(
        Rulebook(content, chart.setup_of(content, wreck, seats, state.options), content.tiles, mods),
        [key for marine in going.values() for key in marine.perks],
        [key for marine in going.values() for key in marine.gear],
        [*_set_by_the_chart(content, state, wreck), *gained],
    )
    if not chart.has_way_back(content, wreck):
        rulebook = outfitting.without_withdrawal(rulebook)
    game = starting.set_up(rulebook, wreck.seed)
    # An option may leave some of a squad behind.
    for name, marine in going.items():
        if model := game.models.get(name):
            game.put_model(model.with_hits(max(1, model.hits - marine.wounds)))
            outfitting.outfit(game, content, name, marine.perks, marine.gear)
    game.come_to_rest()
    return game


def marines_aboard(state: ExpeditionState) -> dict[str, Marine]:
    """The marines on the boarding, by the ids of their models."""
    return {
        starting.marine_id(seat, place): marine
        for seat, player in enumerate(state.players)
        for place, marine in enumerate(player.going)
    }


def debrief(content: Definitions, state: ExpeditionState, view: View) -> Debrief:
    """Bring the result of a finished game home: wounds, deaths, experience, gear, honor and the prize."""
    assert view.outcome is not None
    wreck, going = state.last_wreck, marines_aboard(state)
    home = [*view.departed, *(view.marines() if view.outcome == "victory" else ())]
    everyone = {model.id: model for model in (*view.fallen, *view.models.values(), *view.departed)}
    alive = {model.id: model for model in home if model.is_marine}
    report = Debrief(wreck=wreck.id, outcome=view.outcome, rounds=view.round, marines=[], honor=[])
    for seat, player in enumerate(state.players):
        went = {
            name: marine for name, marine in going.items() if marine in player.marines and name in everyone
        }
        for marine in (one for one in player.marines if one not in went.values()):
            marine.wounds = 0
        for name, marine in went.items():
            if name in alive:
                report.marines.append(_come_home(content, state, view, seat, marine, everyone[name]))
            else:
                report.marines.append(_bury(state, seat, marine, everyone[name]))
        found = (model for name, model in alive.items() if name not in going and model.side == seat)
        report.marines += [one for model in found if (one := _take_on(content, state, view, player, model))]
        report.honor.append(_honor_by_reason(view, seat))
        rewards.earn(player, view.squads[seat].total)
    report.news += _relics_carried_out(content, state, view, list(alive.values()))
    if view.outcome == "victory" and (prize := rewards.describe(content, wreck.prize)):
        report.news.append(f"The prize: {', '.join(prize)}")
        report.news += rewards.give(content, state, wreck.prize, state.chance("prize"))
    return report


def _honor_by_reason(view: View, seat: int) -> list[tuple[str, int]]:
    totals: Counter[str] = Counter()
    for reason, points in ending.honor_entries(view, view.squads[seat]):
        totals[reason] += points
    return list(totals.items())


def _bury(state: ExpeditionState, seat: int, marine: Marine, model: Model) -> MarineReport:
    marine.kills += model.kills
    marine.gear = []
    state.players[seat].marines.remove(marine)
    wreck = state.last_wreck
    state.memorial.append(Fallen(marine=marine, seat=seat, leg=wreck.leg, wreck=wreck.name))
    return MarineReport(marine=marine.model_copy(deep=True), seat=seat, fate="dead", kills=model.kills)


def _come_home(
    content: Definitions, state: ExpeditionState, view: View, seat: int, marine: Marine, model: Model
) -> MarineReport:
    worth, rank = content.expeditions[state.plan].experience, roster.rank_of(content, state, marine)
    counts = any(part.done for part in ending.progress(view))
    earned = worth.kill * model.kills + worth.objective * view.objectives_done + worth.boarding * counts
    marine.kills += model.kills
    marine.objectives += view.objectives_done
    marine.boardings += counts
    marine.experience += earned
    _keep_wounds_and_gear(view, state.players[seat], marine, model)
    roster.offer_perks(content, state, marine)
    return MarineReport(
        marine=marine.model_copy(deep=True),
        seat=seat,
        fate=FATES[model.left_by],
        kills=model.kills,
        experience=earned,
        is_promoted=roster.rank_of(content, state, marine) > rank,
    )


def _keep_wounds_and_gear(view: View, player: Player, marine: Marine, model: Model) -> None:
    marine.wounds = max(0, model.profile.hits - model.hits)
    marine.gear = []
    for token in tokens.held_by(view, model.id):
        if key := outfitting.own_id("gear", token.encounter):
            has_room = len(marine.gear) < GEAR_SLOTS and key not in marine.gear
            (marine.gear if has_room else player.stash).append(key)


def _take_on(
    content: Definitions, state: ExpeditionState, view: View, player: Player, model: Model
) -> MarineReport | None:
    """A survivor who got out joins the player who found him, and goes by his last name."""
    if (unit := content.units.get(model.unit)) is None:
        return None
    called = "" if model.name == unit.name else model.name.rpartition(" ")[2]
    if (marine := roster.enlist(content, state, player, model.unit, called)) is None:
        return None
    marine.kills = model.kills
    _keep_wounds_and_gear(view, player, marine, model)
    return MarineReport(
        marine=marine.model_copy(deep=True), seat=model.side, fate="joined", kills=model.kills
    )


def _relics_carried_out(
    content: Definitions, state: ExpeditionState, view: View, home: list[Model]
) -> list[str]:
    holders = {*(model.id for model in home), *(squad_id(model.side) for model in home)}
    sources, stream = content.expeditions[state.plan].relics_from, state.chance("relics")
    carried = [one for one in view.tokens.values() if one.holder in holders and one.encounter in sources]
    # However many players there are, a boarding brings one at most.
    return rewards.find_relic(content, state, stream) if carried else []
