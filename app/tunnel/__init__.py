"""An address on the internet that leads to this computer: a quick tunnel, or one that lasts."""
