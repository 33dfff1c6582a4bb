"""An X server for a script to drive a real window on. It needs Xvfb and xdotool."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageGrab

PATIENCE = 60


class Display:
    def __init__(self, name: str) -> None:
        self.name = name

    def xdotool(self, *words: str) -> str:
        environment = os.environ | {"DISPLAY": self.name}
        return subprocess.check_output(["xdotool", *words], env=environment, text=True, timeout=PATIENCE)

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.name)


@contextmanager
def new_display(size: str) -> Iterator[Display]:
    """Run a server with one screen, of a size such as "1920x1080"."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield Display(f":{int(server.stdout.readline())}")
        finally:
            server.terminate()
