"""What plays copies of a game ahead: the search, the bot, the coach and ghost vision."""
