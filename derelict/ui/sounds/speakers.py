"""Playing through an output device that may be unplugged at any time."""

from contextlib import suppress
from functools import partial

from pyglet import event, media
from pyglet.media.exceptions import MediaException

NO_DEVICE = (AttributeError, OSError, MediaException)
"""What pyglet raises without a device. Under Windows, it goes on using the engine that it has deleted."""


class Speakers:
    """Starts and stops pyglet's players. While there is no device, they are silent rather than failing."""

    def __init__(self) -> None:
        self._players: set[media.Player] = set()
        """One that could not be deleted stays, as pyglet calls it when the device is back."""

    def play(self, source: media.Source, volume: float) -> media.Player | None:
        player = media.Player()
        player.volume = volume
        player.push_handlers(on_eos=partial(self._on_end, player))
        self._players.add(player)
        try:
            player.queue(source)
            player.play()
        except NO_DEVICE:
            self.stop(player)
            return None
        return player

    def set_volume(self, player: media.Player, volume: float) -> None:
        with suppress(*NO_DEVICE):
            player.volume = volume

    def stop(self, player: media.Player) -> None:
        with suppress(*NO_DEVICE):
            player.pause()
            player.delete()
            self._players.discard(player)

    def stop_all(self) -> None:
        for player in list(self._players):
            self.stop(player)

    def _on_end(self, player: media.Player) -> bool:
        self.stop(player)
        return event.EVENT_HANDLED
