"""The values that a room is made of, and the events that change them."""
