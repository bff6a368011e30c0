"""Penpa+, a page on which people solve any puzzle by hand. It knows no rules: a URL holds a picture and an answer."""

from gridrules.formats.penpa.writer import write_url

__all__ = ["write_url"]
