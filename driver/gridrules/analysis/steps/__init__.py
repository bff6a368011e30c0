"""Solving steps and difficulty, from the plain definition of any rule set."""
