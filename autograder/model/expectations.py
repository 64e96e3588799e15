"""What one `expect` in a test file asks."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import FunctionType
from typing import Any, NamedTuple

from numpy import ndarray

from autograder.selfcheck.arguments import pack
from autograder.selfcheck.comparing import TOLERANCE

EXPECT = "__expect__"  # the key in a test's `env` of the function that `expect` calls


@dataclass(frozen=True)
class Example:
    """Arguments that are named variables of the reference."""

    names: tuple[str, ...]


def _told_apart(value: Any) -> Any:
    """A function is known by its code and what it has captured, as each run makes it anew."""
    if not isinstance(value, FunctionType):
        return repr(value)
    captured = [cell.cell_contents for cell in value.__closure__ or ()]
    others = [each for each in captured if each is not value]
    return [value.__code__, pack([others, value.__defaults__, value.__kwdefaults__], _told_apart)]


def _fingerprint(packed: Any) -> Hashable:
    """Equal for equal inputs."""
    if isinstance(packed, ndarray):
        return packed.shape, packed.dtype.kind, packed.tobytes()
    if isinstance(packed, (list, dict)):
        return tuple(map(_fingerprint, packed.values() if isinstance(packed, dict) else packed))
    return repr(packed) if isinstance(packed, (int, float)) else packed


class Expectation(NamedTuple):
    """One `expect` or `well_formed` in a test file."""

    question: str
    inputs: Sequence[Sequence[Any] | Example]
    result: str | None = None
    tolerance: float = TOLERANCE
    blame: str = ""
    form_only: bool = False
    calls: Callable[..., Any] | None = None

    def arguments(self, reference: Mapping[str, Any]) -> Iterator[Sequence[Any]]:
        """Each call's arguments, with an `Example` looked up in the reference's variables."""
        for given in self.inputs or [()]:
            if not isinstance(given, Example):
                yield given
            elif unknown := [name for name in given.names if name not in reference]:
                raise NameError(f"reference.py has no variable {unknown[0]}.")
            else:
                yield [reference[name] for name in given.names]

    def key(self, args: Sequence[Any]) -> Hashable:
        """By this, a test's input is found among the probes."""
        return _fingerprint(pack([self.tolerance, self.calls, *args], _told_apart))

    def positions(self, results: Sequence[str]) -> list[int]:
        """Which of a function's results it is about."""
        return [results.index(self.result)] if self.result else list(range(len(results)))
