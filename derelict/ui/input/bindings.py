"""Which key or button means what."""

from typing import NamedTuple

from derelict.ui.settings import Settings

from . import KEYBOARD


class Meaning(NamedTuple):
    label: str
    keys: tuple[str, ...]
    buttons: tuple[str, ...] = ()
    repeats: bool = False


ACTIONS = ("Move or face", "Shoot", "Melee", "Overwatch", "Guard", "Unjam", "Use")
# Keys go by the names that prompts show. Shift and the left trigger each give a second set.
INTENTS = {
    "up": Meaning("Up", ("Up",), ("Up",), repeats=True),
    "down": Meaning("Down", ("Down",), ("Down",), repeats=True),
    "left": Meaning("Left", ("Left",), ("Left",), repeats=True),
    "right": Meaning("Right", ("Right",), ("Right",), repeats=True),
    "confirm": Meaning("Confirm", ("Enter",), ("A",)),
    "back": Meaning("Back", ("Esc",), ("B",)),
    "next": Meaning("Next marine or target", ("Tab", "E"), ("RB",)),
    "previous": Meaning("Previous marine or target", ("Q", "Shift+Tab"), ("LB",)),
    "end_turn": Meaning("End turn", ("Space",), ("Y",)),
    "undo": Meaning("Undo", ("Z", "Backspace"), ("LT+B",)),
    "follow": Meaning("Squad follows", ("F",), ("LT+A",)),
    "batter": Meaning("Batter or work a door", ("B",), ("LT+Right",)),
    "cards": Meaning("Cards", ("V",), ("LT+X",)),
    "cut_in": Meaning("Cut in, or take the turn", ("C",), ("RT",)),
    "next_action": Meaning("Next action", ("X",), ("X",)),
    "previous_action": Meaning("Previous action", ("Shift+X",)),
    **{f"action_{n}": Meaning(f"{name}, or answer {n}", (str(n),)) for n, name in enumerate(ACTIONS, 1)},
    "rotate": Meaning("Next placement, facing or weapon", ("R",), ("LT+RT",)),
    "hint": Meaning("Hint", ("H",), ("LT+Left",)),
    "danger": Meaning("Show danger", ("T",), ("RS",)),
    "inspect": Meaning("Inspect", ("I",), ("LT+Y",)),
    "ping": Meaning("Ping a square", ("G",), ("LS",)),
    "pan_up": Meaning("Pan up", ("W",), ("RS Up",), repeats=True),
    "pan_down": Meaning("Pan down", ("S",), ("RS Down",), repeats=True),
    "pan_left": Meaning("Pan left", ("A",), ("RS Left",), repeats=True),
    "pan_right": Meaning("Pan right", ("D",), ("RS Right",), repeats=True),
    "zoom_in": Meaning("Zoom in", ("=", "+"), ("LT+RB",)),
    "zoom_out": Meaning("Zoom out", ("-",), ("LT+LB",)),
    "centre": Meaning("Centre the view", ("Home",), ("LT+RS",)),
    "log_up": Meaning("Scroll back", ("PgUp",), ("LT+Up",), repeats=True),
    "log_down": Meaning("Scroll on", ("PgDn",), ("LT+Down",), repeats=True),
    "menu": Meaning("Pause menu", ("P",), ("Start",)),
    "controls": Meaning("Controls", ("F1",), ("Back",)),
    "codex": Meaning("Codex", ("F2",), ("LT+Back",)),
    "again": Meaning("Start a trial again", ("F5",)),
    "mute": Meaning("Mute", ("M",)),
    "full_screen": Meaning("Full screen", ("F11",)),
}
ESSENTIAL = ("up", "down", "left", "right", "confirm", "back")
"""Without these, the bindings themselves could not be put right."""


class Bindings:
    """The defaults, under the player's own choices in the settings."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def inputs(self, intent: str, device: str) -> tuple[str, ...]:
        meaning = INTENTS[intent]
        return self._own(device).get(intent, meaning.keys if device == KEYBOARD else meaning.buttons)

    def intent(self, name: str, device: str) -> str | None:
        """A chord that means nothing is taken as its key alone. The player's own choice beats a default."""
        names = name, name.removeprefix("Shift+").removeprefix("LT+")
        intents = sorted(INTENTS, key=lambda intent: intent not in self._own(device))
        return next(
            (intent for one in names for intent in intents if one in self.inputs(intent, device)), None
        )

    def bind(self, intent: str, name: str, device: str) -> bool:
        """An intent that loses its only input gets this one's old inputs. Refuses to strand an essential."""
        old = tuple(one for one in self.inputs(intent, device) if one != name)
        for other in INTENTS:
            if other != intent and name in self.inputs(other, device):
                left = tuple(one for one in self.inputs(other, device) if one != name) or old
                if not left and other in ESSENTIAL:
                    return False
                self._own(device)[other] = left
        self._own(device)[intent] = (name,)
        return True

    def reset(self) -> None:
        self._settings.keys.clear()
        self._settings.buttons.clear()

    def _own(self, device: str) -> dict[str, tuple[str, ...]]:
        return self._settings.keys if device == KEYBOARD else self._settings.buttons
