"""From what an instructor downloads to one notebook, or one reason, for each student."""
