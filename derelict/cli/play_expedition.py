"""`derelict play`, for an expedition."""

from pathlib import Path

from derelict.bots.expedition_runs import play_rounds
from derelict.cli.play import fall_back_on_terminal, taking_a_screenshot
from derelict.cli.terminal.expedition import TerminalExpedition
from derelict.core import BadSetup
from derelict.core.setup import GameChoices
from derelict.session import expedition_saves, service
from derelict.session.codes import SharedExpedition
from derelict.session.content import Content
from derelict.session.expedition import USUAL_PLAN, Expedition
from derelict.session.game import seats_for
from derelict.ui import launch


def chosen(
    content: Content,
    choices: GameChoices,
    plan: str | None,
    depth: int,
    is_daily: bool,
    shared: SharedExpedition | None,
    load: Path | None,
) -> Expedition | None:
    """Starts or opens the expedition that the flags ask for, if they ask for one."""
    if load:
        return expedition_saves.read(load, content) if expedition_saves.holds_one(load) else None
    seats = seats_for(choices.players, choices.squads)
    if shared:
        return Expedition.start(content, shared.plan, seats, shared.seed, shared.depth)
    if is_daily:
        return Expedition.daily(content, seats, USUAL_PLAN if plan is None else plan)
    return None if plan is None else Expedition.start(content, plan, seats, choices.seed, depth)


def check_depth(depth: int) -> None:
    if depth > (deepest := service.read().open_depth):
        raise BadSetup(f"Depth {depth} is not open yet. Win an expedition at depth {deepest} first.")


def screenshot(
    content: Content, expedition: Expedition, bot: str | None, path: Path, size: tuple[int, int], rounds: int
) -> None:
    play_rounds(expedition, bot or "tactician", rounds)
    with taking_a_screenshot():
        launch.screenshot_expedition(content, expedition, path, size)


def in_window(content: Content, expedition: Expedition, bot: str | None) -> None:
    try:
        launch.open_expedition(content, expedition, bot)
    except launch.NoWindow as reason:
        fall_back_on_terminal(reason)
        in_terminal(content, expedition, bot)


def in_terminal(
    content: Content, expedition: Expedition, bot: str | None, *, shows_rules: bool = False
) -> None:
    TerminalExpedition(content, expedition, shows_rules=shows_rules).play(bot)
