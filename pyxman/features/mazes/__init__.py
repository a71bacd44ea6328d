"""The maze workshop: the player's shelf of mazes, the editor, and the importer."""
