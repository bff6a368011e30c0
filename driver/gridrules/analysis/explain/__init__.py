"""Why a puzzle has no solution or several, or what a unique one could do without."""
