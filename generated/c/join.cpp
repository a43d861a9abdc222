// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/join.h"

#include "capi/boundary.h"
#include "op/cartesian_prod.h"
#include "op/cat.h"
#include "op/chunk.h"
#include "op/column_stack.h"
#include "op/dsplit.h"
#include "op/dstack.h"
#include "op/hsplit.h"
#include "op/hstack.h"
#include "op/split.h"
#include "op/split_with_sizes.h"
#include "op/stack.h"
#include "op/tensor_split.h"
#include "op/unbind.h"
#include "op/vsplit.h"
#include "op/vstack.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_cat(tensor* out, const tensor* tensors, int64_t tensors_len, int64_t dim) {
  return guard("cat", out, [&] { give(out, opsmith::cat(borrow_list(tensors, tensors_len, "tensors"), dim)); });
}
int atg_cat_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len, int64_t dim) {
  return guard("cat", out, [&] { give(out, opsmith::cat_out(borrow(destination, "out"), borrow_list(tensors, tensors_len, "tensors"), dim)); });
}

int atg_stack(tensor* out, const tensor* tensors, int64_t tensors_len, int64_t dim) {
  return guard("stack", out, [&] { give(out, opsmith::stack(borrow_list(tensors, tensors_len, "tensors"), dim)); });
}
int atg_stack_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len, int64_t dim) {
  return guard("stack", out, [&] { give(out, opsmith::stack_out(borrow(destination, "out"), borrow_list(tensors, tensors_len, "tensors"), dim)); });
}

int atg_split_tensor(tensor** out, int64_t* out_len, tensor self, int64_t split_size, int64_t dim) {
  return guard("split", out, [&] { give(out, out_len, opsmith::split(borrow(self, "self"), split_size, dim)); });
}

int atg_split_sizes(tensor** out, int64_t* out_len, tensor self, const int64_t* split_size, int64_t split_size_len, int64_t dim) {
  return guard("split", out, [&] { give(out, out_len, opsmith::split(borrow(self, "self"), array_from(split_size, split_size_len), dim)); });
}

int atg_split_with_sizes(tensor** out, int64_t* out_len, tensor self, const int64_t* split_sizes, int64_t split_sizes_len, int64_t dim) {
  return guard("split_with_sizes", out, [&] { give(out, out_len, opsmith::split_with_sizes(borrow(self, "self"), array_from(split_sizes, split_sizes_len), dim)); });
}

int atg_chunk(tensor** out, int64_t* out_len, tensor self, int64_t chunks, int64_t dim) {
  return guard("chunk", out, [&] { give(out, out_len, opsmith::chunk(borrow(self, "self"), chunks, dim)); });
}

int atg_unbind_int(tensor** out, int64_t* out_len, tensor self, int64_t dim) {
  return guard("unbind", out, [&] { give(out, out_len, opsmith::unbind(borrow(self, "self"), dim)); });
}

int atg_hstack(tensor* out, const tensor* tensors, int64_t tensors_len) {
  return guard("hstack", out, [&] { give(out, opsmith::hstack(borrow_list(tensors, tensors_len, "tensors"))); });
}
int atg_hstack_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len) {
  return guard("hstack", out, [&] { give(out, opsmith::hstack_out(borrow(destination, "out"), borrow_list(tensors, tensors_len, "tensors"))); });
}

int atg_vstack(tensor* out, const tensor* tensors, int64_t tensors_len) {
  return guard("vstack", out, [&] { give(out, opsmith::vstack(borrow_list(tensors, tensors_len, "tensors"))); });
}
int atg_vstack_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len) {
  return guard("vstack", out, [&] { give(out, opsmith::vstack_out(borrow(destination, "out"), borrow_list(tensors, tensors_len, "tensors"))); });
}

int atg_dstack(tensor* out, const tensor* tensors, int64_t tensors_len) {
  return guard("dstack", out, [&] { give(out, opsmith::dstack(borrow_list(tensors, tensors_len, "tensors"))); });
}
int atg_dstack_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len) {
  return guard("dstack", out, [&] { give(out, opsmith::dstack_out(borrow(destination, "out"), borrow_list(tensors, tensors_len, "tensors"))); });
}

int atg_column_stack(tensor* out, const tensor* tensors, int64_t tensors_len) {
  return guard("column_stack", out, [&] { give(out, opsmith::column_stack(borrow_list(tensors, tensors_len, "tensors"))); });
}
int atg_column_stack_out(tensor* out, tensor destination, const tensor* tensors, int64_t tensors_len) {
  return guard("column_stack", out, [&] { give(out, opsmith::column_stack_out(borrow(destination, "out"), borrow_list(tensors, tensors_len, "tensors"))); });
}

int atg_cartesian_prod(tensor* out, const tensor* tensors, int64_t tensors_len) {
  return guard("cartesian_prod", out, [&] { give(out, opsmith::cartesian_prod(borrow_list(tensors, tensors_len, "tensors"))); });
}

int atg_tensor_split_sections(tensor** out, int64_t* out_len, tensor self, int64_t sections, int64_t dim) {
  return guard("tensor_split", out, [&] { give(out, out_len, opsmith::tensor_split(borrow(self, "self"), sections, dim)); });
}

int atg_tensor_split_indices(tensor** out, int64_t* out_len, tensor self, const int64_t* indices, int64_t indices_len, int64_t dim) {
  return guard("tensor_split", out, [&] { give(out, out_len, opsmith::tensor_split(borrow(self, "self"), array_from(indices, indices_len), dim)); });
}

int atg_tensor_split_tensor_indices_or_sections(tensor** out, int64_t* out_len, tensor self, tensor tensor_indices_or_sections, int64_t dim) {
  return guard("tensor_split", out, [&] { give(out, out_len, opsmith::tensor_split(borrow(self, "self"), borrow(tensor_indices_or_sections, "tensor_indices_or_sections"), dim)); });
}

int atg_hsplit_int(tensor** out, int64_t* out_len, tensor self, int64_t sections) {
  return guard("hsplit", out, [&] { give(out, out_len, opsmith::hsplit(borrow(self, "self"), sections)); });
}

int atg_hsplit_array(tensor** out, int64_t* out_len, tensor self, const int64_t* indices, int64_t indices_len) {
  return guard("hsplit", out, [&] { give(out, out_len, opsmith::hsplit(borrow(self, "self"), array_from(indices, indices_len))); });
}

int atg_vsplit_int(tensor** out, int64_t* out_len, tensor self, int64_t sections) {
  return guard("vsplit", out, [&] { give(out, out_len, opsmith::vsplit(borrow(self, "self"), sections)); });
}

int atg_vsplit_array(tensor** out, int64_t* out_len, tensor self, const int64_t* indices, int64_t indices_len) {
  return guard("vsplit", out, [&] { give(out, out_len, opsmith::vsplit(borrow(self, "self"), array_from(indices, indices_len))); });
}

int atg_dsplit_int(tensor** out, int64_t* out_len, tensor self, int64_t sections) {
  return guard("dsplit", out, [&] { give(out, out_len, opsmith::dsplit(borrow(self, "self"), sections)); });
}

int atg_dsplit_array(tensor** out, int64_t* out_len, tensor self, const int64_t* indices, int64_t indices_len) {
  return guard("dsplit", out, [&] { give(out, out_len, opsmith::dsplit(borrow(self, "self"), array_from(indices, indices_len))); });
}
