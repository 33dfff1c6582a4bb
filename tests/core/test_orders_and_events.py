from dataclasses import FrozenInstanceError

import pytest

from derelict.core import PASS
from derelict.core.events import Hurt, Jammed, Unjammed
from derelict.core.orders import Guard, Leave


@pytest.mark.parametrize("order", [PASS, Guard("A1"), Leave("A1", 3)], ids=str)
def test_an_order_cannot_be_changed_since_games_share_it(order):
    with pytest.raises(FrozenInstanceError):
        order.verb = "other"


def test_orders_and_events_show_their_fields():
    shown = [repr(one) for one in (PASS, Leave("A1", 3), Hurt("A1", 2))]
    assert shown == ["Pass()", "Leave(model='A1', exit=3)", "Hurt(model='A1', hits=2)"]


def test_events_are_equal_only_in_kind_and_values():
    assert Hurt("A1", 2) == Hurt("A1", 2) != Hurt("A1", 1)
    assert Jammed("A1") != Unjammed("A1")
