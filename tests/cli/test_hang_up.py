import signal
from unittest.mock import Mock, call

from derelict.cli import hang_up

CTRL_CLOSE_EVENT = 2


def test_closing_a_windows_console_interrupts_the_game_and_leaves_it_time_to_save(monkeypatch):
    system = Mock()
    monkeypatch.setattr(signal, "raise_signal", system.interrupt)
    monkeypatch.setattr("time.sleep", system.wait)
    assert not any(map(hang_up._on_console_event, [hang_up.CTRL_C_EVENT, CTRL_CLOSE_EVENT]))
    assert system.mock_calls == [call.interrupt(signal.SIGINT), call.wait(5)]
