from derelict.bots import BOTS, Bot

from . import KEYBOARD, MOUSE

BOT = "Bot"
ANYONE = "Anyone"
DEFAULT_BOT = "tactician"


class Seats:
    """Records who plays each seat: a device, BOT or ANYONE. One device may hold several seats."""

    def __init__(self) -> None:
        self._holders: dict[int, str] = {}
        self._bot_names: dict[int, str] = {}
        self.bots: dict[int, Bot] = {}
        """The play screen shares this dict, so it is never replaced."""
        self.lost: set[str] = set()
        """These pads were unplugged."""

    def holder(self, seat: int) -> str:
        return self._holders.get(seat, ANYONE)

    @property
    def pointer(self) -> str:
        """The device that the mouse counts as."""
        return MOUSE if MOUSE in self._holders.values() else KEYBOARD

    def have_own_devices(self, players: int) -> bool:
        """Tell whether several people play, and no two of them share a device."""
        holders = [holder for seat in range(players) if (holder := self.holder(seat)) != BOT]
        return len(holders) > 1 and len(set(holders)) == len(holders) and ANYONE not in holders

    def give(self, seat: int, holder: str, bot: str = DEFAULT_BOT, seed: int = 0) -> None:
        self._holders[seat], self._bot_names[seat] = holder, bot
        self.bots.pop(seat, None)
        if holder == BOT:
            self.bots[seat] = BOTS[bot](seed + seat)

    def reseed(self, seed: int) -> None:
        """Make fresh bots for a new game."""
        for seat in list(self.bots):
            self.give(seat, BOT, self._bot_names[seat], seed)

    def may_answer(self, device: str, seat: int) -> bool:
        """Any device may answer for a lost pad, until that is back or its seat is given away."""
        return self.holder(seat) in (device, ANYONE) or self.holder(seat) in self.lost

    def held_by(self, device: str) -> list[int]:
        """List the seats that are this device's alone."""
        return sorted(seat for seat, holder in self._holders.items() if holder == device)

    def clear(self) -> None:
        self._holders.clear()
        self.bots.clear()
