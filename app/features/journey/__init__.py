"""A ladder of stages, with fresh cards at every try."""
