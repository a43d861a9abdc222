// The C ABI's tensors: making, inspecting, reading and subscripting them.
#include "capi/boundary.h"
#include "core/gpu.h"
#include "op/copy_.h"
#include "op/reshape.h"
#include "op/select.h"
#include "ops/subscript.h"
#include "ops/transfer.h"
#include "opsmith/lending.h"

using namespace opsmith;
using namespace opsmith::capi;

namespace {

TensorImpl* impl_of(tensor handle) { return reinterpret_cast<TensorImpl*>(handle); }

Tensor wrap_memory(void* data, IntList sizes, IntList strides, DType dtype, bool read_only,
                   Ref<Object> owner, Device device = {}) {
  const bool empty = checked_numel(sizes) == 0;
  OPSMITH_CHECK_AS(Value, data || empty, "the data of a tensor of shape ", sizes, " is null");
  const Extent reach = empty ? Extent{0, -1} : extent(sizes, strides);
  const int64_t size = item_size(dtype),
                bytes = checked_mul(checked_add(reach.highest + 1, -reach.lowest), size);
  auto storage = Storage::foreign(static_cast<char*>(data) + reach.lowest * size, bytes, read_only,
                                  std::move(owner));
  storage->given_out = true;
  return Tensor::over(std::move(storage), {sizes, strides, -reach.lowest}, dtype, device);
}

// Memory that the caller lends for the length of a call.
Tensor lent(const void* data, IntList sizes, DType dtype, size_t given_item_size) {
  OPSMITH_CHECK_AS(Value, given_item_size == static_cast<size_t>(item_size(dtype)), "elements of ",
                   dtype, " have ", item_size(dtype), " bytes, not ", given_item_size);
  checked_numel(sizes);
  return wrap_memory(const_cast<void*>(data), sizes, contiguous_strides(sizes), dtype, false,
                     make_ref<Object>());
}

Scalar value_at(const tensor& self, const int64_t* indexes, int count) {
  Tensor element = borrow(self, "self").alias();
  for (const int64_t index : array_from(indexes, count)) element = select(element, 0, index);
  return element.item();
}

Subscripts subscripts_from(const at_index* items, int64_t count) {
  Subscripts subscripts;
  for (const at_index& item : array_from(items, count)) {
    OPSMITH_CHECK_AS(Value, item.kind >= AT_INDEX_INT && item.kind <= AT_INDEX_TENSOR,
                     "unknown kind of index ", item.kind);
    subscripts.push_back(
        {static_cast<Subscript::Kind>(item.kind), item.start, item.stop, item.step,
         item.kind == AT_INDEX_TENSOR ? &borrow(item.indices, "indices") : nullptr});
  }
  return subscripts;
}

}  // namespace

tensor at_new_tensor() {
  return guard_value<tensor>(__func__, nullptr,
                             [] { return handle_of(Tensor(make_ref<TensorImpl>())); });
}

tensor at_tensor_of_data(const void* data, const int64_t* sizes, size_t dim, size_t item_size,
                         int dtype) {
  return guard_value<tensor>(__func__, nullptr, [&] {
    const Tensor source = lent(data, array_from(sizes, dim), dtype_from_code(dtype), item_size);
    return handle_of(packed_copy(source, source.dtype()));
  });
}

int at_from_memory(tensor* out, void* data, const int64_t* sizes, const int64_t* strides,
                   int64_t dim, int dtype, int read_only, at_callback owner) {
  return at_from_device_memory(out, data, sizes, strides, dim, dtype, AT_CPU, read_only, owner);
}

int at_from_device_memory(tensor* out, void* data, const int64_t* sizes, const int64_t* strides,
                          int64_t dim, int dtype, int device, int read_only, at_callback owner) {
  return guard("from_memory", [&] {
    Ref<Object> kept = callback_from(owner);
    if (!out) null_argument("out");
    const Device place = device_from_code(device);
    if (place.is_cuda()) gpu(place.index);
    const DType type = dtype_from_code(dtype);
    OPSMITH_CHECK_AS(Value, reinterpret_cast<uintptr_t>(data) % item_size(type) == 0,
                     "the data is not aligned for ", type);
    give(out, wrap_memory(data, array_from(sizes, dim), array_from(strides, dim), type, read_only,
                          std::move(kept), place));
  });
}

int at_operand(tensor* out, at_number value) {
  return guard(__func__, out, [&] { give(out, Tensor::number(scalar_from(value))); });
}

tensor at_shallow_clone(tensor self) {
  if (self) return impl_of(self)->retain(), self;
  return guard_value<tensor>(__func__, nullptr, []() -> tensor { null_argument("self"); });
}

void at_free(tensor self) { Ref<TensorImpl>::adopt(impl_of(self)); }

int at_defined(tensor self) {
  if (self) return is_defined(self);
  return guard_value(__func__, -1, []() -> int { null_argument("self"); });
}

size_t at_dim(tensor self) {
  return guard_value<size_t>(__func__, -1, [&] { return borrow(self, "self").dim(); });
}

int64_t at_numel(tensor self) {
  return guard_value<int64_t>(__func__, -1, [&] { return borrow(self, "self").numel(); });
}

