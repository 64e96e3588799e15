"""The results folder: records, the instructor's overrides, grades.csv and exports."""
