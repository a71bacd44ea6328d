"""The tools that make a cart and publish it. None of this goes into a built cart."""
