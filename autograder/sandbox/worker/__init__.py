"""All that runs beside student code. It never holds a test, the reference or a key."""
