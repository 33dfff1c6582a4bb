from typing import Annotated

from derelict.catalog import Id, Many, Ref
from derelict.script import Named
from derelict.script.looks import Icon


class Preset(Named):
    """A way to play, which sets several choices of the new-game screen at once."""

    icon: Icon = "tune"
    """Shown in the menus."""
    options: Many[Annotated[Id, Ref("options")]] = ()
    """These are switched on, with the scenario's own, and all others off."""
    with_own_devices: Many[Annotated[Id, Ref("options")]] = ()
    """These are switched on too, if several people play and each has a device of their own."""
    enemies: Annotated[Id, Ref("enemies")] | None = None
    """Otherwise the choice is left as it is."""
    hulk: Annotated[Id, Ref("hulks")] | None = None
    """Otherwise the choice is left as it is."""
    difficulty: Annotated[Id, Ref("difficulties")] | None = None
    """Otherwise the choice is left as it is."""
    recommended: bool = False
    """Quick game deals it, and the new-game screen starts with it. Of several, it is the last."""
