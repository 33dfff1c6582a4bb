"""Whose each file of a download is, and the licences that must go with it."""

import json
import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from scripts.download.contents import copy_folder

STATED = Path(__file__).parent / "licences"
"""These are for what comes inside a dependency that lacks its licence."""
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|\.cyclonedx\.json$", re.IGNORECASE)
"""A CycloneDX file lists the Rust libraries that were compiled in, with their licences."""


class Package(NamedTuple):
    name: str
    licences: tuple[Path, ...]
    text: str = ""
    """A package may have its licence in its metadata instead."""


def package_of(file: str | Path) -> Package | None:
    """Give the package of pip or conda that installed a file."""
    return _owners().get(_plain(file))


def write_licences(files: Iterable[str], folder: Path) -> None:
    """Make a folder with the licences of Python and of each package that one of these files is from."""
    copy_folder(STATED, folder)
    for package in {package_of(sys._base_executable) or _python(), *filter(None, map(package_of, files))}:
        if not (package.licences or "\n" in package.text):
            raise SystemExit(f"No licence was found for {package.name}, so it cannot be given out.")
        (own := folder / package.name).mkdir()
        for path in package.licences:
            # Two of a package's licences may share a name.
            is_taken = (own / path.name).exists()
            shutil.copyfile(path, own / (f"{path.parent.name}-{path.name}" if is_taken else path.name))
        if not package.licences:
            (own / "LICENSE").write_text(package.text, "utf-8")


@cache
def _owners() -> dict[str, Package]:
    owners = {}
    for path in Path(sys.base_prefix).glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        licences = Path(record["extracted_package_dir"]).glob("info/licenses/**/*")
        package = Package(f"{record['name']}-{record['version']}", tuple(filter(Path.is_file, licences)))
        owners |= {_plain(Path(sys.base_prefix, file)): package for file in record["files"]}
    for distribution in distributions():
        owners |= _files_of(distribution)
    return owners


def _files_of(distribution: Distribution) -> dict[str, Package]:
    files = distribution.files or []
    in_metadata = (file for file in files if file.parts[0].endswith(".dist-info"))
    licences = tuple(Path(file.locate()) for file in in_metadata if LICENCE_FILE.search(file.as_posix()))
    name = f"{distribution.name.lower()}-{distribution.version}"
    package = Package(name, licences, distribution.metadata.get("License", ""))
    return {_plain(file.locate()): package for file in files}


def _python() -> Package:
    """On Windows, its licence covers the native libraries that come with it."""
    paths = (Path(folder, "LICENSE.txt") for folder in (sys.base_prefix, sysconfig.get_path("stdlib")))
    return Package(f"python-{sys.version.split()[0]}", tuple(filter(Path.is_file, paths)))


def _plain(file: str | Path) -> str:
    return os.path.normcase(os.path.normpath(file))
