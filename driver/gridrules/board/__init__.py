"""Boards, and the sites on them."""
