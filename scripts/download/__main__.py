"""Build a folder that runs with no Python, and an archive of it: python -m scripts.download

It is for the system that builds it, or with --wine for Windows. It needs `pip install ".[download]"`.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.download.contents import PROJECT, ROOT
from scripts.wine.prefix import set_up, windows_path

SPEC = "scripts/download/derelict.spec"
ONLY_ON_WINDOWS = ["pefile", "pywin32-ctypes"]
"""PyInstaller needs these there."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="FOLDER", help="otherwise dist")
    parser.add_argument("--wine", type=Path, metavar="FOLDER", help="where Wine is set up, or is to be")
    options = parser.parse_args()
    command = ["-m", "PyInstaller", SPEC, "--noconfirm", "--log-level", "WARN"]
    with tempfile.TemporaryDirectory() as work:
        if options.wine:
            wine = set_up(options.wine)
            wine.install(*PROJECT["project"]["optional-dependencies"]["download"], *ONLY_ON_WINDOWS)
            folders = ["--distpath", windows_path(options.into), "--workpath", windows_path(Path(work))]
            print(wine.run(wine.python, *command, *folders), end="")
        else:
            folders = ["--distpath", options.into.resolve(), "--workpath", work]
            sys.exit(subprocess.call([sys.executable, *command, *folders], cwd=ROOT))


if __name__ == "__main__":
    main()
