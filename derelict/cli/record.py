"""`derelict record`."""

from collections.abc import Mapping, Sequence

from derelict.cli.output import complain, say, say_table
from derelict.expedition import texts
from derelict.script import Named
from derelict.session import expedition_saves, service
from derelict.session.content import Content
from derelict.session.rule_sets import RULE_SETS


def show(content: Content) -> None:
    record, root, rule_sets = service.read(), content.definitions, RULE_SETS.values()
    for problem in record.problems:
        complain(problem)
    for file in expedition_saves.in_progress():
        if file.about:
            say(f'{file.about.line}. Go on with: derelict play --load "{file.path}"')
        else:
            complain(f"{file.path}: {file.problem}")
    _tallies("Scenario", record.by_scenario(), [content.table(one, one.scenario_kind) for one in rule_sets])
    _tallies("Enemy", record.by_enemies(), [content.table(one, "enemies") for one in rule_sets])
    rows = [
        (
            f"{one.finished.astimezone():%Y-%m-%d}",
            one.name + " (with the bot)" * one.by_bot,
            one.depth,
            texts.ENDINGS[one.ending],
            one.score,
            ", ".join(marine.name for marine in one.memorial),
        )
        for one in record.expeditions
    ]
    _table(("Ended", "Expedition", "Depth", "How", "Score", "Memorial"), rows)
    _table(
        ("Commendation", "For", "Earned"),
        [
            (
                root.commendations[key].name,
                " ".join(texts.rules_text(root, root.commendations[key])),
                f"{one.earned.astimezone():%Y-%m-%d}" if one.earned else f"{one.done} of {one.needed}",
            )
            for key, one in record.commendations(root).items()
        ],
    )
    deepest = max((depth.level for depth in root.depths_to(record.open_depth).values()), default=0)
    say(f"Deepest depth open: {deepest}")


def _tallies(heading: str, tallies: Mapping[str, service.Tally], tables: list[Mapping[str, Named]]) -> None:
    names = {key: one.name for table in reversed(tables) for key, one in table.items()}
    rows = [(names.get(key, key), *tally) for key, tally in tallies.items()]
    _table((heading, "Games", "Wins", "Best honor"), rows)


def _table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    if rows:
        say_table(headings, rows)
        say()
