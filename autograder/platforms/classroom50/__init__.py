"""A provisional check under Classroom 50."""
