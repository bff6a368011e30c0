"""A booklet as PDF."""

import logging
import re
from typing import Any

from gridrules.base.errors import InputError

_NO_GLYPH = re.compile(r"unsupported by fonts.*(U\+[0-9A-F]+)")


def pdf_maker() -> Any:
    try:
        import weasyprint
    except ImportError:
        raise InputError("PDF needs WeasyPrint: run `pip install 'gridrules[pdf]'`, or print the HTML files") from None
    except OSError:
        raise InputError("PDF needs the system's Pango library: install it, or print the HTML files") from None
    return weasyprint


def pdf_of(html: str) -> bytes:
    """WeasyPrint prints a box for a character that no font has, and only logs that."""
    missing: list[str] = []

    def note(record: logging.LogRecord) -> bool:
        missing.extend(_NO_GLYPH.findall(record.getMessage()))
        return True

    log = logging.getLogger("weasyprint")
    log.addFilter(note)
    try:
        pdf = bytes(pdf_maker().HTML(string=html).write_pdf())
    finally:
        log.removeFilter(note)
    if missing:
        character = f"{chr(int(missing[0][2:], 16))!r} ({missing[0]})"
        raise InputError(f"no installed font has {character}: install one, or print the HTML files")
    return pdf
