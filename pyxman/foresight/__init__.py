"""Looking ahead, by playing copies of a game: the bot, its search, and ghost vision."""
