"""Unique puzzles of any genre or mix, from the same rule files that solve them."""