void at_shape(tensor self, int64_t* sizes) {
  guard(__func__, [&] {
    check_array(sizes, borrow(self, "self").dim());
    for (const int64_t size : borrow(self, "self").sizes()) *sizes++ = size;
  });
}

const int64_t* at_sizes(tensor self) {
  return guard_value<const int64_t*>(__func__, nullptr,
                                     [&] { return borrow(self, "self").sizes().data(); });
}

const int64_t* at_strides(tensor self) {
  return guard_value<const int64_t*>(__func__, nullptr,
                                     [&] { return borrow(self, "self").strides().data(); });
}

int64_t at_storage_offset(tensor self) {
  return guard_value<int64_t>(__func__, -1, [&] { return borrow(self, "self").storage_offset(); });
}

int at_scalar_type(tensor self) {
  return guard_value(__func__, -1, [&] { return static_cast<int>(borrow(self, "self").dtype()); });
}

int at_device(tensor self) {
  return guard_value(__func__, -2, [&] { return device_code(borrow(self, "self").device()); });
}

int at_is_contiguous(tensor self, int memory_format) {
  return guard_value(__func__, -1, [&] {
    return borrow(self, "self").is_contiguous(memory_format_from_code(memory_format));
  });
}

int at_is_read_only(tensor self) {
  return guard_value(__func__, -1, [&] { return borrow(self, "self").storage().read_only; });
}

const void* at_const_data_ptr(tensor self) {
  return guard_value<void*>("at_data_ptr", nullptr, [&] {
    return borrow(self, "self").device().is_meta() ? nullptr : borrow(self, "self").bytes();
  });
}

void* at_data_ptr(tensor self) {
  if (is_defined(self))
    __atomic_store_n(&impl_of(self)->storage->given_out, true, __ATOMIC_RELAXED);
  return const_cast<void*>(at_const_data_ptr(self));
}

void* at_lend_data(tensor self) {
  if (is_defined(self)) __atomic_fetch_add(&impl_of(self)->storage->loans, 1, __ATOMIC_RELAXED);
  return const_cast<void*>(at_const_data_ptr(self));
}

void at_return_data(tensor self) {
  guard(__func__, [&] {
    Storage& storage = borrow(self, "self").storage();
    OPSMITH_CHECK_AS(Value, __atomic_load_n(&storage.loans, __ATOMIC_RELAXED),
                     "the tensor's memory is not on loan");
    __atomic_fetch_add(&storage.writes, 1, __ATOMIC_RELAXED);
    __atomic_fetch_sub(&storage.loans, 1, __ATOMIC_RELAXED);
  });
}

int at_item(at_number* out, tensor self) {
  return guard("item", out, [&] { *out = number_from(borrow(self, "self").item()); });
}

double at_double_value_at_indexes(tensor self, const int64_t* indexes, int count) {
  return guard_value(__func__, 0.0, [&] { return value_at(self, indexes, count).to_double(); });
}

int64_t at_int64_value_at_indexes(tensor self, const int64_t* indexes, int count) {
  return guard_value<int64_t>(__func__, 0, [&] {
    const Scalar value = value_at(self, indexes, count);
    value.check_fits(DType::Int64);
    return value.to_int();
  });
}

void at_copy_data(tensor self, void* data, size_t numel, size_t item_size) {
  guard(__func__, [&] {
    const Tensor source = borrow(self, "self").alias();
    OPSMITH_CHECK_AS(Value, numel <= static_cast<size_t>(source.numel()), "cannot copy ", numel,
                     " elements of a tensor that has ", source.numel());
    const Tensor flat = reshape(source, {-1}),
                 target = lent(data, {static_cast<int64_t>(numel)}, source.dtype(), item_size);
    transfer(target, flat.alias({target.sizes(), flat.strides(), flat.storage_offset()}));
  });
}

void at_copy_(tensor target, tensor source) {
  guard(__func__, [&] { copy_(borrow(target, "target"), borrow(source, "source"), false); });
}

tensor at_get(tensor self, int index) {
  return guard_value<tensor>(__func__, nullptr,
                             [&] { return handle_of(select(borrow(self, "self"), 0, index)); });
}

int at_subscript(tensor* out, tensor self, const at_index* items, int64_t count) {
  return guard("index", out,
               [&] { give(out, subscript(borrow(self, "self"), subscripts_from(items, count))); });
}

int at_assign(tensor self, const at_index* items, int64_t count, tensor value) {
  return guard("index assignment", [&] {
    assign(borrow(self, "self"), subscripts_from(items, count), borrow(value, "value"));
  });
}

void** at_wrapper_slot(tensor self) { return self ? &impl_of(self)->wrapper : nullptr; }

int at_use_count(tensor self) { return self ? impl_of(self)->use_count() : 0; }

void* at_host_state(tensor self) {
  return self && impl_of(self)->host_state
             ? static_cast<Callback&>(*impl_of(self)->host_state).context
             : nullptr;
}

void at_set_host_state(tensor self, at_callback state) {
  guard(__func__, [&] {
    Ref<Callback> kept = state.context ? callback_from(state) : Ref<Callback>();
    borrow(self, "self").impl()->host_state = std::move(kept);
  });
}
