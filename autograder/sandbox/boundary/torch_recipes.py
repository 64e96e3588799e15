"""Recipes for PyTorch's tensors, with gradients that flow across the boundary."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any

from autograder.sandbox.boundary.recipes import Parts, Recipe


def _arrived_leaves(tensor: Any) -> Iterator[Any]:
    """Yield the leaf tensors from the other side that `tensor` was computed from."""
    nodes, seen = [tensor.grad_fn], set()
    for node in nodes:
        if node is not None and node not in seen:
            seen.add(node)
            nodes += [earlier for earlier, _ in node.next_functions]
            if hasattr(getattr(node, "variable", None), "_arrived"):
                yield node.variable


def _backward(tensor: Any, leaves: list[Any], gradient: Any) -> list[Any]:
    """Backpropagate `gradient` from `tensor`, and return the gradients of `leaves`.

    The `grad` of those leaves is left as it was. That of all other leaves accumulates as usual.
    """
    before = [leaf.grad for leaf in leaves]
    for leaf in leaves:
        leaf.grad = None
    tensor.backward(gradient, retain_graph=True)
    gradients = [leaf.grad for leaf in leaves]
    for leaf, earlier in zip(leaves, before, strict=True):
        leaf.grad = earlier
    return gradients


def _tensor_parts(tensor: Any) -> Parts:
    """Return a tensor's numbers, dtype, flags and gradient.

    A computed tensor also gets a function that runs its backward pass here, and the leaves that it
    needs.
    """
    torch, data = import_module("torch"), tensor.detach()
    numbers = (data.float() if data.dtype == torch.bfloat16 else data).numpy(force=True)
    parts = [numbers, data.dtype, isinstance(tensor, torch.nn.Parameter), tensor.requires_grad]
    if tensor.is_leaf:
        return [*parts, tensor.grad]
    if not hasattr(tensor, "_origin"):
        leaves = list(_arrived_leaves(tensor))
        tensor._origin = [lambda gradient: _backward(tensor, leaves, gradient), *leaves]
    return [*parts, None, *tensor._origin]


@cache
def _computed_elsewhere() -> Any:
    """Return the autograd `Function` whose backward pass is run by the other process."""

    def forward(context: Any, data: Any, backward: Any, *leaves: Any) -> Any:
        context.other_side = backward
        return data.clone()

    def backward(context: Any, gradient: Any) -> Any:
        return None, None, *context.other_side(gradient)

    methods = {"forward": staticmethod(forward), "backward": staticmethod(backward)}
    return type("ComputedElsewhere", (import_module("torch").autograd.Function,), methods)


def _tensor(parts: Parts) -> Any:
    """Build a tensor from the parts that `_tensor_parts` gave, linked to any graph it has."""
    torch, (numbers, dtype, is_parameter, requires_grad, gradient, *origin) = (
        import_module("torch"),
        parts,
    )
    tensor = torch.tensor(numbers, dtype=dtype, requires_grad=requires_grad)
    if origin:
        with torch.enable_grad():
            return _computed_elsewhere().apply(tensor, *origin)
    tensor = torch.nn.Parameter(tensor, requires_grad) if is_parameter else tensor
    tensor.grad, tensor._arrived = gradient, True
    return tensor


def _refill_tensor(old: Any, parts: Parts) -> None:
    """Update the tensor `old` in place with the numbers and the gradient in `parts`."""
    new = _tensor(parts[:5])
    if (old.shape, old.dtype) == (new.shape, new.dtype):
        old.data.copy_(new.data)
    else:
        old.data = new.data
    if old.is_leaf:
        old.requires_grad, old.grad = new.requires_grad, new.grad


def _torch_dtype(parts: Parts) -> Any:
    """Return the PyTorch dtype whose name, such as "torch.float32", is the only part."""
    torch = import_module("torch")
    return next(x for x in vars(torch).values() if type(x) is torch.dtype and str(x) == parts[0])


TORCH = {
    "torch.Tensor": Recipe(_tensor_parts, _tensor, _refill_tensor, items_from=5),
    "torch.device": Recipe(lambda x: [str(x)], lambda x: import_module("torch").device(str(x[0]))),
    "torch.dtype": Recipe(lambda x: [str(x)], _torch_dtype),
}
