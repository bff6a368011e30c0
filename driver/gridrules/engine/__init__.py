"""Grounding and search. All of this runs inside a worker, on a validated problem."""
