"""One card a day for the whole server: half 1 alone, and half 2 in a pair."""
