"""Mazes on paper. Lengths are in millimetres."""
