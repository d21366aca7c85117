"""Checks a solution of a grid problem that we do not know, against one that is trusted."""
