"""When our own code fails: the last good state, and a report beside it."""

import platform
import tempfile
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from derelict.catalog import ContentError
from derelict.core import BadSetup
from derelict.session import folders, saves
from derelict.session.game import Game
from derelict.version import VERSION

ORDERS_SHOWN = 20


class CrashReport(NamedTuple):
    """What went wrong in our own code, and where the game and the traceback were written."""

    cause: str
    save: Path | None
    report: Path | None

    def lines(self) -> list[str]:
        """Returns what to tell the player."""
        return [
            f"Derelict has failed, through no fault of yours ({self.cause}).",
            *([f"Your game was saved just before that, as {self.save}"] if self.save else []),
            f"The report is in {self.report}" if self.report else "No report could be written.",
        ]


class ReportedCrash(Exception):
    """Our own code failed, a report has been written, and play cannot go on."""

    def __init__(self, failure: CrashReport) -> None:
        super().__init__("\n".join(failure.lines()))


@contextmanager
def reported(doing: str, game: Callable[[], Game | None] = lambda: None) -> Iterator[None]:
    """Turns an error that is ours, and not that of a file or a choice, into `ReportedCrash`."""
    try:
        yield
    except (ReportedCrash, ContentError, BadSetup, saves.BadSave, OSError):
        raise
    except Exception as error:
        raise ReportedCrash(report(error, game(), doing)) from error


def report(error: Exception, game: Game | None, doing: str) -> CrashReport:
    """Writes the game and a traceback to the folder of saves, or else to the system's temporary folder."""
    cause = f"{type(error).__name__}: {error}"[:200]
    with suppress(OSError):
        return CrashReport(cause, *_write(folders.named_saves(), error, game, doing))
    with suppress(OSError):
        return CrashReport(cause, *_write(Path(tempfile.gettempdir()), error, game, doing))
    return CrashReport(cause, None, None)


def _write(folder: Path, error: Exception, game: Game | None, doing: str) -> tuple[Path | None, Path]:
    path = folders.new_file(folder, "failure")
    lines = [
        f"Derelict {VERSION}, Python {platform.python_version()}, {platform.platform()}",
        doing,
    ]
    save = None
    if game:
        try:
            saves.write(path, game.snapshot(), "Before the failure")
        except OSError:
            raise
        except Exception as another:
            lines.append(f"The game could not be saved: {another!r}")
        else:
            save = path
        lines += _about(game, save)
    text = "\n".join([*lines, "", "".join(traceback.format_exception(error))])
    path.with_suffix(".txt").write_text(text, encoding="utf-8", errors="replace")
    return save, path.with_suffix(".txt")


def _about(game: Game, save: Path | None) -> list[str]:
    history = game.history()
    lines = ["", repr(game.setup), f"Round {game.round}, after {len(history)} orders. The last of them:"]
    lines += [f"    {text}" for text, _ in history[-ORDERS_SHOWN:]]
    if game.failed_on:
        lines.append(f"The order that failed: {game.failed_on}")
    if save:
        lines += ["", "To reproduce it, in the folder of this report:"]
        if game.failed_on:
            lines.append(f"    derelict replay {save.name} --verify")
        else:
            lines += [f"    derelict play --load {save.name}", f"    derelict replay {save.name}"]
    return lines
