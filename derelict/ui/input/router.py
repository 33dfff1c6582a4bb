from collections.abc import Callable

from . import Intent
from .bindings import INTENTS, Bindings

FIRST_REPEAT = 0.32
REPEAT = 0.07


class Router:
    """Turns keys and buttons into intents, and repeats those that repeat while their input is held."""

    def __init__(self, bindings: Bindings, deliver: Callable[[Intent], None]) -> None:
        self._bindings = bindings
        self._deliver = deliver
        self._held: dict[tuple[str, str], tuple[Intent, float]] = {}
        self._down: dict[tuple[str, str], Intent] = {}

    def press(self, device: str, name: str, chord: str = "") -> None:
        if meaning := self._bindings.intent(chord + name, device):
            intent = self._down[device, name] = Intent(meaning, device)
            if INTENTS[meaning].repeats:
                self._held[device, name] = intent, REPEAT if meaning.startswith("pan") else FIRST_REPEAT
            self._deliver(intent)

    def release(self, device: str, name: str) -> None:
        self._held.pop((device, name), None)
        self._down.pop((device, name), None)

    def release_all(self) -> None:
        self._held.clear()
        self._down.clear()

    def is_held(self, intent: Intent) -> bool:
        return intent in self._down.values()

    def update(self, seconds: float) -> None:
        due = [intent for intent, wait in self._held.values() if wait <= seconds]
        self._held = {
            held: (intent, wait - seconds if wait > seconds else REPEAT)
            for held, (intent, wait) in self._held.items()
        }
        for intent in due:
            self._deliver(intent)
