"""What the tests of saves, autosaves and replays have in common."""

import errno
import json
import os
from contextlib import contextmanager

from derelict.crawl import turns
from derelict.session.saves.files import checksum


@contextmanager
def rewritten(path):
    """Change a save as another version might have written it, with a good checksum."""
    save = json.loads(path.read_bytes())
    del save["checksum"]
    yield save
    path.write_text(json.dumps(save | {"checksum": checksum(save)}))


def end_turn(game):
    turn = game.moment.rest.turn
    while game.moment.rest.turn == turn and not game.over:
        question = game.question
        game.apply("end" if question.kind == "turn" else question.default or question.orders[0])


def refuse_writes(monkeypatch, number=errno.ENOSPC):
    def refuse(_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", refuse)


def break_the_enemy_turn(monkeypatch):
    def broken(state):
        state.models.clear()
        raise KeyError("a fault in the rules")

    monkeypatch.setitem(turns.STAGES, "enemy_opening", broken)
