"""The Derelict rules, as the rest of the window sees them."""

from derelict.ui.menus.front_end import FrontEnd

from . import codex
from .play import PLAY
from .report import report
from .squad_panel import SquadPanel
from .squads import SEAT_RULES

FRONT_END = FrontEnd(
    summary="A crawl through a ship that is laid as you walk it, with squads of your own choosing.",
    play=PLAY,
    report=report,
    seat_rules=SEAT_RULES,
    seat_panel=SquadPanel,
    chapters=codex.chapters,
    scenario_page=codex.scenario,
    enemy_list_page=codex.enemy_list,
    difficulty_page=codex.difficulty,
    preset_page=codex.preset,
    hulk_page=codex.hulk,
    encounter_pages=codex.all_encounter_pages,
)
