"""Whether one rule set implies another."""
