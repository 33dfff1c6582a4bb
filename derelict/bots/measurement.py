"""A comparison that is played in the background, and can be read while it grows."""

from collections import deque
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any

from derelict.bots.comparison import GamePair
from derelict.bots.simulator import GameResult, play_one
from derelict.bots.workers import Workers
from derelict.core import Setup

BOT = "tactician"


class Measurement:
    """Plays each seed without the mods and with them, as `--compare` does. No method waits for a game."""

    def __init__(self, pair: GamePair, jobs: int) -> None:
        self.pair, self._jobs = pair, jobs
        self.wanted = 0
        self.report: dict[str, Any] | None = None
        """This covers the seeds that have been played both ways."""
        self._results: list[GameResult] = []
        """Each game without the mods is followed by its twin."""
        self._queued: deque[Future[GameResult]] = deque()
        self._workers: Workers | None = None

    @property
    def played(self) -> int:
        return len(self._results) // 2

    @property
    def is_running(self) -> bool:
        return self._workers is not None

    def play_up_to(self, seeds: int) -> None:
        self.stop()
        pair, self.wanted = self.pair, seeds
        games = [
            (mods, setup, pair.modded.seed + number)
            for number in range(seeds)
            for mods, setup in (((), pair.plain), (pair.mods, pair.modded))
        ]
        self._workers = Workers(self._jobs)
        self._queued.extend(self._workers.submit(_play, games[len(self._results) :]))

    def collect(self) -> bool:
        """Take in the games that have ended, and tell if the report grew. Raises `ChildProcessError`."""
        before = self.played
        try:
            while self._queued and self._queued[0].done():
                self._results.append(self._queued.popleft().result())
        except BrokenProcessPool:
            self.stop()
            raise ChildProcessError("A process that played the games has ended early.") from None
        finally:
            if self.played > before:
                self.report = self.pair.report(self._results[: self.played * 2 : 2], self._results[1::2])
        if not self._queued:
            self.stop()
        return self.played > before

    def stop(self) -> None:
        if self._workers:
            self._workers.close(wait=False)
        self._workers = None
        self._queued.clear()


def _play(game: tuple[tuple[Path, ...], Setup, int]) -> GameResult:
    mods, setup, seed = game
    return play_one(mods, setup, BOT, seed)
