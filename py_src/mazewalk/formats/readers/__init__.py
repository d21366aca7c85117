"""A reader, and usually a writer, for each family of text formats."""
