"""The screens. Each has `update`, which returns the next scene, and `draw`."""
