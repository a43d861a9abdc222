// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/view.h"

#include "capi/boundary.h"
#include "op/_strided_sum.h"
#include "op/_strided_view.h"
#include "op/alias.h"
#include "op/as_strided.h"
#include "op/detach.h"
#include "op/diagonal.h"
#include "op/diagonal_backward.h"
#include "op/expand.h"
#include "op/flatten.h"
#include "op/narrow.h"
#include "op/permute.h"
#include "op/reshape.h"
#include "op/select.h"
#include "op/select_backward.h"
#include "op/slice.h"
#include "op/slice_backward.h"
#include "op/squeeze.h"
#include "op/t.h"
#include "op/transpose.h"
#include "op/unfold.h"
#include "op/unfold_backward.h"
#include "op/unsqueeze.h"
#include "op/view.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_alias(tensor* out, tensor self) {
  return guard("alias", out, [&] { give(out, opsmith::alias(borrow(self, "self"))); });
}

int atg_detach(tensor* out, tensor self) {
  return guard("detach", out, [&] { give(out, opsmith::detach(borrow(self, "self"))); });
}

int atg_view(tensor* out, tensor self, const int64_t* size, int64_t size_len) {
  return guard("view", out, [&] { give(out, opsmith::view(borrow(self, "self"), array_from(size, size_len))); });
}

int atg_view_dtype(tensor* out, tensor self, int dtype) {
  return guard("view", out, [&] { give(out, opsmith::view(borrow(self, "self"), dtype_from_code(dtype))); });
}

int atg_reshape(tensor* out, tensor self, const int64_t* shape, int64_t shape_len) {
  return guard("reshape", out, [&] { give(out, opsmith::reshape(borrow(self, "self"), array_from(shape, shape_len))); });
}

int atg_flatten_using_ints(tensor* out, tensor self, int64_t start_dim, int64_t end_dim) {
  return guard("flatten", out, [&] { give(out, opsmith::flatten(borrow(self, "self"), start_dim, end_dim)); });
}

int atg_expand(tensor* out, tensor self, const int64_t* size, int64_t size_len, int implicit) {
  return guard("expand", out, [&] { give(out, opsmith::expand(borrow(self, "self"), array_from(size, size_len), implicit != 0)); });
}

int atg_permute(tensor* out, tensor self, const int64_t* dims, int64_t dims_len) {
  return guard("permute", out, [&] { give(out, opsmith::permute(borrow(self, "self"), array_from(dims, dims_len))); });
}

int atg_transpose_int(tensor* out, tensor self, int64_t dim0, int64_t dim1) {
  return guard("transpose", out, [&] { give(out, opsmith::transpose(borrow(self, "self"), dim0, dim1)); });
}
int atg_transpose_int_(tensor* out, tensor self, int64_t dim0, int64_t dim1) {
  return guard("transpose_", out, [&] { give(out, opsmith::transpose_(borrow(self, "self"), dim0, dim1)); });
}

int atg_t(tensor* out, tensor self) {
  return guard("t", out, [&] { give(out, opsmith::t(borrow(self, "self"))); });
}
int atg_t_(tensor* out, tensor self) {
  return guard("t_", out, [&] { give(out, opsmith::t_(borrow(self, "self"))); });
}

int atg_unsqueeze(tensor* out, tensor self, int64_t dim) {
  return guard("unsqueeze", out, [&] { give(out, opsmith::unsqueeze(borrow(self, "self"), dim)); });
}
int atg_unsqueeze_(tensor* out, tensor self, int64_t dim) {
  return guard("unsqueeze_", out, [&] { give(out, opsmith::unsqueeze_(borrow(self, "self"), dim)); });
}

int atg_squeeze(tensor* out, tensor self) {
  return guard("squeeze", out, [&] { give(out, opsmith::squeeze(borrow(self, "self"))); });
}
int atg_squeeze_(tensor* out, tensor self) {
  return guard("squeeze_", out, [&] { give(out, opsmith::squeeze_(borrow(self, "self"))); });
}

int atg_squeeze_dim(tensor* out, tensor self, int64_t dim) {
  return guard("squeeze", out, [&] { give(out, opsmith::squeeze(borrow(self, "self"), dim)); });
}
int atg_squeeze_dim_(tensor* out, tensor self, int64_t dim) {
  return guard("squeeze_", out, [&] { give(out, opsmith::squeeze_(borrow(self, "self"), dim)); });
}

