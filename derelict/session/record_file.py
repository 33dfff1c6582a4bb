"""A file with one record of JSON to a line. It only grows, so two running copies lose nothing."""

import os
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterable, Iterator
from io import StringIO
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from derelict.core.text_files import decode_text

R = TypeVar("R", bound=BaseModel)
UTF_16 = {BOM_UTF16_LE: "utf-16-le", BOM_UTF16_BE: "utf-16-be"}


class RecordFile(Generic[R]):
    """The records of one kind. Two with the same key are one record."""

    def __init__(self, path: Path, kind: type[R], key: Callable[[R], str]) -> None:
        self._path, self._kind, self._key = path, kind, key

    def add(self, record: R) -> None:
        """Appends a record that is not there yet."""
        data = self._stored()
        known = (self._key(line) for line in self._parsed(data) if not isinstance(line, str))
        if self._key(record) in known:
            return
        encoding = UTF_16.get(data[:2], "utf-8")
        # A write that was cut off may have left half a line, or in UTF-16 half a character.
        padding = b"\0" * (len(data) % len("\n".encode(encoding)))
        is_torn = decode_text(data, "replace")[-1:] not in ("", "\n")
        with self._path.open("ab") as file:
            file.write(padding + ("\n" * is_torn + record.model_dump_json() + "\n").encode(encoding))
            file.flush()
            os.fsync(file.fileno())

    def read(self) -> list[R]:
        """Returns the records, the oldest first. Any other line is passed over, and left where it is."""
        # Two running copies may each have added the same one.
        firsts: dict[str, R] = {}
        for line in self._lines():
            if not isinstance(line, str):
                firsts.setdefault(self._key(line), line)
        return list(firsts.values())

    def problems(self) -> list[str]:
        """Returns the place and the cause of all that `read` passes over or cannot spell."""
        return [line for line in self._lines() if isinstance(line, str)]

    def _stored(self) -> bytes:
        try:
            return self._path.read_bytes()
        except FileNotFoundError:
            return b""

    def _lines(self) -> Iterable[R | str]:
        try:
            return self._parsed(self._stored())
        except OSError as error:
            return [f"{self._path}: {error.strerror}."]

    def _parsed(self, data: bytes) -> Iterator[R | str]:
        for number, line in enumerate(StringIO(decode_text(data, "replace"), newline=None), 1):
            if "\0" in line or "\N{REPLACEMENT CHARACTER}" in line:
                yield f"{self._path}:{number}: this line is damaged, or it is not UTF-8 text."
            try:
                # A crash can leave NULs in front of a whole record.
                if text := line.lstrip("\0").strip():
                    yield self._kind.model_validate_json(text)
            except ValidationError as error:
                yield f"{self._path}:{number}: this record is passed over ({self._cause(error)})."

    def _cause(self, error: ValidationError) -> str:
        first = error.errors()[0]
        is_format = first["loc"] == ("format",) and isinstance(first["input"], int)
        if is_format and first["input"] > self._kind.model_fields["format"].default:
            return "format: it is from a newer version of Derelict"
        return ": ".join([*map(str, first["loc"]), first["msg"]])
