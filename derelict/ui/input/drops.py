"""Lets files be dropped on the window."""

from typing import Any


class FileDrops:
    """Makes a pyglet window send `on_file_drop`. It goes before the window among the base classes."""

    def _create(self: Any) -> None:
        # Arcade does not pass on pyglet's `file_drops` argument, which is read as the window is made.
        self._file_drops = True
        super()._create()  # type: ignore[misc]

    def _event_drag_enter(self: Any, event: Any) -> None:
        """Note what is being dragged, under X11."""
        source, flags, *kinds = event.xclient.data.l
        if flags & 1:
            super()._event_drag_enter(event)  # type: ignore[misc]
            return
        # pyglet raises TypeError when the kinds of data are three or fewer, and so come in the message.
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in kinds else None

    def _event_drag_drop(self: Any, event: Any) -> None:
        # pyglet also raises TypeError when what is dropped is no file.
        if self._xdnd_format:
            super()._event_drag_drop(event)  # type: ignore[misc]
