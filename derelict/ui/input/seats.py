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
        self._minded: dict[int, str] = {}
        """The bot plays each of these seats until its pad is back."""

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
        self._minded.pop(seat, None)
        if holder == BOT:
            self.bots[seat] = BOTS[bot](seed + seat)

    def swap(self, one: int, other: int) -> None:
        """Exchange the holders of two seats. A seat that the bot was minding goes back to its pad."""
        before = {
            seat: (self._minded.get(seat, self.holder(seat)), self._bot_names.get(seat, DEFAULT_BOT))
            for seat in (one, other)
        }
        self.give(one, *before[other])
        self.give(other, *before[one])

    def bot_name(self, seat: int) -> str:
        return self._bot_names[seat]

    def reseed(self, seed: int) -> None:
        """Make fresh bots for a new game."""
        for seat in self.bots:
            self.bots[seat] = BOTS[self._bot_names[seat]](seed + seat)

    def lend_to_bot(self, seat: int, seed: int) -> None:
        """Have the bot play a lost pad's seat until the pad is back."""
        pad = self.holder(seat)
        self.give(seat, BOT, seed=seed)
        self._minded[seat] = pad

    def take_back(self, pad: str) -> None:
        self.lost.discard(pad)
        for seat in [seat for seat, owner in self._minded.items() if owner == pad]:
            self.give(seat, pad)

    def is_a_person(self, seat: int) -> bool:
        """Tell whether a seat is somebody's, even if the bot is playing it for him."""
        return seat not in self.bots or seat in self._minded

    def of_the_bot(self, seats: range) -> tuple[int, ...]:
        """List the seats that are nobody's. A game that is only watched has none, so you load it to play."""
        found = tuple(seat for seat in seats if not self.is_a_person(seat))
        return found if len(found) < len(seats) else ()

    def may_answer(self, device: str, seat: int) -> bool:
        """Any device may answer for a lost pad, until that is back or its seat is given away."""
        return self.holder(seat) in (device, ANYONE) or self.holder(seat) in self.lost

    def held_by(self, device: str) -> list[int]:
        """List the seats that are this device's alone."""
        return sorted(seat for seat, holder in self._holders.items() if holder == device)

    def clear(self) -> None:
        self._holders.clear()
        self._minded.clear()
        self.bots.clear()
