"""From what an instructor downloads to one notebook, or one reason, for each student."""

from autograder.intake.batch import Batch, find, read_one
from autograder.intake.roster import Roster, read_roster

__all__ = ["Batch", "Roster", "find", "read_one", "read_roster"]
