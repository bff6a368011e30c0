"""How a person changes a layer of each kind: by typing its values, and by pointing at its sites."""
