#include "opsmith/image.h"

#include "capi/boundary.h"
#include "cpu/image_resize.h"
#include "formats/image.h"
#include "ops/layout.h"

using namespace opsmith;
using namespace opsmith::capi;
using namespace opsmith::formats;

namespace {

Tensor packed_image(tensor handle) {
  const Tensor& self = borrow(handle, "self");
  OPSMITH_CHECK_AS(Type, self.dtype() == DType::UInt8, "expected a uint8 image, got ",
                   self.dtype());
  OPSMITH_CHECK(self.device().is_cpu(), "expected an image on the CPU, got one on ", self.device());
  OPSMITH_CHECK_AS(Value, self.dim() == 3 && self.size(2) >= 1 && self.size(2) <= 4,
                   "expected shape [height, width, 1 to 4 channels], got ", self.sizes());
  OPSMITH_CHECK_AS(Value, is_image_size(self.size(1), self.size(0)), "got shape ", self.sizes(),
                   "; ", kImageLimits);
  return as_contiguous(self);
}

}  // namespace

tensor at_load_image(const char* filename) {
  return guard_value<tensor>(__func__, nullptr, [&] {
    return handle_of(load_image(*InputFile::open(text_from(filename, "filename"))));
  });
}

int at_save_image(tensor self, const char* filename) {
  const int status =
      guard(__func__, [&] { save_image(packed_image(self), text_from(filename, "filename")); });
  return status == AT_OK ? 1 : status == AT_FILE_ERROR ? 0 : -1;
}

tensor at_resize_image(tensor self, int width, int height) {
  return guard_value<tensor>(__func__, nullptr, [&] {
    const Tensor image = packed_image(self);
    OPSMITH_CHECK_AS(Value, is_image_size(width, height), "cannot resize to ", width, " by ",
                     height, "; ", kImageLimits);
    return handle_of(resize_image(image, height, width));
  });
}
