"""Between matches: what suits the people present, what it is called, and what comes next."""
