"""What a command prints for each thing that can go wrong, and its exit status."""

import shlex
import sys

from derelict.catalog import ContentError
from derelict.cli.output import complain, report
from derelict.core import BadSetup
from derelict.session import failures, folders, save_list
from derelict.session.saves import BadSave

FAILED = 1
BAD_USAGE = 2


def explain(error: Exception) -> int:
    """Prints what went wrong, and returns the exit status."""
    match error:
        case ContentError():
            report(error.problems)
        case BadSave():
            complain(str(error))
            is_expedition = error.path.resolve().parent == folders.expeditions().resolve()
            if not is_expedition and (autosave := save_list.newest_good_autosave()):
                complain(f'The newest good autosave opens with: derelict play --load "{autosave.path}"')
        case BadSetup() | failures.ReportedCrash():
            complain(str(error))
        case OSError():
            complain(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
        case _:
            failure = failures.report(error, None, f"The command: derelict {shlex.join(sys.argv[1:])}")
            complain("\n".join(failure.lines()))
    return BAD_USAGE if isinstance(error, BadSetup) else FAILED
