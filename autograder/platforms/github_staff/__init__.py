"""A private repository that grades a class with the hidden tests."""
