"""`derelict mod`."""

import re
from pathlib import Path

import typer

from derelict.cli.check import check
from derelict.cli.options import content_with
from derelict.cli.output import say
from derelict.script import counted
from derelict.session import packing
from derelict.session.mod_template import STARTER_ENCOUNTER, new_mod


def new(folder: Path) -> None:
    file = new_mod(folder)
    name = folder if re.fullmatch(r"[\w./-]+", str(folder)) else f'"{folder}"'
    say(f"Your mod is ready. Edit {file}, then:\n")
    say(f"  derelict check {name}")
    say(f"  derelict play --mod {name} --try {STARTER_ENCOUNTER} --watch")
    say(f"  derelict simulate --mod {name} --compare")


def pack(folder: Path, output: Path | None, required: list[Path]) -> None:
    if not folder.is_dir():
        raise typer.BadParameter(f"{folder} is not a folder.", param_hint="DIR")
    output = output or folder.resolve().with_name(f"{folder.resolve().name}.zip")
    if output.suffix.lower() != ".zip":
        raise typer.BadParameter("The name of a packed mod ends in .zip.", param_hint="--output")
    check(content_with(packing.with_requirements(folder, required)))
    files = packing.pack(folder, output)
    say(f"Packed {counted(files, 'file')} into {output}. A friend can drop it on the game's window.")
