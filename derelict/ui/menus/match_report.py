"""The two games of a match, compared. By the second, seat 0 leads the marines, and seat 1 led them first."""

from derelict.script import counted
from derelict.session import match
from derelict.session.game import Game
from derelict.ui.art.palette import OBJECTIVE, TEXT
from derelict.ui.kit.page import Passage, heading
from derelict.ui.names import own_name

LEADERS = 1, 0


def match_verdict(game: Game) -> str:
    """Say who has won the match, if this game ends one."""
    if (first := game.setup.first_game) is None:
        return ""
    better, reason = match.winner(first, match.result_of(game))
    if better is None:
        return "The match is drawn."
    return f"{_leader(better)} wins the match, by {reason}."


def match_passages(game: Game) -> list[Passage]:
    if (first := game.setup.first_game) is None:
        return []
    results = first, match.result_of(game)
    better, passages = match.winner(*results)[0], [heading("The match: with the marines")]
    for number, (outcome, alive, kills, rounds) in enumerate(results):
        line = f"{_leader(number)}: {outcome} in round {rounds}, {alive} alive, {counted(kills, 'kill')}"
        passages.append(Passage(line, 16, *((OBJECTIVE, "trophy") if number == better else (TEXT, "flag"))))
    return [*passages, heading("This game")]


def _leader(game: int) -> str:
    """A number would be no use, since the players have changed seats."""
    return own_name(LEADERS[game]) or f"The {('first', 'second')[game]} game’s marine player"
