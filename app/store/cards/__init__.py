"""Cards that many rooms play: the stored sets, and who has tried or seen them."""
