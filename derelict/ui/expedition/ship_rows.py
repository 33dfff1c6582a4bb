"""What each page of a player's panel on the ship lists."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from derelict.core import IllegalOrder
from derelict.expedition import orders, ship
from derelict.expedition.state import GEAR_SLOTS, MOST_GOING, MOST_MARINES, Marine, Offer
from derelict.session.expedition import LONGEST_NAME
from derelict.ui.art.palette import BOON, OBJECTIVE, SECONDARY, TEXT, Colour
from derelict.ui.crawl import codex
from derelict.ui.input.seats import ANYONE, BOT
from derelict.ui.kit.page import Passage
from derelict.ui.kit.text_entry import TextEntry
from derelict.ui.kit.widgets import Press
from derelict.ui.menus import holders
from derelict.ui.menus.browser import Picker
from derelict.ui.menus.story import LOST
from derelict.ui.names import player_name

from . import wording
from .party import Party

NO_ROOM = f"A marine carries {GEAR_SLOTS} pieces of gear, and no two alike."
Show = Callable[[str], object]
"""Opens a page of the panel: a tab, a marine's id, or the id of a piece of gear to hand out."""


class Row(NamedTuple):
    """One line of a list, with what is said of it while it has the focus."""

    key: str
    label: str
    icon: str
    press: Press | None
    about: Sequence[Passage]
    colour: Colour = TEXT
    price: int | None = None
    marine: Marine | None = None
    """He is shown in place of the icon."""


def _says(*lines: str) -> list[Passage]:
    return [Passage(line, 16) for line in lines if line]


def squad_rows(party: Party, seat: int, show: Show) -> Iterator[Row]:
    player = party.state.players[seat]
    for marine in player.marines:
        page = wording.marine_page(party, marine)
        yield Row(marine.id, marine.name, "", partial(show, marine.id), page, marine=marine)
    for key in dict.fromkeys(player.stash):
        gear = party.content.gear[key]
        page = [Passage("Nobody carries it. Choose who shall.", 16, OBJECTIVE), *wording.about(party, gear)]
        yield Row(f"stash {key}", gear.name, gear.icon, partial(show, f"gear {key}"), page, BOON)


def bearer_rows(party: Party, seat: int, key: str, show: Show) -> Iterator[Row]:
    """The marines, to one of whom a piece of gear is to be handed."""

    def hand_over(order: orders.Equip) -> None:
        party.give(order)
        show("")

    for marine in party.state.players[seat].marines:
        order, page = orders.Equip(seat, marine.id, key), wording.marine_page(party, marine)
        press = partial(hand_over, order) if party.press_for(order) else None
        why = "" if press else NO_ROOM
        yield Row(marine.id, marine.name, "", press, [*_says(why), *page], marine=marine)
    yield Row(
        "back", "Keep it for later", "arrow_u_left_top", partial(show, ""), _says("It waits under Squad.")
    )


def marine_rows(party: Party, seat: int, marine: Marine, show: Show) -> Iterator[Row]:
    content, player, press, who = party.content, party.state.players[seat], party.press_for, marine.id
    yield Row("back", marine.name, "arrow_u_left_top", partial(show, ""), wording.marine_page(party, marine))
    for key in marine.perk_offer:
        perk, choose = content.perks[key], press(orders.ChoosePerk(seat, who, key))
        page = wording.about(party, perk.model_copy(update={"only_for": ()}))
        page.append(Passage("He learns one of the two, for good.", 15, SECONDARY))
        yield Row(f"perk {key}", f"Learn: {perk.name}", perk.icon, choose, page, OBJECTIVE)
    if marine.wounds:
        yield _treatment(party, seat, marine, "Treat a wound")
    for key in dict.fromkeys(player.stash):
        gear, equip = content.gear[key], press(orders.Equip(seat, who, key))
        page = _says("" if equip else NO_ROOM) + wording.about(party, gear)
        yield Row(f"take {key}", f"Take: {gear.name}", gear.icon, equip, page, BOON)
    for key in marine.gear:
        gear, stow = content.gear[key], press(orders.Stow(seat, who, key))
        yield Row(f"stow {key}", f"Put back: {gear.name}", gear.icon, stow, wording.about(party, gear))
    if marine.is_going:
        page = _says("He misses the next boarding, and all his wounds heal. At least one marine must go.")
        yield Row("going", "Sit the leg out", "bed", press(orders.Rest(seat, who)), page)
    else:
        page = _says(f"He goes on the next boarding. Up to {MOST_GOING} marines can.")
        yield Row("going", "Go on the boarding", "run", press(orders.Send(seat, who)), page)
    page = _says(f"He is number {player.marines.index(marine) + 1} in the marching order.")
    yield Row("forward", "Move up the line", "arrow_up_bold", press(orders.Forward(seat, who)), page)
    yield Row(
        "rename", "Rename", "pencil", partial(_ask_name, party, marine), _says("Give him another name.")
    )


def store_rows(party: Party, seat: int, show: Show) -> Iterator[Row]:
    player = party.state.players[seat]
    for marine in player.marines:
        if marine.wounds:
            yield _treatment(party, seat, marine, f"Treat {marine.name}")
    for offer in player.store:
        yield _offer(party, seat, offer, show)


