"""Pictures of the game. Nothing here changes a game's state."""
