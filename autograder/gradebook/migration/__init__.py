"""Opening the results folders of earlier releases. Each format has a module, and a test fixture.

Every migration is one transaction, so one that is killed leaves the folder as it was.
"""

from autograder.gradebook import folder
from autograder.gradebook.database import create_tables, format_of, transaction
from autograder.gradebook.migration.first_entry import write_first_entry
from autograder.gradebook.migration.format_1 import read_format_1
from autograder.gradebook.migration.format_2 import take_format_2
from autograder.gradebook.store import Store, write_rows


def migrate(store: Store) -> None:
    """Bring the store to the present format. Raises a `UserError` if it has a newer one."""
    with transaction(store.path, writes=False) as db:
        folder.check_format(store.path, found := format_of(db))
    old = None if found else read_format_1(store.out)
    if found == folder.FORMAT or (old is not None and not old.memory):
        return
    with transaction(store.path, writes=True) as db:
        if format_of(db) == found:  # Otherwise another process has just migrated it.
            facts = old or take_format_2(db)
            assert facts.memory
            create_tables(db)
            write_rows(db, facts.rows())
            write_first_entry(db, store.out, facts.memory)
