"""Reading and writing users' files, for every stage."""
