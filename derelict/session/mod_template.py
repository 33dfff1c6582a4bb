"""The small working mod with which a new one begins."""

import errno
import json
from pathlib import Path

from derelict.catalog.editor import json_schema
from derelict.script.prose import spaced
from derelict.session.releases import RELEASE
from derelict.session.rule_sets import Root

SCHEMA_FILE = "derelict.schema.json"
MOD_FILE = "mod.yaml"
SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}"
"""Tells an editor where the schema is, so that it completes and checks what is typed."""
STARTER_ENCOUNTER = "old_locker"

_NAME = "<name>"
_STARTER = f"""\
{SCHEMA_LINE}
#
# This is your mod. Change it, save it, and try it.
# Indent with spaces. What follows "# " is a comment, which the game skips.

mod:
  name: {_NAME}
  version: "1.0"
  made_for: "{RELEASE.number}"    # the release of the game that you write it for

encounters:
  {STARTER_ENCOUNTER}:    # its id, by which commands and other files know it
    name: Old locker
    text: Somebody has scratched a tally into the door.    # the card's rules are written for you
    icon: locker
    count: 2    # how many are shuffled into the encounter deck
    actions:    # what a marine next to it can do with Use
      force:
        label: Force it open
        do:
          - roll:
              dice: 2
              if_any: [5, 6]
              then:
                - gain: {{honor: 1}}
              else:
                - gain: {{command: 1}}
          - discard

# A situation proves that a rule does what you meant. `derelict check` plays each one.
situations:
  a_six_opens_the_old_locker:
    map: |
      Ax.
    pieces:
      A: {{unit: trooper}}
      x: {{encounter: {STARTER_ENCOUNTER}, face: up}}
    dice: [2, 6]    # the faces that will be rolled
    play:
      - use A x
    expect:
      honor: 1
      x: gone
"""


def schema_text() -> str:
    """Returns the JSON Schema of a content file."""
    return json.dumps(json_schema(Root), indent=1) + "\n"


def new_mod(folder: Path) -> Path:
    """Start a mod in a new or empty folder, and give the file to edit. Raises `OSError` otherwise."""
    folder.mkdir(parents=True, exist_ok=True)
    if any(not path.name.startswith(".") for path in folder.iterdir()):
        raise FileExistsError(errno.EEXIST, "This folder is not empty. Choose a new one.", str(folder))
    name = spaced(folder.resolve().name)[:80].strip().capitalize() or "My mod"
    (folder / SCHEMA_FILE).write_text(schema_text(), encoding="utf-8")
    (folder / MOD_FILE).write_text(
        _STARTER.replace(_NAME, json.dumps(name, ensure_ascii=False)), encoding="utf-8"
    )
    return folder / MOD_FILE
