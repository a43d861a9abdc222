// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/factory.h"

#include "capi/boundary.h"
#include "op/_progression.h"
#include "op/arange.h"
#include "op/empty.h"
#include "op/empty_like.h"
#include "op/empty_strided.h"
#include "op/eye.h"
#include "op/full.h"
#include "op/full_like.h"
#include "op/linspace.h"
#include "op/logspace.h"
#include "op/new_empty.h"
#include "op/new_empty_strided.h"
#include "op/new_full.h"
#include "op/new_ones.h"
#include "op/new_zeros.h"
#include "op/ones.h"
#include "op/ones_like.h"
#include "op/scalar_tensor.h"
#include "op/zeros.h"
#include "op/zeros_like.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_empty_memory_format(tensor* out, const int64_t* size, int64_t size_len, at_options options, int memory_format) {
  return guard("empty", out, [&] { give(out, opsmith::empty(array_from(size, size_len), options_from(options), optional_code(memory_format, memory_format_from_code))); });
}

int atg_full(tensor* out, const int64_t* size, int64_t size_len, at_number fill_value, at_options options) {
  return guard("full", out, [&] { give(out, opsmith::full(array_from(size, size_len), scalar_from(fill_value), options_from(options))); });
}
int atg_full_out(tensor* out, tensor destination, const int64_t* size, int64_t size_len, at_number fill_value, at_options options) {
  return guard("full", out, [&] { give(out, opsmith::full_out(borrow(destination, "out"), array_from(size, size_len), scalar_from(fill_value), options_from(options))); });
}

int atg_zeros(tensor* out, const int64_t* size, int64_t size_len, at_options options) {
  return guard("zeros", out, [&] { give(out, opsmith::zeros(array_from(size, size_len), options_from(options))); });
}
int atg_zeros_out(tensor* out, tensor destination, const int64_t* size, int64_t size_len, at_options options) {
  return guard("zeros", out, [&] { give(out, opsmith::zeros_out(borrow(destination, "out"), array_from(size, size_len), options_from(options))); });
}

int atg_ones(tensor* out, const int64_t* size, int64_t size_len, at_options options) {
  return guard("ones", out, [&] { give(out, opsmith::ones(array_from(size, size_len), options_from(options))); });
}
int atg_ones_out(tensor* out, tensor destination, const int64_t* size, int64_t size_len, at_options options) {
  return guard("ones", out, [&] { give(out, opsmith::ones_out(borrow(destination, "out"), array_from(size, size_len), options_from(options))); });
}

int atg_empty_like(tensor* out, tensor self, at_options options, int memory_format) {
  return guard("empty_like", out, [&] { give(out, opsmith::empty_like(borrow(self, "self"), options_from(options), optional_code(memory_format, memory_format_from_code))); });
}

int atg_full_like(tensor* out, tensor self, at_number fill_value, at_options options, int memory_format) {
  return guard("full_like", out, [&] { give(out, opsmith::full_like(borrow(self, "self"), scalar_from(fill_value), options_from(options), optional_code(memory_format, memory_format_from_code))); });
}

int atg_zeros_like(tensor* out, tensor self, at_options options, int memory_format) {
  return guard("zeros_like", out, [&] { give(out, opsmith::zeros_like(borrow(self, "self"), options_from(options), optional_code(memory_format, memory_format_from_code))); });
}

int atg_ones_like(tensor* out, tensor self, at_options options, int memory_format) {
  return guard("ones_like", out, [&] { give(out, opsmith::ones_like(borrow(self, "self"), options_from(options), optional_code(memory_format, memory_format_from_code))); });
}

int atg_arange(tensor* out, at_number end, at_options options) {
  return guard("arange", out, [&] { give(out, opsmith::arange(scalar_from(end), options_from(options))); });
}
int atg_arange_out(tensor* out, tensor destination, at_number end, at_options options) {
  return guard("arange", out, [&] { give(out, opsmith::arange_out(borrow(destination, "out"), scalar_from(end), options_from(options))); });
}

int atg_arange_start_step(tensor* out, at_number start, at_number end, at_number step, at_options options) {
  return guard("arange", out, [&] { give(out, opsmith::arange(scalar_from(start), scalar_from(end), scalar_from(step), options_from(options))); });
}
int atg_arange_start_step_out(tensor* out, tensor destination, at_number start, at_number end, at_number step, at_options options) {
  return guard("arange", out, [&] { give(out, opsmith::arange_out(borrow(destination, "out"), scalar_from(start), scalar_from(end), scalar_from(step), options_from(options))); });
}

