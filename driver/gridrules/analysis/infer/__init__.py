"""The subsets of rules under which a puzzle is unique."""
