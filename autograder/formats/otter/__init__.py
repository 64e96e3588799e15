"""Otter's assignments: the zip that `otter assign` or `otter generate` writes."""
