"""`derelict mod`."""

import re
from pathlib import Path

from derelict.cli.output import say
from derelict.session.mod_template import STARTER_ENCOUNTER, new_mod


def new(folder: Path) -> None:
    file = new_mod(folder)
    name = folder if re.fullmatch(r"[\w./-]+", str(folder)) else f'"{folder}"'
    say(f"Your mod is ready. Edit {file}, then:\n")
    say(f"  derelict check {name}")
    say(f"  derelict play --mod {name} --try {STARTER_ENCOUNTER} --watch")
    say(f"  derelict simulate --mod {name} --compare")
