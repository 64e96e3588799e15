"""Who is who: matching hand-ins to the roster, and the rows of `grades.csv`."""
