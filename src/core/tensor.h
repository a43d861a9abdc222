// The tensor: a strided view of shared storage. Ops are free functions, in op/<name>.h.
#pragma once

#include <array>
#include <vector>

#include "core/scalar.h"
#include "core/shape.h"
#include "core/storage.h"

namespace opsmith {

// PyTorch's codes.
enum class MemoryFormat : int8_t { Contiguous, Preserve, ChannelsLast, ChannelsLast3d };

// A factory's `dtype` and `device`. Its `layout` and `pin_memory` have one valid value each.
struct Options {
  std::optional<DType> dtype = {};
  std::optional<Device> device = {};
};

// For a tensor whose writes are counted apart from its storage's, as those through `.data` are.
struct WriteCounter : Object {
  uint32_t version = 0;
};

// What a C handle points to. Only the core and autograd touch the fields.
struct TensorImpl : RefCounted, Pooled {
  void destroy() noexcept;
  // `geometry` must lie within the storage.
  void set_geometry(Geometry geometry);

  DType dtype = DType::Undefined;
  Device device;
  bool contiguous : 1 = true;
  bool is_number : 1 = false;  // Stands for a plain number, and so promotes weakly.
  bool untracked : 1 = false;  // A view whose history does not follow its base's.
  int64_t numel = 0, offset = 0;
  Ref<Storage> storage;
  Ref<WriteCounter> counter;  // Usually null. Aliases share it.
  Dims sizes, strides;

  Ref<TensorImpl> base;        // For a view, the tensor at the root of its chain of views.
  Ref<Object> node;            // The autograd node that takes its gradient, if it requires one...
  uint32_t output = 0;         // ...and as which of that node's results.
  uint64_t base_sequence = 0;  // For a view, which node its base had when it got `node`.
  Ref<Object> grad_holder;     // The autograd accumulator that keeps `.grad`.

  void* wrapper = nullptr;  // The host's object for it. Borrowed; used under the host's lock only.
  Ref<Object> host_state;   // What a wrapper that died left for the next one.
};

// A shared handle: copies name the same tensor, and const does not protect its elements.
class Tensor {
 public:
  Tensor() = default;  // Undefined, which is None for a `Tensor?` argument.
  explicit Tensor(Ref<TensorImpl> impl) : impl_(std::move(impl)) {}

  // These make tensors outside the op entries: uninitialised, and unknown to autograd.
  static Tensor allocate(IntList sizes, DType dtype, Device device = {});
  static Tensor allocate(IntList sizes, IntList strides, DType dtype, Device device = {});
  static Tensor over(Ref<Storage> storage, Geometry geometry, DType dtype, Device device = {});
  static Tensor number(const Scalar& value);
  // The same memory, with no history. `geometry` is trusted to lie within the storage.
  Tensor alias() const;
  Tensor alias(Geometry geometry) const;

  bool defined() const { return static_cast<bool>(impl_); }
  DType dtype() const { return impl_->dtype; }
  Device device() const { return impl_->device; }
  Options options() const { return {dtype(), device()}; }
  bool is_floating() const { return opsmith::is_floating(dtype()); }
  int64_t item_size() const { return opsmith::item_size(dtype()); }

  int64_t dim() const { return impl_->sizes.size(); }
  int64_t numel() const { return impl_->numel; }
  IntList sizes() const { return impl_->sizes; }
  IntList strides() const { return impl_->strides; }
  int64_t size(int64_t d) const { return impl_->sizes[checked(d)]; }
  int64_t stride(int64_t d) const { return impl_->strides[checked(d)]; }
  int64_t storage_offset() const { return impl_->offset; }
  Geometry geometry() const { return {impl_->sizes, impl_->strides, impl_->offset}; }
  bool is_contiguous() const { return impl_->contiguous; }
  bool is_contiguous(MemoryFormat format) const;

  Storage& storage() const { return *impl_->storage; }
  uint32_t& version() const { return impl_->counter ? impl_->counter->version : storage().version; }
  // The first element. Call begin_write before writing to a tensor that the user can see.
  char* bytes() const { return impl_->storage->data + impl_->offset * item_size(); }
  template <class T>
  T* data() const {
    return reinterpret_cast<T*>(bytes());
  }
  Scalar item() const;

  bool is_number() const { return impl_->is_number; }
  bool requires_grad() const {
    // The base comes first: another reader may be setting the node of a view that follows it.
    return (impl_->base && !impl_->untracked && impl_->base->node) || impl_->node;
  }
  bool is(const Tensor& other) const { return impl() == other.impl(); }
  TensorImpl* impl() const { return impl_.get(); }
  TensorImpl* leak() { return impl_.leak(); }

 private:
  int64_t checked(int64_t d) const {
    if (d < -dim() || d >= dim()) dim_out_of_range(d, dim());
    return d < 0 ? d + dim() : d;
  }

  Ref<TensorImpl> impl_;
};

using TensorList = ArrayRef<Tensor>;
using TensorVector = std::vector<Tensor>;
template <size_t N>
using Tensors = std::array<Tensor, N>;

// A parameter that takes a tensor, which it borrows, or a number.
class Operand : public Tensor {
 public:
  Operand(const Tensor& tensor) : Tensor(Ref<TensorImpl>::adopt(tensor.impl())), borrowed_(true) {}
  Operand(const Scalar& value) : Tensor(number(value)) {}
  template <class Number>
    requires std::is_arithmetic_v<Number>
  Operand(Number value) : Operand(Scalar(value)) {}
  Operand(const Operand&) = delete;
  ~Operand() {
    if (borrowed_) leak();
  }

 private:
  bool borrowed_ = false;
};

// What a shape rule returns. Empty strides mean contiguous.
struct TensorSpec {
  Dims sizes;
  DType dtype;
  Dims strides = {};
};
template <size_t N>
using TensorSpecs = std::array<TensorSpec, N>;

// The strides of a new tensor with the shape of `like`, in `format`.
Dims strides_like(const Tensor& like, MemoryFormat format);

// PyTorch's promotion: tensors with dims outrank 0-dim ones, and those outrank plain numbers,
// unless the lower rank has the higher category.
class Promotion {
 public:
  void add(const Tensor& tensor);
  DType result() const;

 private:
  DType by_rank_[3] = {DType::Undefined, DType::Undefined, DType::Undefined};
};

// Undefined tensors are passed over.
DType result_type(TensorList tensors);
// The dtype that they must all have.
DType same_dtype(TensorList tensors);

}  // namespace opsmith
