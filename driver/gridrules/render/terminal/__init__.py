"""Marks as text for a terminal."""
