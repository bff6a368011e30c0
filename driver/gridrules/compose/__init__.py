"""From a genre and its added rules to one tree of uses, with its layers and sentences."""
