// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/trigonometry.h"

#include "capi/boundary.h"
#include "op/acos.h"
#include "op/acosh.h"
#include "op/asin.h"
#include "op/asinh.h"
#include "op/atan.h"
#include "op/atan2.h"
#include "op/atanh.h"
#include "op/cos.h"
#include "op/cosh.h"
#include "op/deg2rad.h"
#include "op/hypot.h"
#include "op/rad2deg.h"
#include "op/sin.h"
#include "op/sinh.h"
#include "op/tan.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_sin(tensor* out, tensor self) {
  return guard("sin", out, [&] { give(out, opsmith::sin(borrow(self, "self"))); });
}
int atg_sin_(tensor* out, tensor self) {
  return guard("sin_", out, [&] { give(out, opsmith::sin_(borrow(self, "self"))); });
}
int atg_sin_out(tensor* out, tensor destination, tensor self) {
  return guard("sin", out, [&] { give(out, opsmith::sin_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_cos(tensor* out, tensor self) {
  return guard("cos", out, [&] { give(out, opsmith::cos(borrow(self, "self"))); });
}
int atg_cos_(tensor* out, tensor self) {
  return guard("cos_", out, [&] { give(out, opsmith::cos_(borrow(self, "self"))); });
}
int atg_cos_out(tensor* out, tensor destination, tensor self) {
  return guard("cos", out, [&] { give(out, opsmith::cos_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_tan(tensor* out, tensor self) {
  return guard("tan", out, [&] { give(out, opsmith::tan(borrow(self, "self"))); });
}
int atg_tan_(tensor* out, tensor self) {
  return guard("tan_", out, [&] { give(out, opsmith::tan_(borrow(self, "self"))); });
}
int atg_tan_out(tensor* out, tensor destination, tensor self) {
  return guard("tan", out, [&] { give(out, opsmith::tan_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_asin(tensor* out, tensor self) {
  return guard("asin", out, [&] { give(out, opsmith::asin(borrow(self, "self"))); });
}
int atg_asin_(tensor* out, tensor self) {
  return guard("asin_", out, [&] { give(out, opsmith::asin_(borrow(self, "self"))); });
}
int atg_asin_out(tensor* out, tensor destination, tensor self) {
  return guard("asin", out, [&] { give(out, opsmith::asin_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_acos(tensor* out, tensor self) {
  return guard("acos", out, [&] { give(out, opsmith::acos(borrow(self, "self"))); });
}
int atg_acos_(tensor* out, tensor self) {
  return guard("acos_", out, [&] { give(out, opsmith::acos_(borrow(self, "self"))); });
}
int atg_acos_out(tensor* out, tensor destination, tensor self) {
  return guard("acos", out, [&] { give(out, opsmith::acos_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_atan(tensor* out, tensor self) {
  return guard("atan", out, [&] { give(out, opsmith::atan(borrow(self, "self"))); });
}
int atg_atan_(tensor* out, tensor self) {
  return guard("atan_", out, [&] { give(out, opsmith::atan_(borrow(self, "self"))); });
}
int atg_atan_out(tensor* out, tensor destination, tensor self) {
  return guard("atan", out, [&] { give(out, opsmith::atan_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_atan2(tensor* out, tensor self, tensor other) {
  return guard("atan2", out, [&] { give(out, opsmith::atan2(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_atan2_(tensor* out, tensor self, tensor other) {
  return guard("atan2_", out, [&] { give(out, opsmith::atan2_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_atan2_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("atan2", out, [&] { give(out, opsmith::atan2_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_hypot(tensor* out, tensor self, tensor other) {
  return guard("hypot", out, [&] { give(out, opsmith::hypot(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_hypot_(tensor* out, tensor self, tensor other) {
  return guard("hypot_", out, [&] { give(out, opsmith::hypot_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_hypot_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("hypot", out, [&] { give(out, opsmith::hypot_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_sinh(tensor* out, tensor self) {
  return guard("sinh", out, [&] { give(out, opsmith::sinh(borrow(self, "self"))); });
}
int atg_sinh_(tensor* out, tensor self) {
  return guard("sinh_", out, [&] { give(out, opsmith::sinh_(borrow(self, "self"))); });
}
int atg_sinh_out(tensor* out, tensor destination, tensor self) {
  return guard("sinh", out, [&] { give(out, opsmith::sinh_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_cosh(tensor* out, tensor self) {
  return guard("cosh", out, [&] { give(out, opsmith::cosh(borrow(self, "self"))); });
}
int atg_cosh_(tensor* out, tensor self) {
  return guard("cosh_", out, [&] { give(out, opsmith::cosh_(borrow(self, "self"))); });
}
int atg_cosh_out(tensor* out, tensor destination, tensor self) {
  return guard("cosh", out, [&] { give(out, opsmith::cosh_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_asinh(tensor* out, tensor self) {
  return guard("asinh", out, [&] { give(out, opsmith::asinh(borrow(self, "self"))); });
}
int atg_asinh_(tensor* out, tensor self) {
  return guard("asinh_", out, [&] { give(out, opsmith::asinh_(borrow(self, "self"))); });
}
int atg_asinh_out(tensor* out, tensor destination, tensor self) {
  return guard("asinh", out, [&] { give(out, opsmith::asinh_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_acosh(tensor* out, tensor self) {
  return guard("acosh", out, [&] { give(out, opsmith::acosh(borrow(self, "self"))); });
}
int atg_acosh_(tensor* out, tensor self) {
  return guard("acosh_", out, [&] { give(out, opsmith::acosh_(borrow(self, "self"))); });
}
int atg_acosh_out(tensor* out, tensor destination, tensor self) {
  return guard("acosh", out, [&] { give(out, opsmith::acosh_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_atanh(tensor* out, tensor self) {
  return guard("atanh", out, [&] { give(out, opsmith::atanh(borrow(self, "self"))); });
}
int atg_atanh_(tensor* out, tensor self) {
  return guard("atanh_", out, [&] { give(out, opsmith::atanh_(borrow(self, "self"))); });
}
int atg_atanh_out(tensor* out, tensor destination, tensor self) {
  return guard("atanh", out, [&] { give(out, opsmith::atanh_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_deg2rad(tensor* out, tensor self) {
  return guard("deg2rad", out, [&] { give(out, opsmith::deg2rad(borrow(self, "self"))); });
}
int atg_deg2rad_(tensor* out, tensor self) {
  return guard("deg2rad_", out, [&] { give(out, opsmith::deg2rad_(borrow(self, "self"))); });
}
int atg_deg2rad_out(tensor* out, tensor destination, tensor self) {
  return guard("deg2rad", out, [&] { give(out, opsmith::deg2rad_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_rad2deg(tensor* out, tensor self) {
  return guard("rad2deg", out, [&] { give(out, opsmith::rad2deg(borrow(self, "self"))); });
}
int atg_rad2deg_(tensor* out, tensor self) {
  return guard("rad2deg_", out, [&] { give(out, opsmith::rad2deg_(borrow(self, "self"))); });
}
int atg_rad2deg_out(tensor* out, tensor destination, tensor self) {
  return guard("rad2deg", out, [&] { give(out, opsmith::rad2deg_out(borrow(destination, "out"), borrow(self, "self"))); });
}
