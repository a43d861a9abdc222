// What every generated op entry does around its kernel: record the gradient, pick the device,
// allocate the results, and guard writes. The entries themselves only spell out the arguments.
#pragma once

#include "autograd/op_node.h"
#include "core/argument.h"

namespace opsmith {

struct Op {
  enum Flag : uint8_t {
    kWiden = 1,       // The kernel sees float32 in place of the half types.
    kContiguous = 2,  // The kernel sees contiguous tensors.
    kOverwrites = 4,  // The kernel updates `self` without reading it.
  };

  const autograd::Gradient* gradient;  // Null if the op has none.
  uint8_t flags = 0;
};

// One run of an op. If the op is recorded, recording is off until it ends.
class Call {
 public:
  // An in-place form passes the tensor that it writes to as `target`.
  Call(const Op& op, Args args, const Tensor* target = nullptr);
  Call(const Call&) = delete;
  ~Call();

  // The one device of the arguments. A 0-dim CPU tensor goes with any.
  Device device() const {
    OPSMITH_CHECK(device_ == other_device_, "expected all tensors on one device, got ", device_,
                  " and ", other_device_);
    return device_;
  }

  Tensor allocate(const TensorSpec& spec);
  template <size_t N>
  Tensors<N> allocate(const TensorSpecs<N>& specs) {
    Tensors<N> results;
    for (size_t i = 0; i < N; ++i) results[i] = allocate(specs[i]);
    return results;
  }
  // For a kernel that updates `self`: a copy of it, or in place the tensor itself if it suits.
  Tensor updatable(const Tensor& self);
  // An argument as the kernel wants it, and clear of the target.
  Tensor input(const Tensor& tensor) const;
  TensorVector input(TensorList tensors) const;

  // Null when there is nothing to compute: on meta, or if all results are empty.
  template <class Kernel>
  Kernel* kernel(const KernelSlots<Kernel>& slots) const {
    return has_elements_ ? slots.on(device()) : nullptr;
  }
  // For a kernel that makes its own results, since their shapes depend on the data.
  template <class Kernel>
  Kernel* sizing_kernel(const KernelSlots<Kernel>& slots) const {
    OPSMITH_CHECK_AS(NotImplemented, !device().is_meta(),
                     "the result's shape depends on data, which a meta tensor lacks");
    return slots.on(device_);
  }

  Tensor finish(Tensor result) {
    if (node_ || !narrow_to_.empty() || target_) finish(&result, 1);
    return result;
  }
  template <class Results>
  Results finish(Results results) {
    if constexpr (!std::is_arithmetic_v<Results>) finish(results.data(), results.size());
    return results;
  }

 private:
  void record(Args args);
  void finish(Tensor* results, int64_t count);

  const Op& op_;
  const Tensor* target_;
  Ref<autograd::OpNode> node_;
  uint32_t* suspended_mode_ = nullptr;
  Device device_, other_device_;
  bool has_elements_ = false;
  SmallVector<DType, 8> narrow_to_;  // The true dtypes of widened results.
};

// The in-place form of an op that has no kernel for it is write_back(self, op(stable(self), ...)).
// The op may save its input for the gradient, so when it is recorded it gets a copy.
Tensor stable(const Tensor& self, Args args);
Tensor write_back(const Tensor& self, const Tensor& result);
void check_fits_in_place(const Tensor& self, IntList sizes, DType dtype);

// The `out=` form: check_out, then the op, then write_out.
void check_out(Args args);
Tensor write_out(const Tensor& out, const Tensor& result);
template <size_t N>
Tensors<N> write_out(Tensors<N> outs, const Tensors<N>& results) {
  for (size_t i = 0; i < N; ++i) write_out(outs[i], results[i]);
  return outs;
}
// Checks that `out` can take such a result, resizing it if need be, and begins the write.
void prepare_out(const Tensor& out, IntList sizes, DType dtype, Device device);

}  // namespace opsmith
