"""Which key or button means what."""

from typing import NamedTuple

from derelict.ui.settings import Settings

from . import KEYBOARD
from .layout import KeyLayout


class IntentInfo(NamedTuple):
    """An intent's label, its default keys and buttons, and whether it repeats while held."""

    label: str
    keys: tuple[str, ...]
    buttons: tuple[str, ...] = ()
    repeats: bool = False


ACTIONS = ("Move or face", "Shoot", "Melee", "Overwatch", "Guard", "Unjam", "Use")
# Keys are named by their places on a US keyboard. Shift and the left trigger each give a second set.
INTENTS = {
    "up": IntentInfo("Up", ("Up",), ("Up",), repeats=True),
    "down": IntentInfo("Down", ("Down",), ("Down",), repeats=True),
    "left": IntentInfo("Left", ("Left",), ("Left",), repeats=True),
    "right": IntentInfo("Right", ("Right",), ("Right",), repeats=True),
    "confirm": IntentInfo("Confirm", ("Enter",), ("A",)),
    "back": IntentInfo("Back", ("Esc",), ("B",)),
    "next": IntentInfo("Next marine or target", ("Tab", "E"), ("RB",)),
    "previous": IntentInfo("Previous marine or target", ("Q", "Shift+Tab"), ("LB",)),
    "end_turn": IntentInfo("End turn", ("Space",), ("Y",)),
    "undo": IntentInfo("Undo", ("Z", "Backspace"), ("LT+B",)),
    "follow": IntentInfo("Squad follows", ("F",), ("LT+A",)),
    "advance": IntentInfo("Squad advances", ("N",), ("LT+Start",)),
    "batter": IntentInfo("Batter or work a door", ("B",), ("LT+Right",)),
    "cards": IntentInfo("Cards", ("V",), ("LT+X",)),
    "cut_in": IntentInfo("Cut in, or take the turn", ("C",), ("RT",)),
    "next_action": IntentInfo("Next action", ("X",), ("X",)),
    "previous_action": IntentInfo("Previous action", ("Shift+X",)),
    **{f"action_{n}": IntentInfo(f"{name}, or answer {n}", (str(n),)) for n, name in enumerate(ACTIONS, 1)},
    "rotate": IntentInfo("Next placement, facing or weapon", ("R",), ("LT+RT",)),
    "hint": IntentInfo("Hint", ("H",), ("LT+Left",)),
    "danger": IntentInfo("Show danger", ("T",), ("RS",)),
    "inspect": IntentInfo("Inspect", ("I",), ("LT+Y",)),
    "ping": IntentInfo("Ping a square", ("G",), ("LS",)),
    "peek": IntentInfo("Peek at your secrets", ("Y",)),
    "count": IntentInfo("Count a secret in rumbles", (), ("LT+RS Down",)),
    "pan_up": IntentInfo("Pan up", ("W",), ("RS Up",), repeats=True),
    "pan_down": IntentInfo("Pan down", ("S",), ("RS Down",), repeats=True),
    "pan_left": IntentInfo("Pan left", ("A",), ("RS Left",), repeats=True),
    "pan_right": IntentInfo("Pan right", ("D",), ("RS Right",), repeats=True),
    "zoom_in": IntentInfo("Zoom in", ("=", "+"), ("LT+RB",)),
    "zoom_out": IntentInfo("Zoom out", ("-",), ("LT+LB",)),
    "centre": IntentInfo("Centre the view", ("Home",), ("LT+RS",)),
    "log": IntentInfo("The whole log", ("L",), ("LT+LS",)),
    "log_up": IntentInfo("Scroll back", ("PgUp",), ("LT+Up",), repeats=True),
    "log_down": IntentInfo("Scroll on", ("PgDn",), ("LT+Down",), repeats=True),
    "menu": IntentInfo("Pause menu", ("P",), ("Start",)),
    "controls": IntentInfo("Controls", ("F1",), ("Back",)),
    "codex": IntentInfo("Codex", ("F2",), ("LT+Back",)),
    "again": IntentInfo("Start a trial again", ("F5",)),
    "mute": IntentInfo("Mute", ("M",)),
    "full_screen": IntentInfo("Full screen", ("F11",)),
}
ESSENTIAL = ("up", "down", "left", "right", "confirm", "back")
"""Without these, the bindings themselves could not be put right."""


class Bindings:
    """Maps keys and buttons to intents: the defaults, under the player's own choices in the settings."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.layout = KeyLayout({})

    def inputs(self, intent: str, device: str) -> tuple[str, ...]:
        """List an intent's keys: the player's choice, or else the defaults that nothing else was given."""
        own, meaning = self._own(device), INTENTS[intent]
        if intent in own:
            return own[intent]
        taken = {name for other in own.keys() & INTENTS.keys() for name in own[other]}
        return tuple(
            one for one in (meaning.keys if device == KEYBOARD else meaning.buttons) if one not in taken
        )

    def labels(self, intent: str, device: str) -> tuple[str, ...]:
        names = self.inputs(intent, device)
        return tuple(map(self.layout.label, names)) if device == KEYBOARD else names

    def use_layout(self, layout: KeyLayout) -> None:
        """Take the player's layout. Keys that were bound by their characters stay on the same keys."""
        self.layout, settings = layout, self._settings
        if not settings.keys_by_place:
            settings.keys = {one: tuple(map(layout.place_of, names)) for one, names in settings.keys.items()}
            settings.keys_by_place = True

    def intent(self, name: str, device: str) -> str | None:
        """Look a key up. An unbound chord counts as its key alone."""
        names = name, name.removeprefix("Shift+").removeprefix("LT+")
        return next(
            (intent for one in names for intent in INTENTS if one in self.inputs(intent, device)), None
        )

    def bind(self, intent: str, name: str, device: str) -> bool:
        """Bind a key. An intent that loses its only key gets this one's old keys; an essential keeps one."""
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
