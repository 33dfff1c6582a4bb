"""What Windows shows among a program's properties. It can be imported only on Windows."""

from PyInstaller.utils.win32 import versioninfo as info

from derelict.version import VERSION

ENGLISH, UNICODE = 0x409, 1200


def version_info() -> info.VSVersionInfo:
    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "ProductName": "Derelict",
        "FileDescription": "Derelict",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    table = info.StringTable(
        f"{ENGLISH:04X}{UNICODE:04X}", [info.StringStruct(*one) for one in texts.items()]
    )
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [ENGLISH, UNICODE])])],
    )
