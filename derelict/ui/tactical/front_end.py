"""The tactical rules, as the rest of the window sees them."""

from derelict.ui.menus.front_end import FrontEnd

from . import codex
from .mission_panel import SEAT_RULES, MissionPanel
from .play import PLAY
from .report import report

FRONT_END = FrontEnd(
    summary="Missions on a known map, with action points, facing, and a brood that plans.",
    play=PLAY,
    report=report,
    seat_rules=SEAT_RULES,
    seat_panel=MissionPanel,
    chapters=codex.chapters,
    scenario_page=codex.mission,
    enemy_list_page=codex.enemy_list,
    difficulty_page=codex.difficulty,
)
