"""The games that cart.toml describes, and a run of one: a Setup plus keys."""
