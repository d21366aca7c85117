"""Searches for a small edit with which a Python solution passes."""
