"""A zip for stock `otter run`."""
