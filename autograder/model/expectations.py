"""What one `expect` in a lesson's test file asks, as `autograder.testing` hands it to the judge."""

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
    """One call's arguments, given as the names of variables in `reference.py`."""

    names: tuple[str, ...]


def _identity_of(value: Any) -> Any:
    """Return what identifies a value that is no data: a function's code and captured values.

    Each run of a test file makes its functions anew, so they cannot be compared as objects.
    """
    if not isinstance(value, FunctionType):
        return repr(value)
    captured = [cell.cell_contents for cell in value.__closure__ or ()]
    others = [each for each in captured if each is not value]
    return [value.__code__, pack([others, value.__defaults__, value.__kwdefaults__], _identity_of)]


def _fingerprint(packed: Any) -> Hashable:
    """Return a hashable value that is equal for equal packed inputs."""
    if isinstance(packed, ndarray):
        return packed.shape, packed.dtype.kind, packed.tobytes()
    if isinstance(packed, (list, dict)):
        return tuple(map(_fingerprint, packed.values() if isinstance(packed, dict) else packed))
    return repr(packed) if isinstance(packed, (int, float)) else packed


class Expectation(NamedTuple):
    """The arguments of one call of `expect` or `well_formed` in a test file."""

    question: str
    inputs: Sequence[Sequence[Any] | Example]
    result: str | None = None
    tolerance: float = TOLERANCE
    blame: str = ""
    form_only: bool = False
    calls: Callable[..., Any] | None = None

    def arguments(self, reference: Mapping[str, Any]) -> Iterator[Sequence[Any]]:
        """Yield each call's arguments, with an `Example` looked up in the reference's variables."""
        for given in self.inputs or [()]:
            if not isinstance(given, Example):
                yield given
            elif unknown := [name for name in given.names if name not in reference]:
                raise NameError(f"reference.py has no variable {unknown[0]}.")
            else:
                yield [reference[name] for name in given.names]

    def key(self, args: Sequence[Any]) -> Hashable:
        """Return the hashable key under which the probe for these arguments is recorded."""
        return _fingerprint(pack([self.tolerance, self.calls, *args], _identity_of))

    def positions(self, results: Sequence[str]) -> list[int]:
        """Return the positions among `results` that are compared: the one named, or else all."""
        return [results.index(self.result)] if self.result else list(range(len(results)))
