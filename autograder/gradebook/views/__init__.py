"""The files that are written from the store: `grades.csv`, the records and the pages."""
