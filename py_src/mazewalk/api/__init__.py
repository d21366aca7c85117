"""The operations that the library, the terminal and the page share."""
