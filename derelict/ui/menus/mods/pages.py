"""What the Mods screen says of a mod."""

from pathlib import Path
from typing import NamedTuple

from derelict.catalog import Place, Problem
from derelict.script import counted
from derelict.session import mods
from derelict.session.content import Content
from derelict.session.rule_sets import RULE_SETS
from derelict.ui import problem_panel
from derelict.ui.art.palette import BOON, DANGER, SECONDARY
from derelict.ui.kit.page import Passage, heading

MOST_PROBLEMS = 50


class ModPage(NamedTuple):
    """What the Mods screen shows of one mod, and the encounters of it that can be tried."""

    content: Content
    """This includes the mod, on or off, unless it has mistakes."""
    encounters: list[str]
    passages: list[Passage]


def mod_page(mod: Path, content: Content, broken: dict[Path, list[Problem]], *, is_on: bool) -> ModPage:
    if problems := broken.get(mod):
        verdict = Passage(f"It has {counted(len(problems), 'mistake')}, so it is left out.", 16, DANGER)
        return ModPage(content, [], [verdict, *_listed("Mistakes", problems), *_where(mod)])

    def is_own(place: Place) -> bool:
        return place.path.resolve().is_relative_to(mod.resolve())

    own = {key: one for key, (one, place) in mods.encounters(content).items() if is_own(place)}
    passages = [
        Passage(
            "It is in every new game." if is_on else "It is switched off.", 16, BOON if is_on else SECONDARY
        )
    ]
    passages += _listed("Warnings", [one for one in content.warnings if is_own(one.place)])
    if own:
        passages += [heading("Encounters"), *(Passage(one.name, 16, icon=one.icon) for one in own.values())]
    for rules in RULE_SETS.values():
        definitions = rules.definitions(content.definitions)
        for kind in type(definitions).model_fields:
            table = getattr(definitions, kind)
            if isinstance(table, dict) and kind not in ("encounters", "situations"):
                path = (*rules.path, kind)
                keys = [key for key in table if is_own(content.catalog.place_of((*path, key)))]
                names = ", ".join(getattr(table[key], "name", "") or key for key in keys)
                passages += [heading(" ".join(path)), Passage(names)] if keys else []
    return ModPage(content, list(own), [*passages, *_where(mod)])


def _listed(title: str, problems: list[Problem]) -> list[Passage]:
    passages = [part for problem in problems[:MOST_PROBLEMS] for part in problem_panel.passages(problem)]
    return [heading(title), *passages] if passages else []


def _where(mod: Path) -> list[Passage]:
    return [heading("Folder" if mod.is_dir() else "File"), Passage(str(mod), 15, SECONDARY)]
