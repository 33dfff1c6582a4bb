"""Events as lines for a log."""

from derelict.core import Event, faces
from derelict.crawl import ending
from derelict.crawl.table import View
from derelict.crawl.table import events as on
from derelict.script import counted, spaced
from derelict.script.narration import called, narrate_shared


def narrate(event: Event, view: View) -> str | None:
    """The line for an event, given the view before it. Steps and bookkeeping have none."""
    return (
        _of_models(event, view)
        or _of_things(event, view)
        or _of_dice(event, view)
        or _of_the_game(event, view)
        or narrate_shared(event, view)
    )


def _player(seat: int) -> str:
    return f"Player {seat + 1}"


def _of_models(event: Event, view: View) -> str | None:
    match event:
        case on.ModelPlaced(model) if model.blip is None:
            return f"{model.name} {'joins the squad' if model.side >= 0 else 'appears'}"
        case on.Woke(model):
            return f"{model.name} wakes"
        case on.Escaped(model):
            return f"{model.name} gets away"
        case on.StatusGiven(model, _, status):
            return f"{called(view, model)} is {view.rulebook.content.statuses[status].name.lower()}"
        case on.StatusEnded(model, _, status):
            return f"{called(view, model)} is no longer {view.rulebook.content.statuses[status].name.lower()}"
        case on.Killed(model):
            return f"{model.name} {'is destroyed' if model.profile.kind == 'machine' else 'dies'}"
        case on.Departed(model) if model.left_by != "staying":
            return f"{model.name} leaves the hulk"
        case on.Focused(name):
            return f"{called(view, name)} focuses"
    return None


def _of_things(event: Event, view: View) -> str | None:
    match event:
        case on.BlipFlipped(_, value):
            return f"A blip flips: {counted(value, 'point') if value else 'their leader'}"
        case on.BlipReturned():
            return "A blip returns to the pool"
        case on.TokenFlipped(token):
            return f"Found: {view.name_of(token)}"
        case on.ItemGiven(token, by, to):
            return f"{called(view, by)} hands over to {_player(view.models[to].side)}: {view.name_of(token)}"
        case on.TokenTaken(token) if token.holder in view.models and view.models[token.holder].side < 0:
            return f"{called(view, token.holder)} takes: {view.name_of(token)}"
        case on.TokenTaken(token):
            return f"Taken: {view.name_of(token)}"
        case on.TokenSwitched(token):
            return f"{view.name_of(token)} is switched {'on' if token.switched_on else 'off'}"
        case on.TokenRemoved(piece, True):
            return f"{view.name_of(piece)} is destroyed"
        case on.SectionLaid(section) if section.kind in ("link", "dead_end", "service_way"):
            return f"A {spaced(section.kind)} is laid"
        case on.MarkerTaken(marker):
            return f"The hulk reaches an {marker.kind}"
        case on.Ignited():
            return "A section burns"
        case on.Warned([*_, warning]):
            return f"Warning: {warning.label}, on {counted(len(warning.marked), 'marked square')}"
        case on.WarningStopped(_, label):
            return f"{label} is stopped"
        case on.WarningLanded(_, label):
            return f"{label} lands"
    return None


def _of_dice(event: Event, view: View) -> str | None:
    match event:
        case on.Contested():
            verb = "shoots" if event.kind == "shot" else "attacks"
            result = counted(event.hits, "hit") if event.hits else "no hit"
            back = f", {event.hits_back} back" if event.hits_back else ""
            dice = f"{faces(event.attack)} against {faces(event.defense) or 'nothing'}"
            return f"{event.attacker_name} {verb} {event.defender_name}: {dice}, {result}{back}"
        case on.Rolled("threat", _, dice):
            verdict = "gives way" if sum(dice) < view.stock.pool else "holds"
            return f"Threat roll: {faces(dice)} against a pool of {view.stock.pool}, which {verdict}"
        case on.Rolled("unjam", title, dice):
            return f"{title} works on the jam: {faces(dice)}"
    return None


def _of_the_game(event: Event, view: View) -> str | None:
    match event:
        case on.StageBegan("opening", number) if view.rulebook.shared_turn:
            return f"Round {number}: everyone's turn" if view.stage != "opening" else None
        case on.SeatDone(seat):
            return f"{_player(seat)} is done"
        case on.PointGiven(giver, taker):
            return f"{_player(giver.seat)} hands a command point to {_player(taker.seat)}"
        case on.StageBegan("opening", number, _, player):
            return f"Round {number}: {_player(player)}'s turn"
        case on.StageBegan("enemy_opening"):
            return "The enemy's turn"
        case on.CommandChanged(squad, points):
            amount = counted(abs(points), "command point")
            return f"{_player(squad.seat)} {'earns' if points > 0 else 'spends'} {amount}"
        case on.HonorEarned(squad):
            reason, points = ending.honor_entries(view, squad)[-1]
            return f"{_player(squad.seat)} {'earns' if points > 0 else 'loses'} {abs(points)} honor: {reason}"
        case on.ThreatRose(stock):
            return f"Threat rises to {stock.pool}"
        case on.PoolReleased(blips):
            return f"The pool breaks loose: {counted(blips, 'blip')}"
    return None
