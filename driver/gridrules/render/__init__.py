"""Pictures as lists of marks, painted as text and as SVG."""
