"""A template repository that checks every push of a student's."""
