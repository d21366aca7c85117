"""Pictures of mazes, and booklets of them."""
