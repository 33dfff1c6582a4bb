"""What a player can say under either rules."""

from dataclasses import field

from derelict.core.questions import Order

Words = tuple[str | int, ...]


class Action(Order):
    """An order that one model carries out."""

    model: str


class Leave(Action):
    """The order to step off the hulk at an exit."""

    verb = "leave"
    least_words = 1
    exit: int


class Shoot(Action):
    verb = "shoot"
    target: str | int
    """A piece's id, or a square for a weapon that is aimed at one."""
    weapon: str

    def words(self) -> Words:
        return self.model, self.target, "with", self.weapon


class Overwatch(Action):
    verb = "overwatch"


class Guard(Action):
    verb = "guard"


class Unjam(Action):
    verb = "unjam"
    owner: str
    """Whose weapon it is."""

    def words(self) -> Words:
        return (self.model,) if self.owner == self.model else (self.model, self.owner)


class Use(Action):
    """The order to take an action that content defines."""

    verb = "use"
    source: str
    """A token's id, or the model's own for an action that its unit or the scenario gives it."""
    action: str
    label: str = field(default="", compare=False)
    free: bool = field(default=False, compare=False)


class Hold(Order):
    """The answer that declines, and asks not to be asked again in this turn."""

    verb = "hold"


class EndTurn(Order):
    verb = "end"


END_TURN = EndTurn()
HOLD = Hold()
