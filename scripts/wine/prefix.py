"""Wine, a Windows Python and the game's dependencies, in one folder. It needs micromamba and GNU binutils."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

ROOT = Path(__file__).parents[2]
PYTHON = "3.12"
ONLY_ON_WINDOWS = ["colorama"]
"""Pip reads markers as they apply to the system that runs it, and so would leave these out."""


class Wine:
    """A Wine prefix and a Windows Python, both in one folder. A prefix has one display and one scale."""

    def __init__(self, folder: Path, prefix: str) -> None:
        self.folder = folder.resolve()
        self.prefix, self.python_home = self.folder / prefix, self.folder / "python"
        self.python = self.python_home / "python.exe"
        self.site_packages = self.python_home / "Lib" / "site-packages"

    def environment(self, *, has_python: bool = True) -> dict[str, str]:
        """Give the variables for `wine`. Without Python, none of its libraries can be found."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        libraries = [self.python_home, self.python_home / "Library" / "bin"] if has_python else []
        return inherited | {
            "WINEPREFIX": str(self.prefix),
            "ALSA_CONFIG_PATH": str(Path(__file__).with_name("silence.conf")),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe,xinput1_4=d",
            "WINEPATH": ";".join(map(windows_path, libraries)),
        }

    def start(
        self, *command: str | Path, cwd: Path = ROOT, has_python: bool = True, **variables: str
    ) -> subprocess.Popen[str]:
        """Start a Windows program, with more environment variables. Its output and errors share a pipe."""
        environment = self.environment(has_python=has_python) | variables
        # Wine's services would keep the pipe open if this command were the one to start them.
        subprocess.call(["wine", "cmd", "/c", "exit"], env=environment, stdout=DEVNULL, stderr=DEVNULL)
        streams = {"stdin": DEVNULL, "stdout": PIPE, "stderr": STDOUT, "errors": "replace"}
        return subprocess.Popen(["wine", *command], cwd=cwd, env=environment, **streams)

    def run(self, *command: str | Path, cwd: Path = ROOT, has_python: bool = True, **variables: str) -> str:
        """Run a Windows program, and give what it printed. Raises `CalledProcessError` if it fails."""
        process = self.start(*command, cwd=cwd, has_python=has_python, **variables)
        printed, _ = process.communicate()
        if process.returncode:
            error = subprocess.CalledProcessError(process.returncode, list(map(str, command)), printed)
            error.add_note(printed)
            raise error
        return printed

    def install(self, *requirements: str) -> None:
        """Install Windows wheels. Name any that a package needs only on Windows, too."""
        wheels = ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary=:all:"]
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--upgrade"]
        subprocess.check_call([*pip, "--target", self.site_packages, *wheels, *requirements])

    def stop(self) -> None:
        """End whatever still runs in this prefix."""
        for flag in ("--kill", "--wait"):
            subprocess.call(["wineserver", flag], env=self.environment())


def windows_path(path: Path) -> str:
    return "Z:" + str(path.resolve()).replace("/", "\\")


def set_up(folder: Path, prefix: str = "prefix") -> Wine:
    """Make the folder ready, unless it already is. The game is not installed: it runs from the checkout."""
    wine = Wine(folder, prefix)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = [*project["dependencies"], *ONLY_ON_WINDOWS]
    installed = wine.folder / "installed.txt"
    if not installed.exists():
        wine.folder.mkdir(parents=True, exist_ok=True)
        _make_python(wine)
    if not wine.prefix.exists():
        _make_prefix(wine)
    if not installed.exists() or installed.read_text().splitlines() != requirements:
        wine.install(*requirements)
        installed.write_text("\n".join(requirements))
    return wine


def _make_python(wine: Wine) -> None:
    create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64", "--channel", "conda-forge"]
    subprocess.check_call([*create, "--prefix", wine.python_home, f"python={PYTHON}"])
    # It aborts Wine 8, and `platform` does without it.
    (wine.python_home / "DLLs" / "_wmi.pyd").unlink()


def _make_prefix(wine: Wine) -> None:
    wine.run("winecfg", "-v", "win10", DISPLAY="")
    library = wine.prefix / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():
        # Libraries written in Rust import ProcessPrng, which Wine 8 lacks. This forwards it.
        exports = f"LIBRARY {library.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
        (wine.folder / "forward.def").write_text(exports)
        for command in (
            ["as", "-o", "empty.o", os.devnull],
            ["objcopy", "-O", "pe-x86-64", "empty.o", "empty.obj"],
            ["ld", "-m", "i386pep", "--shared", "-e", "0", "forward.def", "empty.obj", "-o", library],
        ):
            subprocess.check_call(command, cwd=wine.folder)
    wine.stop()
