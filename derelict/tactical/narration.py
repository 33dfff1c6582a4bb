"""Events as lines for a log."""

from derelict.core import Event, faces
from derelict.script import counted
from derelict.script.narration import called, narrate_shared
from derelict.tactical import ending
from derelict.tactical.table import View
from derelict.tactical.table import events as on

SECRET_OR_ONE_SIDED = (on.CardDrawn, on.CardDiscarded, on.CommandChanged, on.HonorEarned, on.GameEnded)


def narrate(event: Event, view: View) -> str | None:
    """The line for an event, given the view before it. Steps and bookkeeping have none."""
    if view.rulebook.keeps_secrets and isinstance(event, SECRET_OR_ONE_SIDED):
        return _for_both_sides(event, view)
    lines = (_of_pieces, _of_dice, _of_cards, _of_the_game, narrate_shared)
    return next(filter(None, (line(event, view) for line in lines)), None)


def _for_both_sides(event: Event, view: View) -> str | None:
    """Tells no secret, and calls neither side "you"."""
    match event:
        case on.CardPlayed(side, card):
            return f"{_does(side, 'play')} {view.rulebook.content.cards[card].name}"
        case on.CardDrawn(side):
            return f"{_does(side, 'draw')} a card"
        case on.CardDiscarded(side):
            return f"{_does(side, 'discard')} a card"
        case on.CommandChanged(cause="drawn"):
            return "The marines draw a command counter"
        case on.CommandChanged(_, spent, "spent"):
            return f"The marines spend {counted(spent - view.command_spent, 'command point')}"
        case on.HonorEarned(reason, points):
            return f"The marines {'earn' if points > 0 else 'lose'} {abs(points)} honor: {reason}"
        case on.GameEnded(outcome):
            return f"The game ends in {ending.verdict(view, outcome)} for the marines"
    return None


def _does(side: str, verb: str) -> str:
    return f"The marines {verb}" if side == "marines" else f"The brood {verb}s"


def _of_pieces(event: Event, view: View) -> str | None:
    match event:
        case on.ModelPlaced(model) if model.unit != view.rulebook.enemies.common:
            return f"{model.name} {'is set down' if view.unit(model).kind == 'machine' else 'appears'}"
        case on.Killed(model):
            return f"{model.name} {'is destroyed' if view.unit(model).kind == 'machine' else 'dies'}"
        case on.Departed(model):
            return f"{model.name} leaves the hulk"
        case on.Fell(model):
            return f"{model.name} falls"
        case on.Reloaded(model):
            return f"{model.name} reloads"
        case on.PsiSpent(model, points):
            return f"{model.name} spends {counted(points, 'psi point')}"
        case on.Burst(model):
            return f"{model.name}'s weapon bursts"
        case on.BlipFlipped(_, value):
            return f"A blip converts: {counted(value, 'point')}"
        case on.BlipDestroyed(_, value):
            return f"A blip of {value} is destroyed"
        case on.BlipInspected(_, value):
            return f"A blip is inspected: {counted(value, 'point')}"
        case on.BlipsWasted(points):
            return f"The brood loses {counted(points, 'point')} that it cannot place"
        case on.ObjectMoved(thing) if thing.holder:
            return f"{called(view, thing.holder)} takes the {view.name_of(thing).lower()}"
        case on.ObjectMoved(thing):
            return f"The {view.name_of(thing).lower()} falls to the floor"
        case on.Flamed():
            return "A section burns"
        case on.WardRaised():
            return "A barrier rises"
        case on.HoleOpened():
            return "A hole opens in the floor"
    return None


def _of_dice(event: Event, view: View) -> str | None:
    match event:
        case on.Struck():
            verb = {"shot": "shoots", "melee": "assaults"}.get(event.kind, "strikes")
            result = f"{faces(event.attack)}, needing {event.needs}, {'a hit' if event.hits else 'no hit'}"
            return f"{event.attacker_name} {verb} {event.defender_name}: {result}"
        case on.Assaulted():
            dice = f"{faces(event.attack)} against {faces(event.defense)}"
            scores = "{} to {}".format(*event.scores)
            return f"{event.attacker_name} assaults {event.defender_name}: {dice}, {scores}"
        case on.Rerolled(name, cause, was, now):
            verb = "parries" if cause == "parry" else "is on guard"
            return f"{called(view, name)} {verb}: {was} becomes {now}"
        case on.SaveRolled(model, die, needs):
            return f"{model.name} {'saves' if die >= needs else 'fails to save'}: {die}, needing {needs}"
    return None


def _of_cards(event: Event, view: View) -> str | None:
    known = view.rulebook.content.cards
    match event:
        case on.CardDrawn("marines", card):
            return f"You draw {known[card].name}"
        case on.CardDiscarded(side, card):
            verb = "play" if isinstance(event, on.CardPlayed) else "discard"
            doing = f"You {verb}" if side == "marines" else f"The brood {verb}s"
            return f"{doing} {known[card].name}"
        case on.CardSettled(card, True):
            return f"{known[card].name} is cancelled"
    return None


def _of_the_game(event: Event, view: View) -> str | None:
    match event:
        case on.StageBegan("opening", number):
            return f"Round {number}: the marines' turn"
        case on.StageBegan("enemy_opening"):
            return "The brood's turn"
        case on.SeatDone(seat):
            return f"Player {seat + 1} is done"
        case on.SeatChanged(player) if player != view.player:
            return f"Player {player + 1} goes on"
        case on.CommandChanged(points, _, "drawn"):
            return f"The command counter is a {points}"
        case on.CommandChanged(points, _, cause) if cause != "lapsed" and points != view.command:
            verb = {"spent": "spend", "gained": "gain", "lost": "lose"}[cause]
            return f"You {verb} {counted(abs(points - view.command), 'command point')}"
        case on.HonorEarned(reason, points):
            return f"You {'earn' if points > 0 else 'lose'} {abs(points)} honor: {reason}"
        case on.GameEnded(outcome):
            return f"The game ends in {ending.verdict(view, outcome)}"
    return None