int atg__progression(tensor* out, int64_t length, at_number start, at_number step, at_options options) {
  return guard("_progression", out, [&] { give(out, opsmith::_progression(length, scalar_from(start), scalar_from(step), options_from(options))); });
}

int atg_eye(tensor* out, int64_t n, at_options options) {
  return guard("eye", out, [&] { give(out, opsmith::eye(n, options_from(options))); });
}
int atg_eye_out(tensor* out, tensor destination, int64_t n, at_options options) {
  return guard("eye", out, [&] { give(out, opsmith::eye_out(borrow(destination, "out"), n, options_from(options))); });
}

int atg_eye_m(tensor* out, int64_t n, int64_t m, at_options options) {
  return guard("eye", out, [&] { give(out, opsmith::eye(n, m, options_from(options))); });
}
int atg_eye_m_out(tensor* out, tensor destination, int64_t n, int64_t m, at_options options) {
  return guard("eye", out, [&] { give(out, opsmith::eye_out(borrow(destination, "out"), n, m, options_from(options))); });
}

int atg_linspace(tensor* out, at_number start, at_number end, int64_t steps, at_options options) {
  return guard("linspace", out, [&] { give(out, opsmith::linspace(scalar_from(start), scalar_from(end), steps, options_from(options))); });
}
int atg_linspace_out(tensor* out, tensor destination, at_number start, at_number end, int64_t steps, at_options options) {
  return guard("linspace", out, [&] { give(out, opsmith::linspace_out(borrow(destination, "out"), scalar_from(start), scalar_from(end), steps, options_from(options))); });
}

int atg_logspace(tensor* out, at_number start, at_number end, int64_t steps, double base, at_options options) {
  return guard("logspace", out, [&] { give(out, opsmith::logspace(scalar_from(start), scalar_from(end), steps, base, options_from(options))); });
}
int atg_logspace_out(tensor* out, tensor destination, at_number start, at_number end, int64_t steps, double base, at_options options) {
  return guard("logspace", out, [&] { give(out, opsmith::logspace_out(borrow(destination, "out"), scalar_from(start), scalar_from(end), steps, base, options_from(options))); });
}

int atg_scalar_tensor(tensor* out, at_number s, at_options options) {
  return guard("scalar_tensor", out, [&] { give(out, opsmith::scalar_tensor(scalar_from(s), options_from(options))); });
}

int atg_empty_strided(tensor* out, const int64_t* size, int64_t size_len, const int64_t* stride, int64_t stride_len, at_options options) {
  return guard("empty_strided", out, [&] { give(out, opsmith::empty_strided(array_from(size, size_len), array_from(stride, stride_len), options_from(options))); });
}

int atg_new_empty(tensor* out, tensor self, const int64_t* size, int64_t size_len, at_options options) {
  return guard("new_empty", out, [&] { give(out, opsmith::new_empty(borrow(self, "self"), array_from(size, size_len), options_from(options))); });
}

int atg_new_empty_strided(tensor* out, tensor self, const int64_t* size, int64_t size_len, const int64_t* stride, int64_t stride_len, at_options options) {
  return guard("new_empty_strided", out, [&] { give(out, opsmith::new_empty_strided(borrow(self, "self"), array_from(size, size_len), array_from(stride, stride_len), options_from(options))); });
}

int atg_new_full(tensor* out, tensor self, const int64_t* size, int64_t size_len, at_number fill_value, at_options options) {
  return guard("new_full", out, [&] { give(out, opsmith::new_full(borrow(self, "self"), array_from(size, size_len), scalar_from(fill_value), options_from(options))); });
}

int atg_new_zeros(tensor* out, tensor self, const int64_t* size, int64_t size_len, at_options options) {
  return guard("new_zeros", out, [&] { give(out, opsmith::new_zeros(borrow(self, "self"), array_from(size, size_len), options_from(options))); });
}

int atg_new_ones(tensor* out, tensor self, const int64_t* size, int64_t size_len, at_options options) {
  return guard("new_ones", out, [&] { give(out, opsmith::new_ones(borrow(self, "self"), array_from(size, size_len), options_from(options))); });
}
