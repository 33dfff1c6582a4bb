"""The orders of an expedition, between its boardings. In their text, players are numbered from 1."""

from derelict.core import Order


class ExpeditionOrder(Order):
    """An order that one player gives."""

    least_words = 3
    seat: int

    def words(self) -> tuple[str, ...]:
        return str(self.seat + 1), *map(str, super().words()[1:])


class Vote(ExpeditionOrder):
    """Point at a wreck, or at a choice of an event."""

    verb = "vote"
    choice: str


class Ready(ExpeditionOrder):
    """Go on from the debrief, or be done on the ship. Any later order of that player takes it back."""

    verb = "ready"


class Buy(ExpeditionOrder):
    """Buy a piece of gear or a recruit."""

    verb = "buy"
    offer: str


class Treat(ExpeditionOrder):
    """Pay to heal one wound."""

    verb = "treat"
    marine: str


class ChoosePerk(ExpeditionOrder):
    verb = "perk"
    marine: str
    perk: str


class Equip(ExpeditionOrder):
    """Hand a marine a piece of gear from the stash."""

    verb = "equip"
    marine: str
    gear: str


class Stow(ExpeditionOrder):
    """Put a marine's gear back in the stash."""

    verb = "stow"
    marine: str
    gear: str


class Rest(ExpeditionOrder):
    """Have a marine sit the next leg out, which heals him."""

    verb = "rest"
    marine: str


class Send(ExpeditionOrder):
    """Have a marine go on the next boarding."""

    verb = "send"
    marine: str


class Forward(ExpeditionOrder):
    """Move a marine one place up the marching order."""

    verb = "forward"
    marine: str


class GiveHonor(ExpeditionOrder):
    """Give one honor to the player with this number, from 1."""

    verb = "give"
    to: int


class Join(ExpeditionOrder):
    """Take the next seat, with a new squad or with the marines of a player who left."""

    verb = "join"
    squad: str


class Quit(ExpeditionOrder):
    """Leave the expedition. The marines wait for whoever next joins with that squad."""

    verb = "leave"
