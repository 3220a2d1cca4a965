"""Users' text is stored as it was typed, and made harmless where it is displayed."""

import re

_STEERING = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """Put a space for each character that would steer a terminal or turn the text around."""
    return _STEERING.sub(" ", text)
