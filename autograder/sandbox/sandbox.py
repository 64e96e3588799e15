"""`Sandbox`: where a grader gets a `Session` for each notebook that is run by statement."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, closing

from autograder.sandbox.protocol import Cells, RunPlan, Setup
from autograder.sandbox.session import Session, policy_for
from autograder.sandbox.supervisor import Incidents, Launchers
from autograder.selfcheck.questions import Question, functions_in


def plan_for(
    cells: Cells, questions: Mapping[str, Question], data: dict[str, bytes], fast_path: bool = False
) -> RunPlan:
    """Return the plan that has a worker run `cells` and find the work for these questions.

    `data` are the files to put beside the notebook. The plan holds no test and no right answer.
    With `fast_path`, the worker does not report its progress. That is faster, but any stop then
    raises `TryAgain`.
    """
    functions = functions_in(questions.values())
    answers = [name for name in questions if name not in functions]
    variables = dict.fromkeys(name for each in functions.values() for name in each.binds)
    plan = RunPlan(
        cells, list(functions), answers, list(variables), fast_path=fast_path, files=data
    )
    plan.computed = [name for name, each in functions.items() if each.is_variable]
    plan.forbidden = {name: list(each.forbid) for name, each in functions.items() if each.forbid}
    plan.max_numbers = max([plan.max_numbers, *(each.room for each in functions.values())])
    return plan


class Sandbox(Launchers):
    """The launchers for the statement executor, which run one notebook at a time."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, policy_for(setup.limits))
        # Start now the launcher that the self-test, or else the first notebook, will need.
        self.launcher(frozenset(["IPython"] if setup.guards and not self.forks else []))

    def session(self, plan: RunPlan) -> AbstractContextManager[Session]:
        """Return a session for the notebook in `plan`. Leaving the `with` block ends its worker."""
        return closing(Session(self, plan, Incidents()))
