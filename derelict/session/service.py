"""The service record: your finished games and expeditions, and the depths and commendations that they earn.

Only what was played is stored. All that it earns is worked out from that, so nothing can be awarded twice.
"""

from collections.abc import Callable
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel

from derelict.expedition import roster
from derelict.expedition.commending import Finish, Standing, standing
from derelict.expedition.definitions.commendations import Commendation
from derelict.expedition.definitions.content import Definitions
from derelict.expedition.state import Ending, ExpeditionState, Marine
from derelict.session import records
from derelict.session.expedition import is_boarding
from derelict.session.game import Game
from derelict.session.home import home
from derelict.session.record_file import RecordFile


class MarineRecord(BaseModel, frozen=True):
    """A marine as the service record remembers him, whatever content is loaded."""

    name: str
    unit: str
    rank: str
    face: int
    kills: int
    boardings: int
    joined: int
    """The leg before which he joined, from 0."""
    died_on: str | None = None
    """The name of the wreck."""


class ExpeditionRecord(BaseModel, frozen=True):
    """One finished expedition, as a line of the service record holds it."""

    format: Literal[1] = 1
    id: str
    plan: str
    name: str
    seed: int
    depth: int
    daily: str | None
    ending: Ending
    players: int
    score: int
    legs: int
    """The boardings that were played to their end."""
    victories: int
    rounds: int
    alarm: int
    relics: tuple[str, ...]
    survivors: tuple[MarineRecord, ...]
    memorial: tuple[MarineRecord, ...]
    by_bot: bool
    finished: AwareDatetime


class Tally(NamedTuple):
    """How your games of one scenario, or against one enemy list, have gone."""

    played: int
    won: int
    best_honor: int
    """The most that one seat earned."""


class ServiceRecord(NamedTuple):
    """All that you have finished, the oldest first. What a bot had a seat in is listed, but earns nothing."""

    games: list[records.Record]
    expeditions: list[ExpeditionRecord]
    problems: list[str]
    """The lines that were passed over."""

    def by_scenario(self) -> dict[str, Tally]:
        return self._tallies(lambda game: game.scenario)

    def by_enemies(self) -> dict[str, Tally]:
        return self._tallies(lambda game: game.enemies)

    def _tallies(self, key: Callable[[records.Record], str]) -> dict[str, Tally]:
        tallies: dict[str, Tally] = {}
        for game in (game for game in self.games if game.is_yours):
            played, won, best = tallies.get(key(game), (0, 0, max(game.honor)))
            tallies[key(game)] = Tally(played + 1, won + (game.outcome == "victory"), max(best, *game.honor))
        return tallies

    @property
    def open_depth(self) -> int:
        """The first depth that you have not won at. It may be one more than the content has."""
        won = {one.depth for one in self.expeditions if one.ending == "won" and not one.by_bot}
        return next(depth for depth in count() if depth not in won)

    def commendations(self, content: Definitions) -> dict[str, Standing]:
        finishes = [
            *(_game_finish(one) for one in self.games if one.is_yours),
            *(
                _expedition_finish(one)
                for one in self.expeditions
                if not (one.by_bot or one.ending == "abandoned")
            ),
        ]
        return {key: standing(one, finishes) for key, one in content.commendations.items()}

    def brought_by(self, content: Definitions, finished: str) -> list[Commendation]:
        """The commendations that were earned by the game with this digest, or the expedition with this id."""
        standings = self.commendations(content)
        return [content.commendations[key] for key, one in standings.items() if one.earned_by == finished]


def service_file() -> Path:
    return home() / "service.jsonl"


def read() -> ServiceRecord:
    return ServiceRecord(records.read(), _file().read(), [*records.problems(), *_file().problems()])


def brought_by_game(content: Definitions, game: Game) -> list[Commendation]:
    """The commendations that a finished game earns, even if its record is still being written."""
    if game.is_staged or is_boarding(game):
        return []
    record, own = read(), records.record_of(game)
    games = record.games + [own] * all(one.digest != own.digest for one in record.games)
    return record._replace(games=games).brought_by(content, own.digest)


def add(record: ExpeditionRecord) -> None:
    _file().add(record)


def record_of(key: str, content: Definitions, state: ExpeditionState) -> ExpeditionRecord:
    assert state.ending is not None
    plan, players = content.expeditions[state.plan], (*state.players, *state.away)

    def remembered(marine: Marine, died_on: str | None = None) -> MarineRecord:
        own = marine.model_dump(include=set(MarineRecord.model_fields))
        return MarineRecord(**own, rank=roster.rank_name(content, state, marine), died_on=died_on)

    return ExpeditionRecord(
        id=key,
        plan=state.plan,
        name=plan.name,
        seed=state.seed,
        depth=state.depth,
        daily=state.daily,
        ending=state.ending,
        players=len(state.players),
        score=state.score,
        legs=len(state.debriefs),
        victories=sum(one.outcome == "victory" for one in state.debriefs),
        rounds=sum(one.rounds for one in state.debriefs),
        alarm=state.alarm,
        relics=tuple(state.relics),
        survivors=tuple(remembered(marine) for player in players for marine in player.marines),
        memorial=tuple(remembered(one.marine, one.wreck) for one in state.memorial),
        by_bot=state.had_bot,
        finished=datetime.now(UTC),
    )


def _file() -> RecordFile[ExpeditionRecord]:
    return RecordFile(service_file(), ExpeditionRecord, lambda one: one.id)


def _game_finish(game: records.Record) -> Finish:
    figures = {"honor": sum(game.honor), "players": len(game.honor), "rounds": game.rounds}
    figures |= {} if game.losses is None else {"losses": game.losses}
    ids = game.model_dump(include={"scenario", "enemies", "hulk", "difficulty"})
    return Finish("game", game.digest, game.finished, game.outcome == "victory", ids, figures)


def _expedition_finish(one: ExpeditionRecord) -> Finish:
    figures = {
        "honor": one.score,
        "players": one.players,
        "rounds": one.rounds,
        "losses": len(one.memorial),
        "depth": one.depth,
        "kills": max((marine.kills for marine in (*one.survivors, *one.memorial)), default=0),
        "relics": len(one.relics),
        "alarm": one.alarm,
        "setbacks": one.legs - one.victories,
        "founders": sum(marine.joined == 0 for marine in one.survivors),
    }
    ids = {"expedition": one.plan, "daily": one.daily or ""}
    return Finish("expedition", one.id, one.finished, one.ending == "won", ids, figures)
