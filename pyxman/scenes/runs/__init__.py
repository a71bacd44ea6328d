"""Runs that are kept or sent: continuing, watching, racing and sharing them."""
