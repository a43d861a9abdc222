// Tensors as files hold them: a geometry on a storage of bytes.
#include "formats/pickle.h"
#include "registry/coerce.h"

namespace opsmith::formats {

Device parse_device(std::string_view name) {
  if (const std::optional<Device> device = registry::parse_device(name)) return *device;
  OPSMITH_FAIL(Format, "it uses the device '", name,
               "', which opsmith lacks; load it with map_location='cpu'");
}

Tensor storage_bytes(const Tensor& tensor) {
  return Tensor::over(Ref<Storage>::share(&tensor.storage()), {{tensor.storage().bytes}, {1}},
                      DType::UInt8, tensor.device());
}

Tensor tensor_within(const Tensor& bytes, Geometry geometry, DType dtype) {
  const auto& [sizes, strides, offset] = geometry;
  const int64_t available = bytes.storage().bytes / item_size(dtype);
  bool valid = sizes.size() == strides.size() && sizes.size() <= kMostDims && offset >= 0,
       empty = false;
  int64_t last = offset, count = item_size(dtype), step;
  valid = valid && !__builtin_mul_overflow(offset, count, &step);
  for (int64_t d = 0; valid && d < sizes.size(); ++d) {
    empty |= sizes[d] == 0;
    valid = sizes[d] >= 0 && strides[d] >= 0 &&
            (sizes[d] == 0 || !(__builtin_mul_overflow(count, sizes[d], &count) ||
                                __builtin_mul_overflow(sizes[d] - 1, strides[d], &step) ||
                                __builtin_add_overflow(last, step, &last)));
  }
  OPSMITH_CHECK_AS(Format, valid && (empty || last < available), "a tensor of shape ",
                   IntList(sizes), " with strides ", IntList(strides), " and offset ", offset,
                   " does not lie within its storage of ", available, " elements");
  return Tensor::over(Ref<Storage>::share(&bytes.storage()), std::move(geometry), dtype,
                      bytes.device());
}

}  // namespace opsmith::formats
