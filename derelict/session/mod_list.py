"""The installed mods in their order, which of them are on, and how they depend on each other."""

from collections.abc import Collection, Sequence
from pathlib import Path

from derelict.catalog.manifest import in_load_order, release_of
from derelict.catalog.problems import Report
from derelict.session.installed import look_at
from derelict.session.releases import RELEASE


class ModList:
    """Switches and moves mods so that each has what it requires. Those `given` are always on."""

    def __init__(self, is_on: dict[Path, bool], given: Sequence[Path] = ()) -> None:
        self.mods = {path: look_at(path) for path in (*given, *is_on)}
        ordered = in_load_order([self.mods[path] for path in is_on], Report())
        self.is_on = {mod.path: is_on[mod.path] for mod in ordered}

    def name(self, path: Path) -> str:
        manifest = self.mods[path].manifest
        return manifest.name if manifest else path.name

    def title(self, path: Path) -> str:
        return f"{self.name(path)} {self.mods[path].version}".strip()

    def provider(self, key: str) -> Path | None:
        """Finds the mod with an id. Of several copies, it is one that is on, or else the last."""
        copies = [path for path, mod in self.mods.items() if mod.id == key]
        return max(reversed(copies), key=lambda path: self.is_on.get(path, True), default=None)

    def required_by(self, path: Path) -> list[Path]:
        """Lists the mods at hand that one needs, directly or not. In a circle, that includes itself."""
        found = [path]
        for one in found:
            providers = map(self.provider, self.mods[one].requires)
            found += [other for other in providers if other and other not in found[1:]]
        return found[1:]

    def after(self, path: Path, is_on: bool) -> dict[Path, bool]:
        """Tells which mods would be on if one were switched."""
        if not is_on:
            return {
                one: was_on and one != path and path not in self.required_by(one)
                for one, was_on in self.is_on.items()
            }
        needed, key = self.required_by(path), self.mods[path].id
        return {
            one: one == path or (self.mods[one].id != key and (was_on or one in needed))
            for one, was_on in self.is_on.items()
        }

    def switch(self, path: Path, is_on: bool) -> list[Path]:
        """Switch a mod, and list the others that were switched with it."""
        before, self.is_on = self.is_on, self.after(path, is_on)
        return [one for one in before if one != path and before[one] != self.is_on[one]]

    def can_move(self, path: Path, by: int) -> bool:
        order = list(self.is_on)
        place = order.index(path)
        if not 0 <= place + by < len(order):
            return False
        upper, lower = (self.mods[order[one]] for one in sorted((place, place + by)))
        return upper.id not in lower.requires

    def move(self, path: Path, by: int) -> None:
        order = list(self.is_on)
        order.insert(order.index(path) + by, order.pop(order.index(path)))
        self.is_on = {one: self.is_on[one] for one in order}

    def obstacle(self, path: Path, broken: Collection[Path]) -> str:
        """Says what keeps a mod out of the game, if that is not a mistake in its content."""
        mod, needed = self.mods[path], self.required_by(path)
        if release_of(mod.made_for) > release_of(RELEASE.number):
            return (
                f"It is made for release {mod.made_for}, and your game is {RELEASE.number}. Update the game."
            )
        if path in needed:
            if not (others := [one for one in needed if one != path and path in self.required_by(one)]):
                return "It requires itself, so it is left out."
            names = " and ".join(map(self.name, [path, *others]))
            return f"{names} require each other in a circle, so they are left out."
        for key in mod.requires:
            if (other := self.provider(key)) is None:
                return f"It is left out until you add the mod “{key}”. Drop that mod on this window."
            if other in broken:
                return f"It requires {self.title(other)}, which is left out. Choose that mod to see why."
            if self.is_on[path] and not self.is_on.get(other, True):
                return f"It is left out until you switch on {self.title(other)}."
        return ""
