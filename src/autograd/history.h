// A tensor's place in the tape, and how views and in-place writes change it.
#pragma once

#include "autograd/node.h"

namespace opsmith::autograd {

// Empty if it requires no gradient. A view whose base has been written to gets a new node here.
Edge edge_of(const Tensor& tensor);
void set_history(const Tensor& tensor, Edge edge);

bool is_leaf(const Tensor& tensor);
void set_requires_grad(const Tensor& tensor, bool required);
// Forgets its history, in place.
void detach_in_place(const Tensor& tensor);
// `.data = source`: takes over the memory, shape and dtype, and keeps its own history.
void set_data(const Tensor& tensor, const Tensor& source);

Tensor grad_of(const Tensor& tensor);
void set_grad(const Tensor& tensor, const Tensor& grad);
void retain_grad(const Tensor& tensor);
bool retains_grad(const Tensor& tensor);
void add_hook(const Tensor& tensor, Ref<Callback> hook);

// Another geometry over the memory of `source`, tied to it so that a write to one is in the history
// of both. The caller records the view op itself.
Tensor make_view(const Tensor& source, Geometry geometry);
// A view of an op's own temporary is, to its caller, a tensor like any other. It does nothing if
// anyone else holds the view or its base.
void free_from_base(const Tensor& view);
// Makes `tensor` the given view of itself, as `unsqueeze_` does.
void become_view(const Tensor& tensor, const Tensor& view);

// Fails if a write to `target` cannot be recorded.
void check_recordable_write(const Tensor& target);
// Records that `target` now holds the result at `edge`.
void record_write(const Tensor& target, Edge edge);

}  // namespace opsmith::autograd
