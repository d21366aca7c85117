"""Changes a maze, and writes the change back into the text that it came from."""
