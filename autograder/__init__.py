"""Grades notebooks with hidden Otter tests and names the student's mistake."""