def _treatment(party: Party, seat: int, marine: Marine, label: str) -> Row:
    price, treat = ship.treatment_price(party.content, party.state), orders.Treat(seat, marine.id)
    page = _says(f"Heals one wound. {marine.name} has {wording.health(party, marine)}.")
    page += _lack(party, seat, price)
    return Row(f"treat {marine.id}", label, "medical_bag", party.press_for(treat), page, LOST, price)


def _lack(party: Party, seat: int, price: int) -> list[Passage]:
    short = price - party.state.players[seat].honor
    return [Passage(f"You need {short} more honor.", 15, LOST)] if short > 0 else []


def _offer(party: Party, seat: int, offer: Offer, show: Show) -> Row:
    order, lack = orders.Buy(seat, offer.id), _lack(party, seat, offer.price)
    buy = party.press_for(order)
    if offer.kind == "recruit":
        unit = codex.unit(party.content, offer.id)
        full = "" if buy or lack else f"A roster holds {MOST_MARINES} marines."
        page = [*lack, *_says(full), *unit.passages]
        return Row(f"buy {offer.id}", f"Recruit: {unit.name}", "account_plus", buy, page, price=offer.price)

    def buy_and_hand_out() -> None:
        party.give(order)
        show(f"gear {offer.id}")

    gear, press = party.content.gear[offer.id], buy_and_hand_out if buy else None
    return Row(
        f"buy {offer.id}", gear.name, gear.icon, press, lack + wording.about(party, gear), BOON, offer.price
    )


def party_rows(party: Party, seat: int) -> Iterator[Row]:
    app, holder = party.app, party.app.seats.holder(seat)
    for other in party.seats:
        if other != seat:
            give, name = party.press_for(orders.GiveHonor(seat, other + 1)), player_name(other)
            page = _says(f"Give {name} one honor. It costs you no score.")
            yield Row(f"give {other}", f"Give to {name}", "hand_coin", give, page, OBJECTIVE, 1)
    pick = partial(holders.pick, app, "Played by", seat, party.state.seed)
    yield Row("holder", f"Played by: {holder}", holders.icon(holder), pick, _says(holders.explain(holder)))
    if joining_squads(party):
        page = _says(
            "A friend joins, with a squad of his own. A pad with no seat joins with its Start button."
        )
        yield Row("join", "Add a player", "account_plus", partial(offer_seat, party, ANYONE), page)
        page = _says("The computer joins, with a squad of its own.")
        yield Row("bot", "Add a bot", "robot", partial(offer_seat, party, BOT), page)
    if party.press_for(orders.Quit(seat)):
        page = _says("Your marines and honor wait for whoever next joins with this squad.")
        yield Row("leave", "Leave the expedition", "exit_run", partial(_leave, party, seat), page, LOST)


def joining_squads(party: Party) -> list[str]:
    return [key for key in party.content.squads if party.press_for(orders.Join(len(party.seats), key))]


def offer_seat(party: Party, holder: str) -> None:
    """Ask which squad a new player brings, and seat him."""
    app, seat, waiting = party.app, len(party.seats), [player.squad for player in party.state.away]

    def join(squad: str) -> None:
        app.seats.give(seat, holder, seed=party.state.seed)
        party.give(orders.Join(seat, squad))

    pages = [codex.squad(party.content, key) for key in joining_squads(party)]
    pages = [one._replace(subtitle="Its marines are waiting") if one.key in waiting else one for one in pages]
    app.open(Picker(app, f"{player_name(seat)}’s squad", pages, next(iter(waiting), None), join))


def _leave(party: Party, seat: int) -> None:
    seats = party.app.seats
    for later in party.seats[seat:]:
        seats.give(
            later, seats.holder(later + 1) if later + 1 in party.seats else ANYONE, seed=party.state.seed
        )
    party.give(orders.Quit(seat))


def _ask_name(party: Party, marine: Marine) -> None:
    def rename(name: str) -> None:
        try:
            party.expedition.rename(marine.id, name)
        except IllegalOrder as error:
            party.app.say(str(error))

    party.app.open(TextEntry(party.app, "Name", marine.name, rename, LONGEST_NAME))


def loose_ends(party: Party, seat: int) -> list[Passage]:
    """What a player may want to see to before he is done."""
    player = party.state.players[seat]
    lines = _says(f"Going next: {', '.join(marine.name for marine in player.going)}.")
    for marine in player.marines:
        if marine.perk_offer:
            lines.append(Passage(f"{marine.name} has a perk to choose.", 15, OBJECTIVE, "star"))
    for marine in player.going:
        lines += [Passage(f"{marine.name} goes wounded.", 15, LOST, "heart")] * bool(marine.wounds)
    if player.honor:
        lines.append(Passage(f"You have {player.honor} honor to spend.", 15, OBJECTIVE, "medal"))
    unused = (party.content.gear[key] for key in player.stash)
    return lines + [Passage(f"Nobody carries: {gear.name}.", 15, BOON, gear.icon) for gear in unused]
