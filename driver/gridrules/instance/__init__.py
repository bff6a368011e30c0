"""Instances: from files to JSON, and from JSON to a validated problem."""
