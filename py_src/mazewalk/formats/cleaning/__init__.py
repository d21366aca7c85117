"""Turns bytes, as found, into lines that remember where they stood."""
