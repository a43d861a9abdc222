"""Parameter groups and state: what all optimizers share."""

from __future__ import annotations

from collections import defaultdict

from opsmith import Tensor, enable_grad, tensor
from opsmith._optim import drop_grads

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeVar, overload

    Group = dict[str, Any]
    Parameters = Iterable[Tensor] | Iterable[tuple[str, Tensor]] | Iterable[Group]
    Loss = TypeVar("Loss")


class Optimizer:
    """A subclass passes its default options here, and overrides `step`."""

    def __init__(self, params: Parameters, defaults: Group) -> None:
        name = type(self).__name__
        if isinstance(params, Tensor):
            raise TypeError(f"{name}: params must be an iterable of tensors or dicts, got a Tensor")
        self.defaults = defaults
        self.state: defaultdict[Tensor, dict[str, Any]] = defaultdict(dict)
        self.param_groups: list[Group] = []
        items: list[Any] = self._ordered(params)
        if not items:
            raise ValueError(f"{name}: got an empty parameter list")
        for group in items if isinstance(items[0], dict) else [{"params": items}]:
            self.add_param_group(group)

    def _ordered(self, params: Iterable[object]) -> list[Any]:
        if isinstance(params, set | frozenset):
            raise TypeError(
                f"{type(self).__name__}: the order of a set changes between runs; use a list"
            )
        return list(params)

    def _check_options(self, group: Group) -> None:
        pass

    def add_param_group(self, param_group: Group) -> None:
        """Adds parameters, under "params", with any options that differ from the defaults."""
        name = type(self).__name__
        if not isinstance(param_group, dict) or "params" not in param_group:
            raise TypeError(f"{name}: a parameter group is a dict with the key 'params'")
        given = param_group["params"]
        params = [given] if isinstance(given, Tensor) else self._ordered(given)
        names = [p[0] for p in params if isinstance(p, tuple) and len(p) == 2]
        if names:
            if len(names) != len(params):
                raise ValueError(
                    f"{name}: only {len(names)} of {len(params)} parameters have names"
                )
            params = [parameter for _, parameter in params]
        named = {"param_names": names} if names else {}
        has_names = "param_names" in param_group | named
        if self.param_groups and has_names != ("param_names" in self.param_groups[0]):
            raise ValueError(f"{name}: either every parameter group has names or none has")
        seen = {id(parameter) for group in self.param_groups for parameter in group["params"]}
        for parameter in params:
            if not isinstance(parameter, Tensor):
                raise TypeError(
                    f"{name}: can only optimize tensors, got {type(parameter).__name__}"
                )
            if not (parameter.is_leaf or parameter.retains_grad):
                raise ValueError(f"{name}: can't optimize a non-leaf tensor")
            if id(parameter) in seen:
                raise ValueError(
                    f"{name}: a parameter of shape {list(parameter.shape)} is listed twice"
                )
            seen.add(id(parameter))
        param_group.update(self.defaults | param_group | named, params=params)
        self._check_options(param_group)
        self.param_groups.append(param_group)

    def zero_grad(self, set_to_none: bool = True) -> None:
        """Drops the parameters' gradients, or fills them with zeros."""
        if set_to_none:
            return drop_grads(self.param_groups)
        for group in self.param_groups:
            for parameter in group["params"]:
                if parameter.grad is not None:
                    parameter.grad = (
                        parameter.grad.detach() if parameter.grad.requires_grad else parameter.grad
                    )
                    parameter.grad.zero_()

    def _update(self, group: Group) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define step")

    if TYPE_CHECKING:

        @overload
        def step(self, closure: None = None) -> None: ...
        @overload
        def step(self, closure: Callable[[], Loss]) -> Loss: ...

    def step(self, closure: Callable[[], Loss] | None = None) -> Loss | None:
        """Updates the parameters that have gradients. It first calls `closure`, for its result."""
        loss = None
        if closure is not None:
            with enable_grad():
                loss = closure()
        for group in self.param_groups:
            self._update(group)
        return loss

    def state_dict(self) -> dict[str, Any]:
        """The state and the options, with each parameter replaced by its position."""
        params = [parameter for group in self.param_groups for parameter in group["params"]]
        position = {parameter: index for index, parameter in enumerate(params)}
        return {
            "state": {position[parameter]: state for parameter, state in self.state.items()},
            "param_groups": [
                group | {"params": [position[p] for p in group["params"]]}
                for group in self.param_groups
            ],
        }

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """Takes copies of what `state_dict` gave, in the dtypes of this optimizer's parameters."""
        pairs = list(zip(self.param_groups, state_dict["param_groups"], strict=False))
        counts = [
            [len(group["params"]) for group in groups]
            for groups in (self.param_groups, state_dict["param_groups"])
        ]
        if counts[0] != counts[1]:
            raise ValueError(
                f"{type(self).__name__}: has groups of {counts[0]} parameters, "
                f"and the state dict of {counts[1]}"
            )
        params = {
            key: p
            for mine, saved in pairs
            for key, p in zip(saved["params"], mine["params"], strict=True)
        }
        states = {
            params[key]: {
                name: _restored(name, value, params[key]) for name, value in state.items()
            }
            for key, state in state_dict["state"].items()
        }
        groups = [self.defaults | saved | {"params": mine["params"]} for mine, saved in pairs]
        for group, mine in zip(groups, self.param_groups, strict=True):
            if "param_names" in mine:
                group.setdefault("param_names", mine["param_names"])
            self._check_options(group)
        self.state, self.param_groups = defaultdict(dict, states), groups

    def __repr__(self) -> str:
        lines = [f"{type(self).__name__} ("]
        for index, group in enumerate(self.param_groups):
            lines += [""] * (index > 0) + [f"Parameter Group {index}"]
            lines += [f"    {key}: {group[key]}" for key in sorted(group) if key != "params"]
        return "\n".join([*lines, ")"])


def _restored(name: str, value: object, parameter: Tensor) -> object:
    if not isinstance(value, Tensor):
        return value
    if name == "step":  # A count: in a half type it would stall.
        return tensor(value)
    return tensor(
        value,
        dtype=parameter.dtype if value.dtype.is_floating_point else None,
        device=parameter.device,
    )
