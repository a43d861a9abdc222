// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/matmul.h"

#include "capi/boundary.h"
#include "op/_linear.h"
#include "op/addbmm.h"
#include "op/addmm.h"
#include "op/addmv.h"
#include "op/addr.h"
#include "op/baddbmm.h"
#include "op/bmm.h"
#include "op/dot.h"
#include "op/linear.h"
#include "op/matmul.h"
#include "op/mm.h"
#include "op/mv.h"
#include "op/outer.h"
#include "op/vdot.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_mm(tensor* out, tensor self, tensor mat2) {
  return guard("mm", out, [&] { give(out, opsmith::mm(borrow(self, "self"), borrow(mat2, "mat2"))); });
}
int atg_mm_out(tensor* out, tensor destination, tensor self, tensor mat2) {
  return guard("mm", out, [&] { give(out, opsmith::mm_out(borrow(destination, "out"), borrow(self, "self"), borrow(mat2, "mat2"))); });
}

int atg_addmm(tensor* out, tensor self, tensor mat1, tensor mat2, at_number beta, at_number alpha) {
  return guard("addmm", out, [&] { give(out, opsmith::addmm(borrow(self, "self"), borrow(mat1, "mat1"), borrow(mat2, "mat2"), scalar_from(beta), scalar_from(alpha))); });
}
int atg_addmm_(tensor* out, tensor self, tensor mat1, tensor mat2, at_number beta, at_number alpha) {
  return guard("addmm_", out, [&] { give(out, opsmith::addmm_(borrow(self, "self"), borrow(mat1, "mat1"), borrow(mat2, "mat2"), scalar_from(beta), scalar_from(alpha))); });
}
int atg_addmm_out(tensor* out, tensor destination, tensor self, tensor mat1, tensor mat2, at_number beta, at_number alpha) {
  return guard("addmm", out, [&] { give(out, opsmith::addmm_out(borrow(destination, "out"), borrow(self, "self"), borrow(mat1, "mat1"), borrow(mat2, "mat2"), scalar_from(beta), scalar_from(alpha))); });
}

int atg_bmm(tensor* out, tensor self, tensor mat2) {
  return guard("bmm", out, [&] { give(out, opsmith::bmm(borrow(self, "self"), borrow(mat2, "mat2"))); });
}
int atg_bmm_out(tensor* out, tensor destination, tensor self, tensor mat2) {
  return guard("bmm", out, [&] { give(out, opsmith::bmm_out(borrow(destination, "out"), borrow(self, "self"), borrow(mat2, "mat2"))); });
}

int atg_baddbmm(tensor* out, tensor self, tensor batch1, tensor batch2, at_number beta, at_number alpha) {
  return guard("baddbmm", out, [&] { give(out, opsmith::baddbmm(borrow(self, "self"), borrow(batch1, "batch1"), borrow(batch2, "batch2"), scalar_from(beta), scalar_from(alpha))); });
}
int atg_baddbmm_(tensor* out, tensor self, tensor batch1, tensor batch2, at_number beta, at_number alpha) {
  return guard("baddbmm_", out, [&] { give(out, opsmith::baddbmm_(borrow(self, "self"), borrow(batch1, "batch1"), borrow(batch2, "batch2"), scalar_from(beta), scalar_from(alpha))); });
}
int atg_baddbmm_out(tensor* out, tensor destination, tensor self, tensor batch1, tensor batch2, at_number beta, at_number alpha) {
  return guard("baddbmm", out, [&] { give(out, opsmith::baddbmm_out(borrow(destination, "out"), borrow(self, "self"), borrow(batch1, "batch1"), borrow(batch2, "batch2"), scalar_from(beta), scalar_from(alpha))); });
}

int atg_addbmm(tensor* out, tensor self, tensor batch1, tensor batch2, at_number beta, at_number alpha) {
  return guard("addbmm", out, [&] { give(out, opsmith::addbmm(borrow(self, "self"), borrow(batch1, "batch1"), borrow(batch2, "batch2"), scalar_from(beta), scalar_from(alpha))); });
}
int atg_addbmm_(tensor* out, tensor self, tensor batch1, tensor batch2, at_number beta, at_number alpha) {
  return guard("addbmm_", out, [&] { give(out, opsmith::addbmm_(borrow(self, "self"), borrow(batch1, "batch1"), borrow(batch2, "batch2"), scalar_from(beta), scalar_from(alpha))); });
}
int atg_addbmm_out(tensor* out, tensor destination, tensor self, tensor batch1, tensor batch2, at_number beta, at_number alpha) {
  return guard("addbmm", out, [&] { give(out, opsmith::addbmm_out(borrow(destination, "out"), borrow(self, "self"), borrow(batch1, "batch1"), borrow(batch2, "batch2"), scalar_from(beta), scalar_from(alpha))); });
}

