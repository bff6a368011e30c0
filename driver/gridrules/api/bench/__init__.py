"""Benchmarks: the cost of each stage of a proof, beside another solver's results."""
