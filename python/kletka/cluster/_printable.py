"""Users' text, such as a file's name, made fit to show on a terminal."""

import re

STEERING = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
SHORT = {"\t": r"\t", "\r": r"\r", "\n": r"\n"}


def printable(text: str) -> str:
    """The text on one line, with the same escapes as the engine's messages have."""
    return STEERING.sub(lambda at: SHORT.get(at[0], f"\\u{{{ord(at[0]):x}}}"), text)


def printable_json(line: bytes) -> bytes:
    """A line of JSON that says the same."""
    return STEERING.sub(lambda at: f"\\u{ord(at[0]):04x}", line[:-1].decode()).encode() + b"\n"
