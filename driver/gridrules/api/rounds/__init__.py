"""Contest rounds: from a round file to its three booklets."""
