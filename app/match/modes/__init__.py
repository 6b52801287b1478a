"""A mode is a schedule, a clock, cards and scoring. Those here are the printed rules."""
