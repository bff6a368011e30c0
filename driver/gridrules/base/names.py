"""How rules, layers and tokens are named."""

import re
from collections.abc import Sequence

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("−"): ord("-")}
_SEPARATORS = re.compile(r"[\s_-]+")
_CONSTANT = re.compile(r"(?!not$)[a-z][a-z0-9]*(-[a-z0-9]+)*")


def is_name(text: str) -> bool:
    """Whether the text can name a rule, layer or token, and with that a clingo constant."""
    return _CONSTANT.fullmatch(text) is not None


def narrow(text: str) -> str:
    """The text with ASCII in place of the full-width characters that East Asian keyboards type."""
    return text if text.isascii() else text.translate(_FULL_WIDTH)


def normal_name(text: str) -> str:
    text = narrow(text)
    return text if text.isalpha() and text.islower() else _SEPARATORS.sub("-", text.strip().lower())


def constant(name: str) -> str:
    return name.replace("-", "_")


def alphabetic(index: int) -> str:
    """A to Z, then AA, AB and so on, from index 0."""
    return (alphabetic(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def spoken(name: str) -> str:
    return name.replace("-", " ")


def listed(words: Sequence[str], joint: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def adjective(layer: str) -> str:
    """The word that goes before "cells": `stars` gives star, and `-black` white."""
    if layer.startswith("-"):
        word = adjective(layer[1:])
        if word.startswith("non-"):
            return word.removeprefix("non-")
        return {"black": "white", "white": "black"}.get(word, f"non-{word}")
    return re.sub(r"(?<![su])s$", "", layer).replace("_", " ")
