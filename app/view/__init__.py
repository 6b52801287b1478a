"""What a person may see of a room. This is the only way out for its state.

Everything is built up from named fields, never by copying state and removing the secrets. The
live faces are touched in `table.with_secrets` alone, and `secrets` says who may know what.
"""
