"""Runs that are watched, raced and sent to friends."""
