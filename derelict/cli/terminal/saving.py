"""The terminal's `save`."""

from collections.abc import Callable
from pathlib import Path

from derelict.cli.output import complain, say


def how_to_go_on(save: Path) -> str:
    return f'Go on with: derelict play --text --load "{save}"'


def save_to(name: str, write: Callable[[Path], None], is_a_save: Callable[[Path], bool]) -> None:
    """Writes to a file that was typed. It replaces nothing but a save of the same kind."""

    def written() -> Path | None:
        path = Path(name).expanduser()
        if path.exists() and not (path.is_file() and is_a_save(path)):
            complain(f"{path} is there already, and is not a save that opens. Choose another name.")
            return None
        write(path)
        return path

    try:
        tell_of_saving(written)
    except (ValueError, RuntimeError):
        complain(f"'{name}' cannot be the name of a file.")


def tell_of_saving(save: Callable[[], Path | None]) -> None:
    try:
        path = save()
    except OSError as error:
        complain(f"The game could not be saved. {error.filename}: {error.strerror}.")
    else:
        if path:
            say(f"Saved. {how_to_go_on(path)}")
