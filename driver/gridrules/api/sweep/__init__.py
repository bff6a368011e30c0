"""Studies over rules, parameters, sizes and seeds."""
