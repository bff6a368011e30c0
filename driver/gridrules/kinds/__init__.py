"""Kinds. A layer has a support times a value, and its schema, atoms, candidates and marks follow from the two."""
