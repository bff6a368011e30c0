"""The rule language: from the text of a `.lp` file to plain, frozen data."""