int atg_addmv(tensor* out, tensor self, tensor mat, tensor vec, at_number beta, at_number alpha) {
  return guard("addmv", out, [&] { give(out, opsmith::addmv(borrow(self, "self"), borrow(mat, "mat"), borrow(vec, "vec"), scalar_from(beta), scalar_from(alpha))); });
}
int atg_addmv_(tensor* out, tensor self, tensor mat, tensor vec, at_number beta, at_number alpha) {
  return guard("addmv_", out, [&] { give(out, opsmith::addmv_(borrow(self, "self"), borrow(mat, "mat"), borrow(vec, "vec"), scalar_from(beta), scalar_from(alpha))); });
}
int atg_addmv_out(tensor* out, tensor destination, tensor self, tensor mat, tensor vec, at_number beta, at_number alpha) {
  return guard("addmv", out, [&] { give(out, opsmith::addmv_out(borrow(destination, "out"), borrow(self, "self"), borrow(mat, "mat"), borrow(vec, "vec"), scalar_from(beta), scalar_from(alpha))); });
}

int atg_addr(tensor* out, tensor self, tensor vec1, tensor vec2, at_number beta, at_number alpha) {
  return guard("addr", out, [&] { give(out, opsmith::addr(borrow(self, "self"), borrow(vec1, "vec1"), borrow(vec2, "vec2"), scalar_from(beta), scalar_from(alpha))); });
}
int atg_addr_(tensor* out, tensor self, tensor vec1, tensor vec2, at_number beta, at_number alpha) {
  return guard("addr_", out, [&] { give(out, opsmith::addr_(borrow(self, "self"), borrow(vec1, "vec1"), borrow(vec2, "vec2"), scalar_from(beta), scalar_from(alpha))); });
}
int atg_addr_out(tensor* out, tensor destination, tensor self, tensor vec1, tensor vec2, at_number beta, at_number alpha) {
  return guard("addr", out, [&] { give(out, opsmith::addr_out(borrow(destination, "out"), borrow(self, "self"), borrow(vec1, "vec1"), borrow(vec2, "vec2"), scalar_from(beta), scalar_from(alpha))); });
}

int atg_mv(tensor* out, tensor self, tensor vec) {
  return guard("mv", out, [&] { give(out, opsmith::mv(borrow(self, "self"), borrow(vec, "vec"))); });
}
int atg_mv_out(tensor* out, tensor destination, tensor self, tensor vec) {
  return guard("mv", out, [&] { give(out, opsmith::mv_out(borrow(destination, "out"), borrow(self, "self"), borrow(vec, "vec"))); });
}

int atg_dot(tensor* out, tensor self, tensor tensor_) {
  return guard("dot", out, [&] { give(out, opsmith::dot(borrow(self, "self"), borrow(tensor_, "tensor_"))); });
}
int atg_dot_out(tensor* out, tensor destination, tensor self, tensor tensor_) {
  return guard("dot", out, [&] { give(out, opsmith::dot_out(borrow(destination, "out"), borrow(self, "self"), borrow(tensor_, "tensor_"))); });
}

int atg_vdot(tensor* out, tensor self, tensor other) {
  return guard("vdot", out, [&] { give(out, opsmith::vdot(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_vdot_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("vdot", out, [&] { give(out, opsmith::vdot_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_outer(tensor* out, tensor self, tensor vec2) {
  return guard("outer", out, [&] { give(out, opsmith::outer(borrow(self, "self"), borrow(vec2, "vec2"))); });
}
int atg_outer_out(tensor* out, tensor destination, tensor self, tensor vec2) {
  return guard("outer", out, [&] { give(out, opsmith::outer_out(borrow(destination, "out"), borrow(self, "self"), borrow(vec2, "vec2"))); });
}

int atg_matmul(tensor* out, tensor self, tensor other) {
  return guard("matmul", out, [&] { give(out, opsmith::matmul(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_matmul_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("matmul", out, [&] { give(out, opsmith::matmul_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_linear(tensor* out, tensor input, tensor weight, tensor bias) {
  return guard("linear", out, [&] { give(out, opsmith::linear(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(bias))); });
}

int atg__linear(tensor* out, tensor input, tensor weight, tensor bias) {
  return guard("_linear", out, [&] { give(out, opsmith::_linear(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(bias))); });
}
