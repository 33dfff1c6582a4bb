"""Run the commands, the digests and a real window under Wine: python -m scripts.wine FOLDER

It needs Wine, micromamba, GNU binutils, Xvfb and xdotool. The pictures are left in FOLDER/pictures.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from derelict import Game
from scripts.display import Display, new_display
from scripts.wine.picture import window_picture
from scripts.wine.prefix import Wine, set_up, windows_path
from tests.benchmarks.one_digest import SIMULATIONS, WAYS, digest

GAMES = 3
DESKTOP = "1920x1080"
ENDINGS = {100: "log_off", 150: "close_console"}
"""The desktop's scales, each with the way in which Windows ends the game."""


@contextmanager
def data_folder(wine: Wine) -> Iterator[Path]:
    """Make a folder whose name has a space, and letters that Windows' own code page lacks."""
    with TemporaryDirectory(prefix="Zoë 海 ", dir=wine.folder) as folder:
        yield Path(folder)


def check_commands(wine: Wine) -> None:
    kept = "tests/session/kept/release_0.2/format_1/finished.json"
    with data_folder(wine) as home, desktop(wine) as display:
        mod, picture = (
            windows_path(home / "Bjørn 海"),
            windows_path(wine.folder / "pictures" / "screenshot.png"),
        )
        for command in (
            ["--version"],
            ["--help"],
            ["list", "scenarios"],
            ["odds", "3", "2"],
            ["record"],
            ["mod", "new", mod],
            ["mod", "pack", mod],
            ["check", f"{mod}.zip", "examples\\curios"],
            ["replay", kept, "--text"],
            ["play", "--text", "--bot", "tactician", "--seed", "3"],
            ["play", "--seed", "3", "--screenshot", picture],
        ):
            wine.run(
                wine.python,
                "-m",
                "derelict",
                *command,
                DERELICT_HOME=windows_path(home),
                DISPLAY=display.name,
            )
            print("ok: derelict", *command, flush=True)


def check_digests(wine: Wine) -> None:
    for simulation, (hash_seed, jobs) in zip(SIMULATIONS, WAYS, strict=True):
        flags = f"{simulation} --games {GAMES}"
        command = ["-m", "derelict", "simulate", "--json", "--jobs", str(jobs), *flags.split()]
        there = json.loads(wine.run(wine.python, *command, PYTHONHASHSEED=hash_seed, DISPLAY=""))["digest"]
        here = digest(sys.executable, flags, "0", 1)
        if there != here:
            raise SystemExit(f"`simulate {flags}` gives {there} under Wine, and {here} here.")
        print(f"ok: {there} under Wine and here, for {flags}", flush=True)


def check_window(wine: Wine, percent: int) -> None:
    """Run the tour, and give it the input and take the pictures that it asks for."""
    # On a desktop of Wine's own, windows have their frames and the focus without a window manager.
    for key, name, kind, value in (
        (r"Control Panel\Desktop", "LogPixels", "REG_DWORD", str(96 * percent // 100)),
        (r"Software\Wine\Explorer", "Desktop", "REG_SZ", "Default"),
        (r"Software\Wine\Explorer\Desktops", "Default", "REG_SZ", DESKTOP),
    ):
        wine.run("reg", "add", f"HKCU\\{key}", "/v", name, "/t", kind, "/d", value, "/f", DISPLAY="")
    with data_folder(wine) as home, desktop(wine) as display:
        variables = {"DERELICT_HOME": windows_path(home), "DISPLAY": display.name}
        arguments = "-m", "scripts.wine.tour", str(percent), ENDINGS[percent]
        last_state = None
        for line in wine.start(wine.python, *arguments, **variables).stdout or ():
            match line.split():
                case ["xdotool", *words]:
                    display.xdotool(*words)
                case ["picture", name, left, top]:
                    picture = display.picture()
                    picture.paste(window_picture(display.name), (int(left), int(top)))
                    picture.save(wine.folder / "pictures" / f"{percent}-{name}.png", compress_level=1)
                case ["state", last_state]:
                    pass
                case _:
                    print(f"{percent}%: {line}", end="", flush=True)
        if last_state is None:
            raise SystemExit("The window's tour did not reach its end.")
        if last_state not in (Game.load(path).digest() for path in home.glob("autosaves/*.json")):
            raise SystemExit(f"The game was not saved at {ENDINGS[percent]}.")
        print(f"{percent}%: ok: saved at {ENDINGS[percent]}")


@contextmanager
def desktop(wine: Wine) -> Iterator[Display]:
    """Give a display on which Wine starts afresh, and with which it ends."""
    wine.stop()
    with new_display(DESKTOP) as display:
        try:
            yield display
        finally:
            wine.stop()


def main() -> None:
    parts = ["commands", "digests", *map(str, ENDINGS)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", action="append", choices=parts)
    options = parser.parse_args()
    wine = set_up(options.folder, "checks")
    (wine.folder / "pictures").mkdir(exist_ok=True)
    for part in options.only or parts:
        if part.isdigit():
            check_window(wine, int(part))
        else:
            {"commands": check_commands, "digests": check_digests}[part](wine)
    print("All is well.")


if __name__ == "__main__":
    main()
