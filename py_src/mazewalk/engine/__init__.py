"""The fast, unwatched search for a cheapest route. choosing.py says which technique runs when."""
