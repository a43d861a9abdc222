// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/norms.h"

#include "capi/boundary.h"
#include "op/_frobenius_norm.h"
#include "op/_sum_of_magnitudes.h"
#include "op/_sum_of_squares.h"
#include "op/dist.h"
#include "op/linalg_vector_norm.h"
#include "op/norm.h"
#include "op/renorm.h"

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

int atg_norm_scalaropt_dim_dtype(tensor* out, tensor self, at_number p, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("norm", out, [&] { give(out, opsmith::norm(borrow(self, "self"), optional_number<Scalar>(p), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}
int atg_norm_scalaropt_dim_dtype_out(tensor* out, tensor destination, tensor self, at_number p, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("norm", out, [&] { give(out, opsmith::norm_out(borrow(destination, "out"), borrow(self, "self"), optional_number<Scalar>(p), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}

int atg__frobenius_norm(tensor* out, tensor self, const char* p, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("norm", out, [&] { give(out, opsmith::_frobenius_norm(borrow(self, "self"), text_from(p, "p"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}
int atg__frobenius_norm_out(tensor* out, tensor destination, tensor self, const char* p, const int64_t* dim, int64_t dim_len, int keepdim, int dtype) {
  return guard("norm", out, [&] { give(out, opsmith::_frobenius_norm_out(borrow(destination, "out"), borrow(self, "self"), text_from(p, "p"), optional_array<OptionalIntList>(dim, dim_len), keepdim != 0, optional_code(dtype, dtype_from_code))); });
}

int atg_dist(tensor* out, tensor self, tensor other, at_number p) {
  return guard("dist", out, [&] { give(out, opsmith::dist(borrow(self, "self"), borrow(other, "other"), scalar_from(p))); });
}

int atg_renorm(tensor* out, tensor self, at_number p, int64_t dim, at_number maxnorm) {
  return guard("renorm", out, [&] { give(out, opsmith::renorm(borrow(self, "self"), scalar_from(p), dim, scalar_from(maxnorm))); });
}
int atg_renorm_(tensor* out, tensor self, at_number p, int64_t dim, at_number maxnorm) {
  return guard("renorm_", out, [&] { give(out, opsmith::renorm_(borrow(self, "self"), scalar_from(p), dim, scalar_from(maxnorm))); });
}
int atg_renorm_out(tensor* out, tensor destination, tensor self, at_number p, int64_t dim, at_number maxnorm) {
  return guard("renorm", out, [&] { give(out, opsmith::renorm_out(borrow(destination, "out"), borrow(self, "self"), scalar_from(p), dim, scalar_from(maxnorm))); });
}
