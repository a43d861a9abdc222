#include "ops/call.h"

#include "autograd/history.h"
#include "core/observer.h"
#include "core/write.h"
#include "op/clone.h"
#include "op/copy_.h"
#include "op/zeros_like.h"
#include "ops/transfer.h"

namespace opsmith {
namespace {

// An op without a gradient, run in place, cuts `self` off from what it held.
constexpr autograd::Formula kOverwrittenFormula{
    .argument = 0, .reads = 0, .sizes = 1, .zero = true};
constexpr autograd::Gradient kOverwritten{
    "OverwriteBackward0",
    [](autograd::Backward& backward) { backward.give(0, zeros_like(backward.tensor(0))); },
    {&kOverwrittenFormula, 1},
    1};

bool any_requires_grad(Args args) {
  for (const Arg& arg : args)
    for (const Tensor& tensor : arg.tensors())
      if (tensor.defined() && tensor.requires_grad()) return true;
  return false;
}

}  // namespace

Call::Call(const Op& op, Args args, const Tensor* target) : op_(op), target_(target) {
  bool placed = false, involves_grad = target && target->impl()->base && target->impl()->base->node;
  for (const Arg& arg : args) {
    if (arg.kind() == Arg::Kind::Options && arg.as<Options>().device) {
      device_ = other_device_ = *arg.as<Options>().device;
      placed = true;
    }
    for (const Tensor& tensor : arg.tensors()) {
      if (!tensor.defined()) continue;
      involves_grad |= tensor.requires_grad();
      if (tensor.dim() == 0 && tensor.device().is_cpu() && &tensor != target) continue;
      if (!std::exchange(placed, true)) device_ = other_device_ = tensor.device();
      if (tensor.device() != device_) other_device_ = tensor.device();
    }
  }
  if (involves_grad) record(args);
}

void Call::record(Args args) {
  uint32_t& mode = thread_state().mode;
  if (mode & kNoGrad) return;
  if (target_) autograd::check_recordable_write(*target_);
  const autograd::Gradient* gradient = op_.gradient ? op_.gradient
                                       : target_    ? &kOverwritten
                                                    : nullptr;
  if (gradient) {
    bool needed = false;
    for (const autograd::Formula& formula : gradient->formulas)
      needed |= any_requires_grad(Args(&args[formula.argument], 1));
    if (needed) node_ = make_ref<autograd::OpNode>(*gradient, args, target_);
  }
  mode |= kNoGrad;
  suspended_mode_ = &mode;
}

Call::~Call() {
  if (suspended_mode_) *suspended_mode_ &= ~kNoGrad;
}

Tensor Call::allocate(const TensorSpec& spec) {
  const DType dtype = op_.flags & Op::kWiden ? widened(spec.dtype) : spec.dtype;
  if (op_.flags & Op::kWiden) narrow_to_.push_back(spec.dtype);
  if (dtype == DType::Undefined) return {};
  Tensor result = spec.strides.empty()
                      ? Tensor::allocate(spec.sizes, dtype, device())
                      : Tensor::allocate(spec.sizes, spec.strides, dtype, device());
  has_elements_ |= result.numel() > 0;
  return result;
}

Tensor Call::updatable(const Tensor& self) {
  if (target_) {
    device();
    begin_write(self);
    has_elements_ = self.numel() > 0;
    if (!(op_.flags & Op::kWiden && is_half(self.dtype())) &&
        (self.is_contiguous() || !(op_.flags & Op::kContiguous)))
      return self;
  }
  Tensor copy = allocate({self.sizes(), self.dtype()});
  if (!(op_.flags & Op::kOverwrites)) transfer(copy, self);
  return copy;
}

Tensor Call::input(const Tensor& tensor) const {
  if (!tensor.defined()) return tensor;
  const DType dtype = op_.flags & Op::kWiden ? widened(tensor.dtype()) : tensor.dtype();
  const bool suits =
      dtype == tensor.dtype() && (tensor.is_contiguous() || !(op_.flags & Op::kContiguous));
  return suits && !(target_ && may_overlap(*target_, tensor)) ? tensor : packed_copy(tensor, dtype);
}

TensorVector Call::input(TensorList tensors) const {
  TensorVector prepared;
  for (const Tensor& tensor : tensors) prepared.push_back(input(tensor));
  return prepared;
}

void Call::finish(Tensor* results, int64_t count) {
  if (target_) {
    if (!results->is(*target_)) transfer(*target_, std::exchange(*results, *target_));
    target_->storage().count_write();
    if (node_) node_->attach_in_place(*target_);
    return;
  }
  for (int64_t i = 0; i < narrow_to_.size(); ++i)
    if (is_half(narrow_to_[i])) results[i] = packed_copy(results[i], narrow_to_[i]);
  if (node_) node_->attach(results, count);
}

Tensor stable(const Tensor& self, Args args) {
  return any_requires_grad(args) && is_grad_enabled() ? clone(self, MemoryFormat::Preserve) : self;
}

void check_fits_in_place(const Tensor& self, IntList sizes, DType dtype) {
  OPSMITH_CHECK(self.sizes() == sizes, "a result of shape ", sizes,
                " does not fit in place in shape ", self.sizes());
  OPSMITH_CHECK(can_cast(dtype, self.dtype()), "result type ", dtype,
                " can't be cast to the desired output type ", self.dtype());
}

Tensor write_back(const Tensor& self, const Tensor& result) {
  if (result.is(self)) return self;
  check_fits_in_place(self, result.sizes(), result.dtype());
  return copy_(self, result, false);
}

void check_out(Args args) {
  OPSMITH_CHECK(!any_requires_grad(args) || !is_grad_enabled(),
                "functions with out= don't support automatic differentiation, but one of the "
                "arguments requires grad");
}

void prepare_out(const Tensor& out, IntList sizes, DType dtype, Device device) {
  OPSMITH_CHECK(can_cast(dtype, out.dtype()), "result type ", dtype,
                " can't be cast to the desired output type ", out.dtype());
  OPSMITH_CHECK(out.device() == device, "expected out on ", device, ", got it on ", out.device());
  if (!(out.sizes() == sizes)) {
    // New memory would cut `out` off from whatever shares the old, and they would miss the result.
    const bool alone = out.storage().use_count() == 1 && !out.storage().is_foreign();
    OPSMITH_CHECK(alone || out.numel() == 0, "out has shape ", out.sizes(),
                  " and shares its memory, so it cannot be resized to ", sizes);
    autograd::set_data(out, Tensor::allocate(sizes, out.dtype(), device));
  }
  begin_write(out);
}

Tensor write_out(const Tensor& out, const Tensor& result) {
  prepare_out(out, result.sizes(), result.dtype(), result.device());
  if (current_observer()) return copy_(out, result, false);  // A trace must see the write.
  transfer(out, result);
  out.storage().count_write();
  return out;
}

}  // namespace opsmith
