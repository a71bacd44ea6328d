"""The machine: its controls, its host, its picture and its sound."""
