"""1K: the 1020-byte PICO-8 Pac-Man, which has its own rules and look. Start with engine.py."""
