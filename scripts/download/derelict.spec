"""PyInstaller runs this for `python -m scripts.download`, and gives it Analysis, DISTPATH and the like."""

import shutil
import sys
import sysconfig
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from derelict.version import VERSION
from scripts.download import contents, licensing

HERE, IS_WINDOWS = Path(SPECPATH), sys.platform == "win32"
NAME = f"Derelict-{VERSION}-{sysconfig.get_platform()}"

programs = {"derelict": contents.ROOT / "derelict" / "__main__.py"}
details = {}
if IS_WINDOWS:
    from scripts.download.version_info import version_info

    programs["Play Derelict"] = HERE / "windowed.py"
    details = {"icon": str(Path(workpath, "icon.ico")), "version": version_info()}
    contents.write_icon(Path(details["icon"]))

found = Analysis(
    [str(script) for script in programs.values()],
    pathex=[str(contents.ROOT)],
    datas=[*contents.own_data(), *collect_data_files("fonticon_mdi7")],
    hiddenimports=contents.own_modules(),
    hookspath=[str(HERE / "hooks")],
    excludes=contents.UNUSED,
    # The schema for editors takes its descriptions from the source.
    module_collection_mode={"derelict": "pyz+py", "derelict.ui": "pyz"},
)
binaries = [
    (name, source, kind)
    for name, source, kind in found.binaries
    if not contents.is_left_to_system(name, kind, is_packaged=bool(licensing.package_of(source)))
]
modules = PYZ(found.pure)
executables = [
    EXE(
        modules,
        [one for one in found.scripts if Path(one[1]) == script or Path(one[1]) not in programs.values()],
        name=name,
        console=name == "derelict",
        exclude_binaries=True,
        **details,
    )
    for name, script in programs.items()
]
COLLECT(*executables, binaries, found.datas, name=NAME)

folder = Path(DISTPATH, NAME)
sources = [source for _, source, _ in (*found.scripts, *found.pure, *binaries, *found.datas) if source]
licensing.write_licences(sources, folder / "licences")
contents.copy_manual(folder)
if not IS_WINDOWS:
    contents.write_icon(folder / "icon.png")
print(shutil.make_archive(str(folder), "zip" if IS_WINDOWS else "gztar", DISTPATH, NAME))
