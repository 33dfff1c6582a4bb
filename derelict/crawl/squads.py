"""What a squad earns and spends: command points, honor and kills."""

from derelict.crawl.table import Honor, State
from derelict.crawl.table.events import CommandChanged, HonorEarned, SquadChanged
from derelict.crawl.table.values import command_limit


def earn_command(state: State, seat: int, points: int, *, over_limit: bool = False) -> None:
    squad = state.squads[seat]
    if not over_limit:
        points = min(points, command_limit(state, seat) - squad.command)
    if points > 0:
        state.emit(CommandChanged(squad._replace(command=squad.command + points), points))


def spend_command(state: State, seat: int, points: int) -> None:
    squad = state.squads[seat]
    if points := min(points, squad.command):
        state.emit(CommandChanged(squad._replace(command=squad.command - points), -points))


def earn_honor(state: State, seat: int, points: int, reason: str) -> None:
    """Honor can be lost too, but not below none."""
    squad = state.squads[seat]
    if points := max(points, -squad.total):
        state.emit(HonorEarned(squad._replace(honor=(*squad.honor, Honor(reason, points)))))


def count_kill(state: State, seat: int) -> None:
    squad = state.squads[seat]
    state.emit(SquadChanged(squad._replace(kills=squad.kills + 1)))
