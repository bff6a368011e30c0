"""Marks as SVG and PNG."""
