"""Where a mod's files come from: one file, a folder, or a zip that is read in place.

A file inside a zip has a path like any other, such as `mods/hive.zip/art/queen.png`.
"""

import os
import zipfile
import zlib
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PureWindowsPath

from derelict.catalog.problems import Place, Problem, quote

YAML_SUFFIXES = (".yaml", ".yml")
ASSET_SUFFIXES = (".png", ".wav", ".ttf", ".otf")
ADDED_BY_EDITORS = (".txt", ".rtf")
"""Notepad and TextEdit put these after the name that you type."""
SCRATCH_PREFIXES = (".", "~", "#", "__MACOSX")
"""The names of hidden files, of editors' backups and of what macOS adds to a zip begin like this."""
MOST_FILES = 2000
MOST_MEGABYTES = 64
"""A zip holds at most so much, both packed and unpacked."""
ENTRIES_TO_A_FILE = 4
"""A zip may also list each file's folder, and macOS adds a hidden twin of both."""
_ENTRY_MARK = b"PK\1\2"
_UTF8_FLAG = 0x800
_COMPRESSIONS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""Python unpacks any other kind whole, however little of it is asked for."""


class BadFile(Exception):
    """A file or a zip cannot be read. The message says why."""


class Source:
    """The files of a mod that is one YAML file or a folder."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.root = path if path.is_dir() else path.parent
        """Pictures, sounds and fonts are named from this folder."""

    def all_files(self, warnings: list[Problem]) -> list[Path]:
        if not self.path.is_dir():
            return [self.path]

        def refuse(error: OSError) -> None:
            raise BadFile(f"this folder cannot be read: {error.strerror} ({error.filename}).")

        files = []
        for folder, folders, names in os.walk(self.path, onerror=refuse):
            folders[:] = [name for name in folders if not name.startswith(SCRATCH_PREFIXES)]
            for path in (
                Path(folder, name) for name in (*folders, *names) if not name.startswith(SCRATCH_PREFIXES)
            ):
                if path.is_file():
                    files.append(path)
                elif path.is_symlink():
                    what = "a link to a folder" if path.is_dir() else "a link that leads to no file"
                    warnings.append(
                        Problem(Place(path), f"this is {what}, so it is skipped. Copy the files in.")
                    )
        return files

    def yaml_files(self, warnings: list[Problem]) -> list[Path]:
        """Lists the content files, in the same order on every system."""
        files = []
        for path in self.all_files(warnings):
            if path == self.path or path.suffix.lower() in YAML_SUFFIXES:
                files.append(path)
            elif path.suffix.lower() in ADDED_BY_EDITORS and path.stem.lower().endswith(YAML_SUFFIXES):
                message = f"this file is skipped. Save it as plain text, named {quote(path.stem)}."
                warnings.append(Problem(Place(path), message))
        if not files:
            warnings.append(Problem(Place(self.path), "no file in here has a name that ends in .yaml."))
        return sorted(files, key=lambda path: [(part.lower(), part) for part in path.parts])

    def names_in(self, folder: Path) -> list[str]:
        return sorted(path.name for path in folder.iterdir()) if folder.is_dir() else []

    def read(self, path: Path, most: int) -> bytes:
        """Returns a file's bytes, but at most one more than `most`."""
        try:
            with path.open("rb") as file:
                return file.read(most + 1)
        except FileNotFoundError:
            raise BadFile("there is no such file or folder.") from None
        except OSError as error:
            raise BadFile(f"this file cannot be read: {error.strerror}.") from None


class ZipSource(Source):
    """The files of a zipped mod, which may lie at its top or inside one folder."""

    def __init__(self, path: Path) -> None:
        self.path = path
        data = super().read(path, MOST_MEGABYTES << 20)
        # Counting is far quicker than listing, which matters for a zip of a million files.
        _check_size(data.count(_ENTRY_MARK) // ENTRIES_TO_A_FILE, len(data))
        try:
            self._zip = zipfile.ZipFile(BytesIO(data))
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise BadFile("this is not a zip, or it is cut off or damaged.") from None
        self._entries: dict[Path, zipfile.ZipInfo] = {}
        for entry in self._zip.infolist():
            name = _name_of(entry)
            if name.anchor or ".." in name.parts:
                raise BadFile(f"{quote(entry.filename)} in this zip leads outside it. Zip the mod again.")
            if not entry.filename.endswith(("/", "\\")) and not any(
                part.startswith(SCRATCH_PREFIXES) for part in name.parts
            ):
                self._entries[path.joinpath(*name.parts)] = entry
        _check_size(len(self._entries), sum(entry.file_size for entry in self._zip.infolist()))
        used = [
            one.parent for one in self._entries if one.suffix.lower() in (*YAML_SUFFIXES, *ASSET_SUFFIXES)
        ]
        self.root = Path(os.path.commonpath(used)) if used else path

    def all_files(self, warnings: list[Problem]) -> list[Path]:
        return list(self._entries)

    def names_in(self, folder: Path) -> list[str]:
        depth = len(folder.parts)
        return sorted({one.parts[depth] for one in self._entries if one.parts[:-1][:depth] == folder.parts})

    def read(self, path: Path, most: int) -> bytes:
        if path not in self._entries:
            raise BadFile("there is no such file in the zip.")
        if self._entries[path].compress_type not in _COMPRESSIONS:
            raise BadFile("this file has a rare compression. Zip the mod again, with Deflate.")
        try:
            with self._zip.open(self._entries[path]) as file:
                return file.read(most + 1)
        except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError):
            raise BadFile("this file is damaged, or has a password. Zip the mod again.") from None


def open_source(path: Path) -> Source:
    """Opens a mod, or raises `BadFile`."""
    return ZipSource(path) if is_zip(path) else Source(path)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def outer_file(path: Path) -> Path:
    """Returns the zip that a path lies in, or else the path itself."""
    return next((one for one in path.parents if is_zip(one) and one.is_file()), path)


def read_file(path: Path) -> bytes:
    """Reads a file of a mod after it was loaded, also from inside a zip. It may raise `BadFile`."""
    return open_source(outer_file(path)).read(path, MOST_MEGABYTES << 20)


def _check_size(files: int, size: int) -> None:
    if files > MOST_FILES:
        raise BadFile(f"a zipped mod holds at most {MOST_FILES:,} files.")
    if size > MOST_MEGABYTES << 20:
        raise BadFile(f"a zipped mod holds at most {MOST_MEGABYTES} MB, unpacked.")


def _name_of(entry: zipfile.ZipInfo) -> PureWindowsPath:
    """Returns an entry's name. Windows may write either slash, and macOS writes UTF-8 without saying so."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return PureWindowsPath(name)
