"""How the bytes of any of our text files become text."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE


def decode_text(data: bytes, errors: str = "strict") -> str:
    """Reads bytes as UTF-8, unless a byte-order mark says UTF-16. The mark is dropped."""
    return data.decode("utf-16" if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig", errors)
