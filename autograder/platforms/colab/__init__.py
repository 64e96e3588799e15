"""The handout as one notebook, whose first cell unpacks the other files."""
