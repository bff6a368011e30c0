"""The words for difficulties and for levels, from the lowest. Commands read them without loading the analysis."""

LABELS = ("easy", "medium", "hard", "extreme")
LEVEL_NAMES = ("direct", "short trial", "long trial", "deep search")
