"""One turn against a clock that each pass puts back, by less and less, as the cards get harder."""
