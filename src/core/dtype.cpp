#include "core/dtype.h"

namespace opsmith {
namespace {

constexpr const char* kNames[kDTypeCodes] = {
    "uint8", "int8",  "int16", "int32", "int64", "float16", "float32", "float64",
    nullptr, nullptr, nullptr, "bool",  nullptr, nullptr,   nullptr,   "bfloat16"};

DType current_default = DType::Float32;

}  // namespace

DType promote_types(DType a, DType b) {
  if (a == b || b == DType::Undefined) return a;
  if (a == DType::Undefined) return b;
  if (category(a) != category(b)) return category(a) > category(b) ? a : b;
  if (item_size(a) != item_size(b)) return item_size(a) > item_size(b) ? a : b;
  return is_floating(a) ? DType::Float32
                        : DType::Int16;  // Neither holds all of the other's values.
}

DType dtype_from_code(int64_t code) {
  OPSMITH_CHECK_AS(Type, code >= 0 && code < kDTypeCodes && kNames[code], "unsupported dtype code ",
                   code);
  return static_cast<DType>(code);
}

DType default_dtype() { return current_default; }

void set_default_dtype(DType dtype) {
  OPSMITH_CHECK_AS(Type, is_floating(dtype), "the default dtype must be floating-point, got ",
                   dtype);
  current_default = dtype;
}

void append_text(std::string& text, DType dtype) {
  text += dtype == DType::Undefined ? "undefined" : kNames[static_cast<int>(dtype)];
}

void unsupported(DType dtype) { OPSMITH_FAIL(NotImplemented, "not implemented for dtype ", dtype); }

}  // namespace opsmith
