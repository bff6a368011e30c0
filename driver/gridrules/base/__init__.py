"""What every other package stands on: errors, limits, names and text."""
