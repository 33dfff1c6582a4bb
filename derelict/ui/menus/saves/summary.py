"""A save in one line. The title shows it before the rules are loaded, so this imports none of them."""

from datetime import datetime

from derelict.session.saves import About


def summary(about: About) -> str:
    players = "1 player" if about.players == 1 else f"{about.players} players"
    return f"{about.scenario}, round {about.round}, {players}. Saved {when(about.saved)}."


def when(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local.day} {local:%B %Y at %H:%M}"
