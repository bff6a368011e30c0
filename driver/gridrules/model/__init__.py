"""Instances, and the validated problems that they state."""
