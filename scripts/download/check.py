"""Unpack a download elsewhere, and play it with a fresh data folder: python -m scripts.download.check ARCHIVE

It needs Xvfb and xdotool, and --wine for the download for Windows. Look at the pictures that it leaves.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

from PIL import Image

from derelict import Game
from derelict.session.mod_template import schema_text
from derelict.ui.art.palette import CONNECTION, rgb
from derelict.ui.settings import Settings
from derelict.version import VERSION
from scripts.display import Display, new_display
from scripts.download.contents import ROOT
from scripts.wine.picture import window_picture
from scripts.wine.prefix import Wine, set_up, windows_path

PATIENCE = 300
SCREEN = "1024x600"
MOD = "curios"
"""This example has a picture and a sound."""


class Download:
    """An unpacked download, which is run with nothing of Python in its environment."""

    def __init__(
        self, archive: Path, scratch: Path, wine: Wine | None, display: Display, pictures: Path
    ) -> None:
        shutil.unpack_archive(archive, scratch / "Zoë’s games")
        (self.folder,) = (scratch / "Zoë’s games").iterdir()
        self.scratch, self.home = scratch, scratch / "home"
        self.wine, self.display, self.pictures = wine, display, pictures

    def start(self, *words: str, is_double_click: bool = False) -> subprocess.Popen[str]:
        if self.wine:
            program = self.folder / ("Play Derelict.exe" if is_double_click else "derelict.exe")
            variables = {"DISPLAY": self.display.name, "DERELICT_HOME": windows_path(self.home)}
            # Wine 8's XAudio2 holds its own lock while it calls pyglet back, which can deadlock.
            variables["PYGLET_AUDIO"] = "directsound"
            return self.wine.start(program, *words, cwd=self.scratch, has_python=False, **variables)
        variables = {
            "DISPLAY": self.display.name,
            "DERELICT_HOME": str(self.home),
            "PATH": "",
            "LANG": "C.UTF-8",
        }
        streams = {"stdin": DEVNULL, "stdout": PIPE, "stderr": STDOUT, "text": True}
        return subprocess.Popen(
            [self.folder / "derelict", *words], cwd=self.scratch, env=variables, **streams
        )

    def run(self, *words: str, status: int = 0) -> str:
        process = self.start(*words)
        printed, _ = process.communicate(timeout=PATIENCE)
        assert process.returncode == status, printed
        return printed

    @contextmanager
    def window(self, *words: str) -> Iterator[None]:
        """Open the window, which must last to the end and print nothing."""
        process = self.start(*words, is_double_click=not words)
        try:
            self.wait("a window", lambda: process.poll() is not None or self._has_picture())
            assert process.poll() is None
            window = self.display.xdotool("search", "--onlyvisible", "--name", "^Derelict$").split()[0]
            self.display.xdotool("windowfocus", "--sync", window)
            yield
            assert process.poll() is None
        finally:
            self.keep_picture("last")
            self.wine.stop() if self.wine else process.terminate()
            print(printed := process.communicate(timeout=PATIENCE)[0], end="")
        assert not printed and not list(self.home.glob("saves/*.txt"))

    def press(self, *keys: str) -> None:
        for key in keys:
            self.display.xdotool("key", key)
            time.sleep(1)

    def picture(self) -> Image.Image:
        return (self.wine and window_picture(self.display.name)) or self.display.picture()

    def keep_picture(self, name: str) -> None:
        self.picture().save(self.pictures / f"{name}.png", compress_level=1)

    def progress(self) -> int:
        """Measure the longest solid bar in the left half that has the colour of progress."""
        picture, colour = self.picture(), bytes(rgb(CONNECTION))
        rows = [picture.crop((0, y, 512, y + 1)).tobytes().count(colour) for y in range(picture.height)]
        return max(min(rows[y : y + 5]) for y in range(len(rows) - 5))

    def wait(self, what: str, has_come: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not has_come():
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(1)

    def _has_picture(self) -> bool:
        return self.picture().getcolors(200) is None


def check_commands(download: Download) -> None:
    assert download.run("--version").strip() == VERSION
    assert json.loads(download.run("mod", "schema")) == json.loads(schema_text())
    assert "'recon'" in download.run("play", "--scenario", "recno", status=2)
    (download.home / "mods").mkdir(parents=True)
    shutil.copytree(download.folder / "examples" / MOD, download.scratch / MOD)
    download.run("mod", "pack", MOD, "--output", f"home/mods/{MOD}.zip")
    assert "ambush" in download.run("list", "encounters", "--mod", f"home/mods/{MOD}.zip")
    games = ["simulate", "--games", "2", "--json"]
    expected = subprocess.check_output([sys.executable, "-m", "derelict", *games], cwd=ROOT)
    assert json.loads(download.run(*games, "--jobs", "2"))["digest"] == json.loads(expected)["digest"]


def check_measure(download: Download) -> None:
    settings = Settings(speed="instant", mods={f"{MOD}.zip": True})
    (download.home / "settings.json").write_text(settings.model_dump_json())
    with download.window():
        # The first Escape turns down the tutorials, and the second goes to Quit.
        download.press("Escape", "Escape", "Up", "Up")
        download.keep_picture("title")
        download.press("Return", "Tab", "Return")
        download.wait("the first measured games", lambda: download.progress() > 35)
        download.keep_picture("measure")


def check_game(download: Download) -> None:
    def saves_after_a_turn() -> list[Path]:
        saves = download.home.glob("saves/*.json")
        return [one for one in saves if any(order.startswith("end") for order, _ in Game.load(one).history())]

    def play_a_turn() -> list[Path]:
        # Enter leaves the briefing and lays the tile. Space asks to end the turn. The pause menu saves.
        download.press("Return", "Return", "space", "Right", "Return", "p", "Down", "Return", "Escape")
        return saves_after_a_turn()

    with download.window("play", "--seed", "3", "--mod", f"home/mods/{MOD}.zip"):
        # The game drops presses while the hulk is loading, so one try may not do.
        download.wait("a save after a turn", play_a_turn)
        download.keep_picture("turn")
    save = saves_after_a_turn()[0]
    with download.window("play", "--load", f"home/saves/{save.name}", "--bot", "tactician"):
        download.wait("the end of the game", (download.home / "records.jsonl").exists)
        time.sleep(3)
        download.keep_picture("result")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--wine", type=Path, metavar="FOLDER", help="where Wine is set up, or is to be")
    options = parser.parse_args()
    pictures = options.archive.with_name(f"pictures-{'windows' if options.wine else 'linux'}")
    pictures.mkdir(exist_ok=True)
    wine = set_up(options.wine) if options.wine else None
    if wine:
        # What still runs there belongs to another display.
        wine.stop()
    with tempfile.TemporaryDirectory() as scratch, new_display(SCREEN) as display:
        download = Download(options.archive, Path(scratch), wine, display, pictures)
        for check in (check_commands, check_measure, check_game):
            check(download)
            print(f"{check.__name__} passed", flush=True)
    print(f"The pictures are in {pictures}")


if __name__ == "__main__":
    main()
