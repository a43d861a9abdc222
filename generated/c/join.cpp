// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/join.h"

#include "capi/boundary.h"
#include "op/cat.h"
#include "op/chunk.h"
#include "op/split.h"
#include "op/split_with_sizes.h"
#include "op/stack.h"
#include "op/unbind.h"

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
