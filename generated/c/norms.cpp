// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/norms.h"

#include "capi/boundary.h"
#include "op/_sum_of_magnitudes.h"
#include "op/_sum_of_squares.h"
#include "op/linalg_vector_norm.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_linalg_vector_norm(tensor* out, tensor self, at_number ord, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("vector_norm", out, [&] { give(out, opsmith::linalg_vector_norm(borrow(self, "self"), scalar_from(ord), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}
int atg_linalg_vector_norm_out(tensor* out, tensor destination, tensor self, at_number ord, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("vector_norm", out, [&] { give(out, opsmith::linalg_vector_norm_out(borrow(destination, "out"), borrow(self, "self"), scalar_from(ord), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}

int atg__sum_of_squares(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim) {
  return guard("_sum_of_squares", out, [&] { give(out, opsmith::_sum_of_squares(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0)); });
}

int atg__sum_of_magnitudes(tensor* out, tensor self, const int64_t* dim, int64_t dim_len, int keepdim) {
  return guard("_sum_of_magnitudes", out, [&] { give(out, opsmith::_sum_of_magnitudes(borrow(self, "self"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0)); });
}
