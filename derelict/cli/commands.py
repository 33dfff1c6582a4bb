"""The commands, and the exit status of each thing that can go wrong."""

import gc
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Annotated

import typer

from derelict.catalog import ContentError
from derelict.cli import check, listing, mod, odds, play, replay, simulate
from derelict.cli.output import accept_any_text, complain, report
from derelict.session import failures, folders
from derelict.session.content import BadSetup, load_content
from derelict.session.saves import BadSave

BAD_FILE = FAILED = 1
BAD_USAGE = 2

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)
app.command()(play.play)
app.command()(simulate.simulate)
app.command()(check.check)
app.command("list")(listing.list_kind)
app.command()(odds.odds)
app.command()(replay.replay)
app.add_typer(mod.app, name="mod")


@app.callback(invoke_without_command=True)
def title(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Derelict: lead marines into a wrecked ship. With no command, it opens the title screen."""
    if show_version:
        typer.echo(version("derelict"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        # All that has been imported stays for good, so the collector need not go through it again.
        gc.freeze()
        play.in_window(load_content(), None, None)


def run() -> None:
    accept_any_text()
    with explained():
        app(prog_name="derelict")


@contextmanager
def explained() -> Iterator[None]:
    try:
        with failures.reported(f"The command: derelict {shlex.join(sys.argv[1:])}"):
            yield
    except failures.Failed as failure:
        complain(str(failure))
        raise SystemExit(FAILED) from None
    except ContentError as error:
        report(error.problems)
        raise SystemExit(BAD_FILE) from None
    except BadSave as error:
        complain(str(error))
        if autosave := folders.newest_good_autosave():
            complain(f'The newest good autosave opens with: derelict play --load "{autosave.path}"')
        raise SystemExit(BAD_FILE) from None
    except BadSetup as error:
        complain(str(error))
        raise SystemExit(BAD_USAGE) from None
    except OSError as error:
        complain(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
        raise SystemExit(BAD_FILE) from None
