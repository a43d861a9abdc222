// Generated from the op schema. Edit that and run scripts/generate.
#include "ops/entry.h"
#include "ops/join.h"
#include "op/cat.h"
#include "op/chunk.h"
#include "op/split.h"
#include "op/split_with_sizes.h"
#include "op/stack.h"
#include "op/unbind.h"

namespace opsmith {

// cat
static void cat_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const Tensor& grad = backward.grad(0);
    const auto tensors = backward.tensors(0);
    const auto dim = backward.value<int64_t>(1);
    backward.give(0, cat_gradient(grad, shapes_of(tensors), dim));
  }
}
static constexpr autograd::Formula cat_formulas[] = {{0, 0b10, 0b1}};
static constexpr autograd::Gradient cat_node{"CatBackward0", cat_apply, {cat_formulas, 1}, 0x1};
static constexpr Op cat_op{&cat_node};
static KernelSlots<void(const Tensor& out, TensorList tensors, int64_t dim)> cat_kernels{cat_cpu};
Tensor cat(TensorList tensors, int64_t dim) {
  Call call(cat_op, {tensors, dim});
  Tensor out = call.allocate(cat_shape(tensors, dim));
  if (auto* kernel = call.kernel(cat_kernels)) kernel(out, tensors, dim);
  return call.finish(std::move(out));
}
Tensor cat_out(const Tensor& out, TensorList tensors, int64_t dim) {
  check_out({out, tensors, dim});
  return write_out(out, opsmith::cat(tensors, dim));
}

// stack
Tensor stack(TensorList tensors, int64_t dim) {
  return stack_composite(tensors, dim);
}
Tensor stack_out(const Tensor& out, TensorList tensors, int64_t dim) {
  check_out({out, tensors, dim});
  return write_out(out, opsmith::stack(tensors, dim));
}

// split.Tensor
TensorVector split(const Tensor& self, int64_t split_size, int64_t dim) {
  return split_composite(self, split_size, dim);
}

// split.sizes
TensorVector split(const Tensor& self, IntList split_size, int64_t dim) {
  return split_composite(self, split_size, dim);
}

// split_with_sizes
static void split_with_sizes_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const TensorList grads = backward.grads();
    const auto dim = backward.value<int64_t>(2);
    backward.give(0, cat(grads, dim));
  }
}
static constexpr autograd::Formula split_with_sizes_formulas[] = {{0, 0b100, 0b0}};
static constexpr autograd::Gradient split_with_sizes_node{"SplitWithSizesBackward0", split_with_sizes_apply, {split_with_sizes_formulas, 1}, 0xffffffffffffffff};
static constexpr Op split_with_sizes_op{&split_with_sizes_node};
TensorVector split_with_sizes(const Tensor& self, IntList split_sizes, int64_t dim) {
  Call call(split_with_sizes_op, {self, split_sizes, dim});
  return call.finish(split_with_sizes_composite(self, split_sizes, dim));
}

// chunk
TensorVector chunk(const Tensor& self, int64_t chunks, int64_t dim) {
  return chunk_composite(self, chunks, dim);
}

// unbind.int
static void unbind_int_apply(autograd::Backward& backward) {
  if (backward.needs(0)) {
    const TensorList grads = backward.grads();
    const auto dim = backward.value<int64_t>(1);
    backward.give(0, stack(grads, dim));
  }
}
static constexpr autograd::Formula unbind_int_formulas[] = {{0, 0b10, 0b0}};
static constexpr autograd::Gradient unbind_int_node{"UnbindBackward0", unbind_int_apply, {unbind_int_formulas, 1}, 0xffffffffffffffff};
static constexpr Op unbind_int_op{&unbind_int_node};
TensorVector unbind(const Tensor& self, int64_t dim) {
  Call call(unbind_int_op, {self, dim});
  return call.finish(unbind_composite(self, dim));
}

static const OpRow kRows[] = {
    {"cat(Tensor[] tensors, int dim=0) -> Tensor", static_cast<Tensor (*)(TensorList, int64_t)>(cat), nullptr, 0b0, &cat_kernels},
    {"stack(Tensor[] tensors, int dim=0) -> Tensor", static_cast<Tensor (*)(TensorList, int64_t)>(stack), nullptr, 0b0, nullptr},
    {"split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]", static_cast<TensorVector (*)(const Tensor&, int64_t, int64_t)>(split), nullptr, 0b0, nullptr},
    {"split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]", static_cast<TensorVector (*)(const Tensor&, IntList, int64_t)>(split), nullptr, 0b0, nullptr},
    {"split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]", static_cast<TensorVector (*)(const Tensor&, IntList, int64_t)>(split_with_sizes), nullptr, 0b0, nullptr},
    {"chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]", static_cast<TensorVector (*)(const Tensor&, int64_t, int64_t)>(chunk), nullptr, 0b0, nullptr},
    {"unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]", static_cast<TensorVector (*)(const Tensor&, int64_t)>(unbind), nullptr, 0b0, nullptr},
};
static const OpFamily kFamily(kRows, 7);

}  // namespace opsmith
