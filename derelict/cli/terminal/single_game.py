"""One game in the terminal, from its briefing to its result: played, watched or replayed."""

from collections.abc import Callable

from derelict.bots.simulator import bot_orders
from derelict.cli.output import complain, say
from derelict.cli.terminal.prompt import HELP, OrderPrompt, Saver
from derelict.cli.terminal.reload import TerminalReload
from derelict.cli.terminal.saving import how_to_go_on, save_to, tell_of_saving
from derelict.cli.terminal.showing import (
    show_opening,
    show_result,
    show_secrets,
    tell,
)
from derelict.core import (
    BaseView,
)
from derelict.core.setup import AUTOMATIC
from derelict.expedition.texts import rules_text
from derelict.session import codes, failures, match, records, save_list, service
from derelict.session.autosaver import Autosaver
from derelict.session.content import Content, load_content
from derelict.session.game import Game
from derelict.session.replays import Replay
from derelict.session.rule_sets import Root
from derelict.session.text_map import text_map


def play(
    game: Game, bot: str | None, reloader: TerminalReload | None = None, content: Content | None = None
) -> None:
    """Plays a game in the terminal. It is autosaved as in the window, unless a bot plays all of it."""
    autosaver = Autosaver(game, complain, is_trial=bool(reloader) and game.is_staged)
    is_watched = bool(bot) and game.setup.brood == AUTOMATIC
    with failures.reported("In the terminal", lambda: autosaver.game):
        seen = show_opening(game, reloader, with_maps=is_watched)
        if bot and is_watched:
            _narrate_bot(game, seen, bot, reloader)
        else:
            say(f"{HELP} Type `again` to start from the beginning." if reloader else HELP)
            _play_and_keep(autosaver, reloader, bot)
        if not (game := autosaver.game).over:
            return
        show_result(game)
        if not bot and (best := records.new_best(game)):
            say(f"{best}.")
        if not bot:
            show_commendations((content or load_content()).definitions, game.digest())
        if code := codes.of_game(game):
            say(f"A friend gets the same game with: derelict play --code {code}")
    if match.has_second_game(game) and _agrees("Change sides, and play the second game of a match?"):
        if game.bot_seats == _seats_against_a_person(game):
            bot = bot or "tactician"
        play(Game.start(content or load_content(), match.second_game(game)), bot, None, content)


def _seats_against_a_person(game: Game) -> tuple[int, ...]:
    """The bot plays the marines against a person's brood, and the brood in the second game of their match."""
    players = len(game.setup.seats)
    return (players,) if game.setup.first_game else tuple(range(players))


def _agrees(question: str) -> bool:
    try:
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


def play_boarding(
    saver: Saver, bot: str | None, tracer: TerminalReload | None, save: Callable[[str], None]
) -> None:
    """Plays a game that is kept and saved as part of an expedition."""
    game = saver.game
    seen = show_opening(game, tracer, with_maps=bool(bot))
    if bot:
        _narrate_bot(game, seen, bot, tracer)
    else:
        say(HELP)
        OrderPrompt(saver, tracer, save).run()
    if game.over:
        show_result(game)


def show_commendations(content: Root, finished: str) -> None:
    for one in service.read().brought_by(content, finished):
        say(f"You earn a commendation: {one.name}. {' '.join(rules_text(content, one))}")


def _narrate_bot(game: Game, seen: BaseView, bot: str, reloader: TerminalReload | None) -> None:
    for order, events in bot_orders(game, bot):
        say(f"> {order}")
        tell(seen, events, reloader, with_maps=True)


def watch(replay: Replay) -> None:
    seen = show_opening(replay.game, None, with_maps=True)
    is_secret = seen.rulebook.keeps_secrets and replay.save.rest.outcome is None
    while order := replay.next_order():
        if not is_secret:
            say(f"> {order}")
        turn = seen.turn
        tell(seen, replay.game.apply(order), None, with_maps=True)
        if seen.turn != turn and not is_secret:
            show_secrets(replay.game)
    if replay.game.over:
        show_result(replay.game)
    else:
        say(f"\n{text_map(seen)}\n\nThe game was saved here, in round {replay.game.round}.")


def _play_and_keep(autosaver: Autosaver, reloader: TerminalReload | None, bot: str | None) -> None:
    if bot:
        autosaver.game.bot_seats = _seats_against_a_person(autosaver.game)
    try:
        OrderPrompt(autosaver, reloader, lambda name: _save(autosaver.game, name), bot).run()
    finally:
        if autosaver.keep_now() and autosaver.latest and not autosaver.game.over:
            say(f"The game is kept. {how_to_go_on(autosaver.latest)}")


def _save(game: Game, name: str) -> None:
    if name:
        save_to(name, game.save, lambda path: save_list.look_at(path).about is not None)
    else:
        tell_of_saving(lambda: save_list.save_as(game, save_list.default_name(game)))
