"""Saves and records, put into words."""

from collections.abc import Iterable
from datetime import datetime

from derelict.core.setup import AUTOMATIC
from derelict.script import counted
from derelict.session.game import SECRET_SEED
from derelict.session.records import Record, ScenarioStats
from derelict.session.save_list import SaveFile, unused_name
from derelict.session.saves import SaveSummary
from derelict.ui.art.palette import OBJECTIVE, SECONDARY, THREAT
from derelict.ui.kit.page import Passage, heading
from derelict.ui.menus.browser import Entry

ICONS = {"victory": "trophy", "withdrawal": "exit_run", "defeat": "skull"}


def summary(about: SaveSummary) -> str:
    players = counted(about.players, "player")
    return f"{about.scenario}, round {about.round}, {players}. Saved {when(about.saved)}."


def when(moment: datetime) -> str:
    try:
        local = moment.astimezone()
    except (OverflowError, OSError):  # A wrong clock can give a date that the system cannot convert.
        local = moment
    return f"{local.day} {local:%B %Y at %H:%M}"


def best(standing: ScenarioStats) -> str:
    record = standing.best
    return f"Best: {record.outcome}, {max(record.honor)} honor  ·  won {standing.won} of {standing.played}"


def save_entries(newest_first: Iterable[SaveFile]) -> list[Entry]:
    """List saves, each under a name of its own. Of those that share one, the later are numbered."""
    entries: dict[str, Entry] = {}
    for entry in reversed([save_entry(found) for found in newest_first]):
        name = unused_name(entry.name, entries)
        entries[name] = entry._replace(name=name)
    return list(reversed(entries.values()))


def save_entry(found: SaveFile) -> Entry:
    path, about, problem = found
    file = [heading("File"), Passage(str(path), 15, SECONDARY)]
    if about is None:
        return Entry(path, path.stem, [Passage(problem), *file], "It does not open", "alert", THREAT)
    passages = [
        Passage(about.scenario, icon="flag"),
        *[Passage(about.hulk, icon="ferry")] * bool(about.hulk),
        Passage(f"Round {about.round}", icon="clock_outline"),
        Passage(counted(about.players, "player"), icon="account_group"),
        Passage(f"Seed {SECRET_SEED if about.is_seed_secret else about.seed}", icon="dice_multiple"),
        *(Passage(mod, icon="puzzle") for mod in about.mods),
        Passage("The game goes on with the content that it began with, mods included.", 15, SECONDARY),
    ]
    name = about.name or (f"Auto: {about.scenario}, round {about.round}" if found.is_autosave else path.stem)
    kind, icon = ("Autosaved", "autorenew") if found.is_autosave else ("Saved", "content_save")
    return Entry(path, name, passages + file, f"{kind} {when(about.saved)}", icon)


def record_entry(record: Record) -> Entry:
    honor = ", ".join(map(str, record.honor))
    has_brood = record.brood != AUTOMATIC
    if has_brood:
        honor = f"{', '.join(map(str, record.honor[:-1]))} for the marines, {record.honor[-1]} for the brood"
    passages = [
        Passage(
            f"{record.outcome.capitalize()}{' for the marines' * has_brood} in round {record.rounds}",
            icon="flag",
        ),
        Passage(f"Honor: {honor}", colour=OBJECTIVE, icon="medal"),
        Passage(f"{counted(len(record.honor), 'player')}, on {record.difficulty}", icon="account_group"),
        Passage(f"Seed {record.seed}", icon="dice_multiple"),
        *[Passage("The bot held a seat, so this game sets no best.", 15, SECONDARY)] * record.by_bot,
        *[Passage("The brood had a seat, so this game sets no best.", 15, SECONDARY)]
        * (has_brood and not record.by_bot),
        heading("File"),
        Passage(str(record.replay), 15, SECONDARY),
    ]
    name = f"{record.scenario_name}: {record.outcome}"
    return Entry(record.replay, name, passages, f"Finished {when(record.finished)}", ICONS[record.outcome])
