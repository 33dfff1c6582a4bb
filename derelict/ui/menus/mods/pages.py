"""What the Mods screen says of a mod."""

from pathlib import Path
from typing import NamedTuple

from derelict.catalog import Place, Problem
from derelict.script import counted
from derelict.script.rule_set import RuleSet
from derelict.session import mods
from derelict.session.content import Content
from derelict.session.mod_list import ModList
from derelict.session.rule_sets import RULE_SETS
from derelict.ui import problem_panel
from derelict.ui.art.palette import BOON, DANGER, SECONDARY
from derelict.ui.kit.page import Passage, heading, titled

MOST_PROBLEMS = 50


class ModPage(NamedTuple):
    """What the Mods screen shows of one mod, and the encounters of it that can be tried."""

    content: Content
    """This includes the mod, on or off, unless it has mistakes."""
    encounters: list[str]
    passages: list[Passage]
    is_working: bool


def mod_page(mod: Path, listed: ModList, content: Content, broken: dict[Path, list[Problem]]) -> ModPage:
    about, problems = _about(mod, listed, broken), broken.get(mod, [])
    if obstacle := problems and listed.obstacle(mod, broken):
        return ModPage(content, [], [Passage(obstacle, 16, DANGER), *about, *_where(mod)], is_working=False)
    if problems:
        verdict = Passage(f"It has {counted(len(problems), 'mistake')}, so it is left out.", 16, DANGER)
        passages = [verdict, *_listed("Mistakes", problems), *about, *_where(mod)]
        return ModPage(content, [], passages, is_working=False)

    own = {key: one for key, (one, place) in mods.encounters(content).items() if _is_in(mod, place)}
    state = ("It is in every new game.", BOON) if listed.is_on[mod] else ("It is switched off.", SECONDARY)
    passages = [Passage(state[0], 16, state[1]), *about]
    passages += _listed("Warnings", [one for one in content.warnings if _is_in(mod, one.place)])
    passages += titled("Encounters", (Passage(one.name, 16, icon=one.icon) for one in own.values()))
    for rules in RULE_SETS.values():
        for kind, names in written_in(mod, content, rules).items():
            if kind != "encounters":
                passages += [heading(" ".join((*rules.path, kind))), Passage(", ".join(names.values()))]
    return ModPage(content, list(own), [*passages, *_where(mod)], is_working=True)


def written_in(mod: Path, content: Content, rules: RuleSet) -> dict[str, dict[str, str]]:
    """Give the names of what a mod adds to a rule set or changes in it, by kind and id."""
    definitions, found = rules.definitions(content.definitions), {}
    for kind in type(definitions).model_fields:
        table = getattr(definitions, kind)
        if isinstance(table, dict) and kind != "situations":
            keys = [key for key in table if _is_in(mod, content.catalog.place_of((*rules.path, kind, key)))]
            found[kind] = {key: getattr(table[key], "name", "") or key for key in keys}
    return {kind: names for kind, names in found.items() if names}


def _is_in(mod: Path, place: Place) -> bool:
    return place.path.resolve().is_relative_to(mod.resolve())


def _about(path: Path, listed: ModList, broken: dict[Path, list[Problem]]) -> list[Passage]:
    """Give what a mod's manifest says, and which mods require it."""
    mod = listed.mods[path]
    passages = [Passage(mod.manifest.text.strip())] if mod.manifest and mod.manifest.text.strip() else []
    passages += [heading("Requires")] if mod.requires else []
    for key in mod.requires:
        if (other := listed.provider(key)) is None:
            passages.append(Passage(f"{key}: not among your mods", 16, DANGER, "alert"))
        elif other in broken:
            passages.append(Passage(f"{listed.title(other)}: left out", 16, DANGER, "alert"))
        elif listed.is_on.get(other, True):
            passages.append(Passage(listed.title(other), 16, icon="check_bold"))
        else:
            passages.append(Passage(f"{listed.title(other)}: comes on with it", 16, icon="puzzle"))
    users = [listed.title(one) for one in listed.is_on if mod.id in listed.mods[one].requires]
    return passages + ([heading("Required by"), Passage(", ".join(users))] if users else [])


def _listed(title: str, problems: list[Problem]) -> list[Passage]:
    passages = [part for problem in problems[:MOST_PROBLEMS] for part in problem_panel.passages(problem)]
    return titled(title, passages)


def _where(mod: Path) -> list[Passage]:
    return [heading("Folder" if mod.is_dir() else "File"), Passage(str(mod), 15, SECONDARY)]
