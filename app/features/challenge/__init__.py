"""One pair's turn, which any other pair can play later on the same cards and clock."""
