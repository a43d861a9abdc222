// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/products.h"

#include "capi/boundary.h"
#include "op/_bilinear.h"
#include "op/_bilinear_weight.h"
#include "op/bilinear.h"
#include "op/cross.h"
#include "op/einsum.h"
#include "op/inner.h"
#include "op/kron.h"
#include "op/linalg_cross.h"
#include "op/linalg_multi_dot.h"
#include "op/linalg_vecdot.h"
#include "op/tensordot.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_einsum(tensor* out, const char* equation, const tensor* tensors, int64_t tensors_len, const int64_t* path, int64_t path_len) {
  return guard("einsum", out, [&] { give(out, opsmith::einsum(text_from(equation, "equation"), borrow_list(tensors, tensors_len, "tensors"), optional_array<OptionalIntList>(path, path_len))); });
}

int atg_tensordot(tensor* out, tensor self, tensor other, const int64_t* dims_self, int64_t dims_self_len, const int64_t* dims_other, int64_t dims_other_len) {
  return guard("tensordot", out, [&] { give(out, opsmith::tensordot(borrow(self, "self"), borrow(other, "other"), array_from(dims_self, dims_self_len), array_from(dims_other, dims_other_len))); });
}
int atg_tensordot_out(tensor* out, tensor destination, tensor self, tensor other, const int64_t* dims_self, int64_t dims_self_len, const int64_t* dims_other, int64_t dims_other_len) {
  return guard("tensordot", out, [&] { give(out, opsmith::tensordot_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"), array_from(dims_self, dims_self_len), array_from(dims_other, dims_other_len))); });
}

int atg_inner(tensor* out, tensor self, tensor other) {
  return guard("inner", out, [&] { give(out, opsmith::inner(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_inner_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("inner", out, [&] { give(out, opsmith::inner_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_kron(tensor* out, tensor self, tensor other) {
  return guard("kron", out, [&] { give(out, opsmith::kron(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_kron_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("kron", out, [&] { give(out, opsmith::kron_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_linalg_vecdot(tensor* out, tensor x, tensor y, int64_t dim) {
  return guard("vecdot", out, [&] { give(out, opsmith::linalg_vecdot(borrow(x, "x"), borrow(y, "y"), dim)); });
}
int atg_linalg_vecdot_out(tensor* out, tensor destination, tensor x, tensor y, int64_t dim) {
  return guard("vecdot", out, [&] { give(out, opsmith::linalg_vecdot_out(borrow(destination, "out"), borrow(x, "x"), borrow(y, "y"), dim)); });
}

int atg_linalg_multi_dot(tensor* out, const tensor* tensors, int64_t tensors_len) {
  return guard("multi_dot", out, [&] { give(out, opsmith::linalg_multi_dot(borrow_list(tensors, tensors_len, "tensors"))); });
}
int atg_linalg_multi_dot_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len) {
  return guard("multi_dot", out, [&] { give(out, opsmith::linalg_multi_dot_out(borrow(destination, "out"), borrow_list(tensors, tensors_len, "tensors"))); });
}

int atg_linalg_cross(tensor* out, tensor self, tensor other, int64_t dim) {
  return guard("cross", out, [&] { give(out, opsmith::linalg_cross(borrow(self, "self"), borrow(other, "other"), dim)); });
}
int atg_linalg_cross_out(tensor* out, tensor destination, tensor self, tensor other, int64_t dim) {
  return guard("cross", out, [&] { give(out, opsmith::linalg_cross_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"), dim)); });
}

int atg_cross(tensor* out, tensor self, tensor other, at_number dim) {
  return guard("cross", out, [&] { give(out, opsmith::cross(borrow(self, "self"), borrow(other, "other"), optional_number<int64_t>(dim))); });
}
int atg_cross_out(tensor* out, tensor destination, tensor self, tensor other, at_number dim) {
  return guard("cross", out, [&] { give(out, opsmith::cross_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"), optional_number<int64_t>(dim))); });
}

int atg_bilinear(tensor* out, tensor input1, tensor input2, tensor weight, tensor bias) {
  return guard("bilinear", out, [&] { give(out, opsmith::bilinear(borrow(input1, "input1"), borrow(input2, "input2"), borrow(weight, "weight"), borrow_optional(bias))); });
}

int atg__bilinear(tensor* out, tensor input1, tensor input2, tensor weight) {
  return guard("_bilinear", out, [&] { give(out, opsmith::_bilinear(borrow(input1, "input1"), borrow(input2, "input2"), borrow(weight, "weight"))); });
}

int atg__bilinear_weight(tensor* out, tensor grad_output, tensor input1, tensor input2) {
  return guard("_bilinear_weight", out, [&] { give(out, opsmith::_bilinear_weight(borrow(grad_output, "grad_output"), borrow(input1, "input1"), borrow(input2, "input2"))); });
}
