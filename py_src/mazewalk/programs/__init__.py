"""Runs a solver of the user's, and holds what it returns against the maze."""
