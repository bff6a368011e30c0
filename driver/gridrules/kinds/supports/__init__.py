"""Where an entry stands, whatever it says."""
