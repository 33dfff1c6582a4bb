"""Choosing the squads of a new game."""

from derelict.core import Seat, Setup
from derelict.crawl.definitions.content import Definitions
from derelict.ui.menus.new_game.draft import Draft, SeatRules, id_or_default


def squad_size(definitions: Definitions, setup: Setup) -> int:
    """Give the most marines that the scenario and the options let a squad bring."""
    variants = [definitions.scenarios[setup.scenario], *(definitions.options[key] for key in setup.options)]
    limits = [
        limit
        for rules in variants
        for modifier in rules.modifiers.values()
        if modifier.value == "squad_size" and (limit := modifier.set or modifier.at_most)
    ]
    return min(limits, default=max(len(seat.models) for seat in setup.seats))


def _marines(definitions: Definitions, setup: Setup) -> int:
    return sum(min(len(seat.models), squad_size(definitions, setup)) for seat in setup.seats)


def _new_seat(definitions: Definitions, key: str) -> Seat:
    squad = definitions.squads[key]
    # The play screen declines what the player does not want to be asked, so the rules may ask everything.
    return Seat(key, tuple(squad.models), ("",) * len(squad.models), squad.doctrine, ask="sighted")


def _restore(definitions: Definitions, old: Seat | None) -> Seat:
    seat = _new_seat(definitions, id_or_default(old.squad if old else None, definitions.squads, Seat().squad))
    if old is None:
        return seat
    if old.doctrine in definitions.doctrines:
        seat = seat._replace(doctrine=old.doctrine)
    if definitions.squads[seat.squad].allows(old.models):
        seat = seat._replace(models=old.models)
    return seat._replace(team=old.team, names=(*old.names, *seat.names)[: len(seat.models)])


SEAT_RULES = SeatRules(_marines, _restore)


class SquadEditor:
    """Changes the squads in the seats of a draft."""

    def __init__(self, draft: Draft) -> None:
        self.definitions, self.seats = draft.content.definitions, draft.seats

    def choose_squad(self, seat: int, key: str) -> None:
        if key != self.seats[seat].squad:
            self.seats[seat] = _new_seat(self.definitions, key)._replace(team=self.seats[seat].team)

    def choose_doctrine(self, seat: int, key: str | None) -> None:
        self.seats[seat] = self.seats[seat]._replace(doctrine=key)

    def choose_team(self, seat: int, team: int | None) -> None:
        self.seats[seat] = self.seats[seat]._replace(team=team)

    def roles(self, seat: int, place: int) -> list[str]:
        """List the units that could stand in this place, if there were room for one more specialist."""
        specialists = self.definitions.squads[self.seats[seat].squad].specialists
        roles = [specialists.instead_of, *specialists.choices] if specialists and specialists.at_most else []
        unit = self.seats[seat].models[place]
        return roles if unit in roles else [unit]

    def choose_role(self, seat: int, place: int, unit: str) -> int | None:
        """Set a marine's unit. With one specialist too many, demote the last other and return his place."""
        squad, models = self.definitions.squads[self.seats[seat].squad], list(self.seats[seat].models)
        models[place], relieved = unit, None
        if squad.specialists and not squad.allows(models):
            relieved = max(
                n for n, one in enumerate(models) if n != place and one in squad.specialists.choices
            )
            models[relieved] = squad.specialists.instead_of
        self.seats[seat] = self.seats[seat]._replace(models=tuple(models))
        return relieved

    def name(self, seat: int, place: int) -> str:
        choices = self.seats[seat]
        stock = self.definitions.squads[choices.squad].names
        number = sum(len(other.models) for other in self.seats[:seat]) + place
        usual = stock[number % len(stock)] if stock else self.definitions.units[choices.models[place]].name
        return choices.names[place] or usual

    def rename(self, seat: int, place: int, name: str) -> None:
        names = list(self.seats[seat].names)
        names[place] = name
        self.seats[seat] = self.seats[seat]._replace(names=tuple(names))

    def swap(self, seat: int, place: int, other: int) -> None:
        """Two marines change places in the marching order, and keep their names."""
        models, names = list(self.seats[seat].models), list(self.seats[seat].names)
        models[place], models[other] = models[other], models[place]
        names[place], names[other] = self.name(seat, other), self.name(seat, place)
        self.seats[seat] = self.seats[seat]._replace(models=tuple(models), names=tuple(names))
