"""Watches any program from outside: its lines, calls and variables, and the cells that it uses."""
