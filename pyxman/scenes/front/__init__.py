"""The title, and the pages that hang from it."""