int atg_squeeze_dims(tensor* out, tensor self, const int64_t* dim, int64_t dim_len) {
  return guard("squeeze", out, [&] { give(out, opsmith::squeeze(borrow(self, "self"), array_from(dim, dim_len))); });
}
int atg_squeeze_dims_(tensor* out, tensor self, const int64_t* dim, int64_t dim_len) {
  return guard("squeeze_", out, [&] { give(out, opsmith::squeeze_(borrow(self, "self"), array_from(dim, dim_len))); });
}

int atg_select_int(tensor* out, tensor self, int64_t dim, int64_t index) {
  return guard("select", out, [&] { give(out, opsmith::select(borrow(self, "self"), dim, index)); });
}

int atg_select_backward(tensor* out, tensor grad_output, const int64_t* input_sizes, int64_t input_sizes_len, int64_t dim, int64_t index) {
  return guard("select_backward", out, [&] { give(out, opsmith::select_backward(borrow(grad_output, "grad_output"), array_from(input_sizes, input_sizes_len), dim, index)); });
}

int atg_slice_tensor(tensor* out, tensor self, int64_t dim, at_number start, at_number end, int64_t step) {
  return guard("slice", out, [&] { give(out, opsmith::slice(borrow(self, "self"), dim, optional_number<int64_t>(start), optional_number<int64_t>(end), step)); });
}

int atg_slice_backward(tensor* out, tensor grad_output, const int64_t* input_sizes, int64_t input_sizes_len, int64_t dim, int64_t start, int64_t end, int64_t step) {
  return guard("slice_backward", out, [&] { give(out, opsmith::slice_backward(borrow(grad_output, "grad_output"), array_from(input_sizes, input_sizes_len), dim, start, end, step)); });
}

int atg_narrow(tensor* out, tensor self, int64_t dim, int64_t start, int64_t length) {
  return guard("narrow", out, [&] { give(out, opsmith::narrow(borrow(self, "self"), dim, start, length)); });
}

int atg_diagonal(tensor* out, tensor self, int64_t offset, int64_t dim1, int64_t dim2) {
  return guard("diagonal", out, [&] { give(out, opsmith::diagonal(borrow(self, "self"), offset, dim1, dim2)); });
}

int atg_diagonal_backward(tensor* out, tensor grad_output, const int64_t* input_sizes, int64_t input_sizes_len, int64_t offset, int64_t dim1, int64_t dim2) {
  return guard("diagonal_backward", out, [&] { give(out, opsmith::diagonal_backward(borrow(grad_output, "grad_output"), array_from(input_sizes, input_sizes_len), offset, dim1, dim2)); });
}

int atg_unfold(tensor* out, tensor self, int64_t dimension, int64_t size, int64_t step) {
  return guard("unfold", out, [&] { give(out, opsmith::unfold(borrow(self, "self"), dimension, size, step)); });
}

int atg_unfold_backward(tensor* out, tensor grad_in, const int64_t* input_sizes, int64_t input_sizes_len, int64_t dim, int64_t size, int64_t step) {
  return guard("unfold_backward", out, [&] { give(out, opsmith::unfold_backward(borrow(grad_in, "grad_in"), array_from(input_sizes, input_sizes_len), dim, size, step)); });
}

int atg_as_strided(tensor* out, tensor self, const int64_t* size, int64_t size_len, const int64_t* stride, int64_t stride_len, at_number storage_offset) {
  return guard("as_strided", out, [&] { give(out, opsmith::as_strided(borrow(self, "self"), array_from(size, size_len), array_from(stride, stride_len), optional_number<int64_t>(storage_offset))); });
}

int atg__strided_view(tensor* out, tensor self, const int64_t* size, int64_t size_len, const int64_t* stride, int64_t stride_len, int64_t offset) {
  return guard("_strided_view", out, [&] { give(out, opsmith::_strided_view(borrow(self, "self"), array_from(size, size_len), array_from(stride, stride_len), offset)); });
}

int atg__strided_sum(tensor* out, tensor self, int64_t length, const int64_t* stride, int64_t stride_len, int64_t offset) {
  return guard("_strided_sum", out, [&] { give(out, opsmith::_strided_sum(borrow(self, "self"), length, array_from(stride, stride_len), offset)); });
}
