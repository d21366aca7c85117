"""Text or pixels to mazes, and back: clean the text, pick a reader, decide symbols and ends."""
