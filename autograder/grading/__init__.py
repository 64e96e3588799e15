"""From one notebook to one result, and pools that do this for many notebooks at once."""
