"""The fewest clues that make a puzzle of a template unique."""
