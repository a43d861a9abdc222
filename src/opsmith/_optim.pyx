"""The optimizers' loops over a parameter group. State lives in PyTorch's dicts, under its keys."""

from opsmith._core cimport *

import opsmith

cdef extern from "opsmith/optim.h":
    ctypedef struct ato_sgd_options:
        double lr, momentum, dampening, weight_decay
        int nesterov, maximize
    ctypedef struct ato_adam_options:
        double lr, beta1, beta2, eps, weight_decay
        int decoupled_weight_decay, maximize

    int ato_sgd_check(ato_sgd_options)
    int ato_adam_check(ato_adam_options)
    int ato_sgd_update(Handle, Handle, Handle, int, ato_sgd_options)
    int ato_adam_update(Handle, Handle, Handle, Handle, Handle, Handle, ato_adam_options)


cdef ato_sgd_options sgd_options(group) except *:
    return ato_sgd_options(
        to_float(group["lr"], "SGD: lr"),
        to_float(group["momentum"], "SGD: momentum"),
        to_float(group["dampening"], "SGD: dampening"),
        to_float(group["weight_decay"], "SGD: weight_decay"),
        <bint>group["nesterov"],
        <bint>group["maximize"],
    )


cdef ato_adam_options adam_options(group) except *:
    betas = group["betas"]
    if not isinstance(betas, (tuple, list)) or len(betas) != 2:
        raise ValueError(f"Adam: betas must be a pair of numbers, got {betas!r}")
    return ato_adam_options(
        to_float(group["lr"], "Adam: lr"),
        to_float(betas[0], "Adam: betas[0]"),
        to_float(betas[1], "Adam: betas[1]"),
        to_float(group["eps"], "Adam: eps"),
        to_float(group["weight_decay"], "Adam: weight_decay"),
        <bint>group["decoupled_weight_decay"],
        <bint>group["maximize"],
    )


cdef Tensor grad_of(object parameter):
    cdef Handle grad = NULL
    cdef int status = at_grad(&grad, to_tensor(parameter, "a parameter"))
    return <Tensor>adopt(status, grad)


cdef Handle stored(object state, str key) except NULL:
    return to_tensor(state[key], "an optimizer's state")


def check_sgd(group):
    check(ato_sgd_check(sgd_options(group)))


def check_adam(group):
    check(ato_adam_check(adam_options(group)))


def sgd_step(group, states):
    cdef ato_sgd_options options = sgd_options(group)
    cdef Handle velocity = NULL
    cdef bint first = False
    for parameter in group["params"]:
        grad = grad_of(parameter)
        if grad is None:
            continue
        if options.momentum != 0:
            state = states[parameter]
            first = state.get("momentum_buffer") is None
            if first:
                state["momentum_buffer"] = opsmith.zeros_like(grad)
            velocity = stored(state, "momentum_buffer")
        check(ato_sgd_update((<Tensor>parameter).handle, grad.handle, velocity, first, options))


def adam_step(group, states):
    cdef ato_adam_options options = adam_options(group)
    cdef bint amsgrad = group["amsgrad"]
    for parameter in group["params"]:
        grad = grad_of(parameter)
        if grad is None:
            continue
        state = states[parameter]
        if not state:
            state["step"] = opsmith.zeros((), dtype=opsmith.float32)
            state["exp_avg"], state["exp_avg_sq"] = opsmith.zeros_like(grad), opsmith.zeros_like(grad)
        if amsgrad and "max_exp_avg_sq" not in state:
            state["max_exp_avg_sq"] = opsmith.zeros_like(grad)
        check(ato_adam_update(
            (<Tensor>parameter).handle, grad.handle, stored(state, "step"), stored(state, "exp_avg"),
            stored(state, "exp_avg_sq"), stored(state, "max_exp_avg_sq") if amsgrad else NULL, options,
        ))


def drop_grads(groups):
    for group in groups:
        for parameter in group["params"]:
            check(at_set_grad(to_tensor(parameter, "a parameter"), NULL))
