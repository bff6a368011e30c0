"""Mistakes and costly lines in rule files."""
