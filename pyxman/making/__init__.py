"""Making a game of your own."""
