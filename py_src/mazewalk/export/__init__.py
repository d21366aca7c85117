"""Pictures of mazes, and worksheets of them."""
