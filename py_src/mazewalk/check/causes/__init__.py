"""Says why a program fails, where there is evidence for it."""
