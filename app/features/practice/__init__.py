"""One past objective again, untimed and unranked."""
