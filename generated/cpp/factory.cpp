// Generated from the op schema. Edit that and run scripts/generate.
#include "ops/entry.h"
#include "op/_progression.h"
#include "op/arange.h"
#include "op/empty.h"
#include "op/empty_like.h"
#include "op/eye.h"
#include "op/full.h"
#include "op/full_like.h"
#include "op/ones.h"
#include "op/ones_like.h"
#include "op/zeros.h"
#include "op/zeros_like.h"

namespace opsmith {

// empty.memory_format
Tensor empty(IntList size, const Options& options, std::optional<MemoryFormat> memory_format) {
  return empty_composite(size, options, memory_format);
}

// full
Tensor full(IntList size, const Scalar& fill_value, const Options& options) {
  return full_composite(size, fill_value, options);
}

// zeros
Tensor zeros(IntList size, const Options& options) {
  return zeros_composite(size, options);
}

// ones
Tensor ones(IntList size, const Options& options) {
  return ones_composite(size, options);
}

// empty_like
static constexpr Op empty_like_op{nullptr};
Tensor empty_like(const Tensor& self, const Options& options, std::optional<MemoryFormat> memory_format) {
  Call call(empty_like_op, {self, options, memory_format});
  return call.finish(empty_like_composite(self, options, memory_format));
}

// full_like
static constexpr Op full_like_op{nullptr};
Tensor full_like(const Tensor& self, const Scalar& fill_value, const Options& options, std::optional<MemoryFormat> memory_format) {
  Call call(full_like_op, {self, fill_value, options, memory_format});
  return call.finish(full_like_composite(self, fill_value, options, memory_format));
}

// zeros_like
static constexpr Op zeros_like_op{nullptr};
Tensor zeros_like(const Tensor& self, const Options& options, std::optional<MemoryFormat> memory_format) {
  Call call(zeros_like_op, {self, options, memory_format});
  return call.finish(zeros_like_composite(self, options, memory_format));
}

// ones_like
static constexpr Op ones_like_op{nullptr};
Tensor ones_like(const Tensor& self, const Options& options, std::optional<MemoryFormat> memory_format) {
  Call call(ones_like_op, {self, options, memory_format});
  return call.finish(ones_like_composite(self, options, memory_format));
}

// arange
Tensor arange(const Scalar& end, const Options& options) {
  return arange_composite(end, options);
}

// arange.start_step
Tensor arange(const Scalar& start, const Scalar& end, const Scalar& step, const Options& options) {
  return arange_composite(start, end, step, options);
}

// _progression
static constexpr Op _progression_op{nullptr, Op::kWiden};
static KernelSlots<void(const Tensor& out, int64_t length, const Scalar& start, const Scalar& step, const Options& options)> _progression_kernels{_progression_cpu};
Tensor _progression(int64_t length, const Scalar& start, const Scalar& step, const Options& options) {
  Call call(_progression_op, {length, start, step, options});
  Tensor out = call.allocate(_progression_shape(length, start, step, options));
  if (auto* kernel = call.kernel(_progression_kernels)) kernel(out, length, start, step, options);
  return call.finish(std::move(out));
}

// eye
Tensor eye(int64_t n, const Options& options) {
  return eye_composite(n, options);
}

// eye.m
Tensor eye(int64_t n, int64_t m, const Options& options) {
  return eye_composite(n, m, options);
}

static const OpRow kRows[] = {
    {"empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor", static_cast<Tensor (*)(IntList, const Options&, std::optional<MemoryFormat>)>(empty), nullptr, 0b0, nullptr},
    {"full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor", static_cast<Tensor (*)(IntList, const Scalar&, const Options&)>(full), nullptr, 0b0, nullptr},
    {"zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor", static_cast<Tensor (*)(IntList, const Options&)>(zeros), nullptr, 0b0, nullptr},
    {"ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor", static_cast<Tensor (*)(IntList, const Options&)>(ones), nullptr, 0b0, nullptr},
    {"empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Options&, std::optional<MemoryFormat>)>(empty_like), nullptr, 0b0, nullptr},
    {"full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Scalar&, const Options&, std::optional<MemoryFormat>)>(full_like), nullptr, 0b0, nullptr},
    {"zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Options&, std::optional<MemoryFormat>)>(zeros_like), nullptr, 0b0, nullptr},
    {"ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor", static_cast<Tensor (*)(const Tensor&, const Options&, std::optional<MemoryFormat>)>(ones_like), nullptr, 0b0, nullptr},
    {"arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor", static_cast<Tensor (*)(const Scalar&, const Options&)>(arange), nullptr, 0b0, nullptr},
    {"arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor", static_cast<Tensor (*)(const Scalar&, const Scalar&, const Scalar&, const Options&)>(arange), nullptr, 0b0, nullptr},
    {"_progression(SymInt length, Scalar start, Scalar step, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor", static_cast<Tensor (*)(int64_t, const Scalar&, const Scalar&, const Options&)>(_progression), nullptr, 0b0, &_progression_kernels},
    {"eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor", static_cast<Tensor (*)(int64_t, const Options&)>(eye), nullptr, 0b0, nullptr},
    {"eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor", static_cast<Tensor (*)(int64_t, int64_t, const Options&)>(eye), nullptr, 0b0, nullptr},
};
static const OpFamily kFamily(kRows, 13);

}  // namespace opsmith
