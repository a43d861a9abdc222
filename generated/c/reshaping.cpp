// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/reshaping.h"

#include "capi/boundary.h"
#include "op/adjoint.h"
#include "op/atleast_1d.h"
#include "op/atleast_2d.h"
#include "op/atleast_3d.h"
#include "op/broadcast_tensors.h"
#include "op/broadcast_to.h"
#include "op/expand_as.h"
#include "op/meshgrid.h"
#include "op/movedim.h"
#include "op/ravel.h"
#include "op/reshape_as.h"
#include "op/unflatten.h"
#include "op/view_as.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_view_as(tensor* out, tensor self, tensor other) {
  return guard("view_as", out, [&] { give(out, opsmith::view_as(borrow(self, "self"), borrow(other, "other"))); });
}

int atg_reshape_as(tensor* out, tensor self, tensor other) {
  return guard("reshape_as", out, [&] { give(out, opsmith::reshape_as(borrow(self, "self"), borrow(other, "other"))); });
}

int atg_expand_as(tensor* out, tensor self, tensor other) {
  return guard("expand_as", out, [&] { give(out, opsmith::expand_as(borrow(self, "self"), borrow(other, "other"))); });
}

int atg_broadcast_to(tensor* out, tensor self, const int64_t* size, int64_t size_len) {
  return guard("broadcast_to", out, [&] { give(out, opsmith::broadcast_to(borrow(self, "self"), array_from(size, size_len))); });
}

int atg_broadcast_tensors(tensor** out, int64_t* out_len, const tensor* tensors, int64_t tensors_len) {
  return guard("broadcast_tensors", out, [&] { give(out, out_len, opsmith::broadcast_tensors(borrow_list(tensors, tensors_len, "tensors"))); });
}

int atg_ravel(tensor* out, tensor self) {
  return guard("ravel", out, [&] { give(out, opsmith::ravel(borrow(self, "self"))); });
}

int atg_unflatten_int(tensor* out, tensor self, int64_t dim, const int64_t* sizes, int64_t sizes_len) {
  return guard("unflatten", out, [&] { give(out, opsmith::unflatten(borrow(self, "self"), dim, array_from(sizes, sizes_len))); });
}

int atg_movedim_int(tensor* out, tensor self, int64_t source, int64_t destination_) {
  return guard("movedim", out, [&] { give(out, opsmith::movedim(borrow(self, "self"), source, destination_)); });
}

int atg_movedim_intlist(tensor* out, tensor self, const int64_t* source, int64_t source_len, const int64_t* destination_, int64_t destination__len) {
  return guard("movedim", out, [&] { give(out, opsmith::movedim(borrow(self, "self"), array_from(source, source_len), array_from(destination_, destination__len))); });
}

int atg_adjoint(tensor* out, tensor self) {
  return guard("adjoint", out, [&] { give(out, opsmith::adjoint(borrow(self, "self"))); });
}

int atg_atleast_1d(tensor* out, tensor self) {
  return guard("atleast_1d", out, [&] { give(out, opsmith::atleast_1d(borrow(self, "self"))); });
}

int atg_atleast_1d_sequence(tensor** out, int64_t* out_len, const tensor* tensors, int64_t tensors_len) {
  return guard("atleast_1d", out, [&] { give(out, out_len, opsmith::atleast_1d(borrow_list(tensors, tensors_len, "tensors"))); });
}

int atg_atleast_2d(tensor* out, tensor self) {
  return guard("atleast_2d", out, [&] { give(out, opsmith::atleast_2d(borrow(self, "self"))); });
}

int atg_atleast_2d_sequence(tensor** out, int64_t* out_len, const tensor* tensors, int64_t tensors_len) {
  return guard("atleast_2d", out, [&] { give(out, out_len, opsmith::atleast_2d(borrow_list(tensors, tensors_len, "tensors"))); });
}

int atg_atleast_3d(tensor* out, tensor self) {
  return guard("atleast_3d", out, [&] { give(out, opsmith::atleast_3d(borrow(self, "self"))); });
}

int atg_atleast_3d_sequence(tensor** out, int64_t* out_len, const tensor* tensors, int64_t tensors_len) {
  return guard("atleast_3d", out, [&] { give(out, out_len, opsmith::atleast_3d(borrow_list(tensors, tensors_len, "tensors"))); });
}

int atg_meshgrid_indexing(tensor** out, int64_t* out_len, const tensor* tensors, int64_t tensors_len, const char* indexing) {
  return guard("meshgrid", out, [&] { give(out, out_len, opsmith::meshgrid(borrow_list(tensors, tensors_len, "tensors"), text_from(indexing, "indexing"))); });
}

int atg_meshgrid(tensor** out, int64_t* out_len, const tensor* tensors, int64_t tensors_len) {
  return guard("meshgrid", out, [&] { give(out, out_len, opsmith::meshgrid(borrow_list(tensors, tensors_len, "tensors"))); });
}
