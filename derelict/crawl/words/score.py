"""Effects on honor, command points, objectives and the end of the game."""

from typing import Literal, Self

from pydantic import model_validator

from derelict.core.play import Play
from derelict.crawl import ending, squads
from derelict.crawl.scene import Scene
from derelict.crawl.table.events import Departed
from derelict.script.prose import counted
from derelict.script.words import Amount, Effect, Names


class _Reward(Effect):
    needs = ("the_squad",)
    honor: Amount | None = None
    command: Amount | None = None
    reason: str = ""
    """What the result screen gives the honor for. Otherwise it is the name of the rule's owner."""

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if self.honor is None and self.command is None:
            raise ValueError(f"say what to {self.word}: `honor`, `command` or both")
        return self

    def amounts(self, names: Names) -> str:
        honor = [f"{self.honor.describe(names)} honor"] if self.honor else []
        command = [counted(self.command.describe(names), "command point")] if self.command else []
        return " and ".join(honor + command)


class Gain(_Reward, word="gain"):
    """The squad earns honor or command points."""

    over_limit: bool = False
    """Command points may go above the limit."""

    def happen(self, scene: Scene) -> None:
        if scene.seat is not None and self.honor:
            squads.earn_honor(scene.state, scene.seat, self.honor.value(scene), self.reason or scene.title)
        if scene.seat is not None and self.command:
            points = self.command.value(scene)
            squads.earn_command(scene.state, scene.seat, points, over_limit=self.over_limit)

    def describe(self, names: Names) -> str:
        return f"gain {self.amounts(names)}" + (", even above the limit" if self.over_limit else "")


class Lose(_Reward, word="lose"):
    """The squad loses honor or command points, as far as it has them."""

    def happen(self, scene: Scene) -> None:
        if scene.seat is not None and self.honor:
            squads.earn_honor(scene.state, scene.seat, -self.honor.value(scene), self.reason or scene.title)
        if scene.seat is not None and self.command:
            squads.spend_command(scene.state, scene.seat, max(0, self.command.value(scene)))

    def describe(self, names: Names) -> str:
        return f"lose {self.amounts(names)}"


class CompleteObjective(Effect, word="complete_objective"):
    """The squad completes an objective, for 3 honor."""

    must_be_aboard: bool = False
    """If the squad has no marine aboard, the first that has one completes it instead."""

    def run(self, scene: Scene) -> Play[None]:
        seat, aboard = scene.asked, scene.view.seats_aboard()
        if self.must_be_aboard and seat not in aboard:
            if not aboard:
                return
            seat = aboard[0]
        yield from ending.complete_objective(scene.state, seat)

    def describe(self, names: Names) -> str:
        return "complete the objective"


class EndGame(Effect, word="end_game"):
    """End the game now."""

    shorthand = "outcome"
    outcome: Literal["victory", "defeat"] | None = None
    """Otherwise the goal decides."""
    aboard_count_as_out: bool = False

    def happen(self, scene: Scene) -> None:
        if scene.state.passing.is_ending:
            return
        for model in scene.view.marines() if self.aboard_count_as_out else ():
            scene.state.emit(Departed(model._replace(left_by="staying")))
        raise ending.Ended(self.outcome)

    def describe(self, names: Names) -> str:
        return "the game ends" + (f" in {self.outcome}" if self.outcome else "")
