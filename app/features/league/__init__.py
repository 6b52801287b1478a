"""What a room's members have done together: their league, their duos and their street."""
