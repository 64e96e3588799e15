"""The results folder: records, the instructor's overrides, grades.csv and exports."""

from autograder.gradebook.book import Gradebook
from autograder.gradebook.exports import Summary, export

__all__ = ["Gradebook", "Summary", "export"]
