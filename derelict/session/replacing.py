import time
from contextlib import suppress
from pathlib import Path

WAITS = (0.01, 0.04, 0.15, 0.3)


def replace(draft: Path, path: Path) -> None:
    """Moves a draft into its place. Windows refuses while a virus scanner has either open, so it waits."""
    for seconds in WAITS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(seconds)
    draft.replace(path)
