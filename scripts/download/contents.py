"""What goes into a download, and what stays out."""

import shutil
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))

UNUSED = [
    # Parts of Python, most of which would bring a native library.
    *("_uuid", "curses", "readline", "sqlite3", "tkinter", "unittest", "pydoc"),
    # What our dependencies import only for work that we never give them.
    *("cffi", "distutils", "pkg_resources", "setuptools", "markdown_it", "pygments"),
    *("hypothesis", "mypy", "numpy", "pytest"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "PIL._webp"),
]
SYSTEM_LIBRARIES = ("libstdc++", "libgcc_s", "api-ms-win-", "ucrtbase")
"""A graphics driver fails on a C++ library that is older than its own. Windows 10 has the other two."""
ICON_SIZES = (16, 24, 32, 48, 64, 256)


def own_modules() -> list[str]:
    """Name all of the game's modules, since some are imported by a name that is worked out."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "derelict").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__")


def own_data() -> list[tuple[str, str]]:
    """Give each file or folder that a wheel has beside the code, with the folder that it goes to."""
    folders = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    files = [path for path in (ROOT / "derelict").rglob("*.*") if path.suffix not in (".py", ".pyc")]
    return [
        *((str(ROOT / source), target) for source, target in folders.items()),
        *((str(path), str(path.parent.relative_to(ROOT))) for path in files),
    ]


def is_left_to_system(name: str, kind: str, *, is_packaged: bool) -> bool:
    """Tell if the player's own copy of a library is used, as is any that came with Linux."""
    is_from_linux = sys.platform == "linux" and kind == "BINARY" and not is_packaged
    return name.lower().startswith(SYSTEM_LIBRARIES) or (is_from_linux and not name.startswith("libpython"))


def write_icon(path: Path) -> None:
    from derelict.ui.art import emblem

    *smaller, largest = (emblem(size) for size in ICON_SIZES)
    largest.save(path, sizes=[(size, size) for size in ICON_SIZES], append_images=smaller)


def copy_folder(source: Path, target: Path) -> None:
    # The usual way to copy each file calls CopyFile2, which Wine 8 lacks.
    shutil.copytree(source, target, copy_function=shutil.copy)


def copy_manual(folder: Path) -> None:
    for name in ("docs", "examples"):
        copy_folder(ROOT / name, folder / name)
    for path in (*ROOT.glob("*.md"), ROOT / "LICENSE"):
        shutil.copy(path, folder)
