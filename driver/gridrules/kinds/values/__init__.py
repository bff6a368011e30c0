"""What an entry says, wherever it stands."""
