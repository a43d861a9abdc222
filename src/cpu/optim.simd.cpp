#include "core/parallel.h"
#include "cpu/half_rows.h"
#include "cpu/vec_math.h"
#include "optim/rules.h"
#include "optim/update.h"

namespace opsmith::OPSMITH_ISA {
namespace {

using optim::kBuffers, optim::UpdateOperands, optim::UpdateOptions;

// The half types are widened a block at a time. Five rows of this length stay in L1.
constexpr int64_t kBlock = 1024;

// The rule comes by value, so that it stays in registers across the stores.
template <class T, class Rule>
void sweep(const Rule rule, const UpdateOperands& operands, int64_t begin, int64_t end) {
  using V = Vec<T>;
  T *const parameters = static_cast<T*>(operands.parameter),
           *const grads = static_cast<T*>(operands.grad), *rows[kBuffers];
  for (int b = 0; b < kBuffers; ++b) rows[b] = static_cast<T*>(operands.buffers[b]);
  // With a count, it moves only that many lanes.
  const auto step = [&](int64_t i, auto... count) __attribute__((always_inline)) {
    // Unrolled by hand, or GCC keeps the array in memory.
    const auto used = [&](int b) { return b < Rule::kMostBuffers && rows[b]; };
    V parameter = V::load(parameters + i, count...);
    V buffers[kBuffers] = {used(0) ? V::load(rows[0] + i, count...) : V(0),
                           used(1) ? V::load(rows[1] + i, count...) : V(0),
                           used(2) ? V::load(rows[2] + i, count...) : V(0)};
    rule(parameter, V::load(grads + i, count...), buffers);
    if (used(0)) buffers[0].store(rows[0] + i, count...);
    if (used(1)) buffers[1].store(rows[1] + i, count...);
    if (used(2)) buffers[2].store(rows[2] + i, count...);
    parameter.store(parameters + i, count...);
  };
  for (; begin + V::kLanes <= end; begin += V::kLanes) step(begin);
  if (begin < end) step(begin, end - begin);
}

template <class T>
[[gnu::noinline]] void update_range(const UpdateOperands& operands, const UpdateOptions& options,
                                    double step, int64_t begin, int64_t end) {
  math::with_rule<Vec<T>>(options, step,
                          [&](const auto& rule) { sweep<T>(rule, operands, begin, end); });
}

void widen_row(float* to, const Half* from, int64_t count) { widen_half(to, from, count); }
void widen_row(float* to, const BFloat16* from, int64_t count) {
  for (int64_t i = 0; i < count; ++i) to[i] = from[i];
}
void narrow_row(Half* to, const float* from, int64_t count) { narrow_to_half(to, from, count); }
void narrow_row(BFloat16* to, const float* from, int64_t count) {
  narrow_to_bfloat16(to, from, count);
}

template <class T>
void update_half_block(const UpdateOperands& operands, const UpdateOptions& options, double step,
                       int64_t begin, int64_t count) {
  constexpr int kRows = kBuffers + 2, kGradRow = kRows - 1;
  void* const halves[kRows] = {operands.parameter, operands.buffers[0], operands.buffers[1],
                               operands.buffers[2], operands.grad};
  alignas(64) float floats[kRows][kBlock];
  UpdateOperands wide{floats[0], floats[kGradRow], {}, count, DType::Float32, {}};
  for (int b = 0; b < kBuffers; ++b) wide.buffers[b] = halves[b + 1] ? floats[b + 1] : nullptr;

  for (int r = 0; r < kRows; ++r)
    if (halves[r]) widen_row(floats[r], static_cast<T*>(halves[r]) + begin, count);
  update_range<float>(wide, options, step, 0, count);
  for (int r = 0; r < kGradRow; ++r)
    if (halves[r]) narrow_row(static_cast<T*>(halves[r]) + begin, floats[r], count);
}

}  // namespace

void update_cpu(const UpdateOperands& operands, const UpdateOptions& options, double step) {
  // Threads take whole blocks, so the elements that make a partial vector are always the same.
  const int64_t blocks = ceil_div(operands.count, kBlock);
  parallel_for(blocks, kGrain / 4 / kBlock, [&](int64_t first, int64_t last) {
    const int64_t end = std::min(last * kBlock, operands.count);
    dispatch<float, double, Half, BFloat16>(operands.dtype, [&]<class T>() {
      if constexpr (is_half(kDTypeOf<T>)) {
        for (int64_t begin = first * kBlock; begin < end; begin += kBlock)
          update_half_block<T>(operands, options, step, begin, std::min(kBlock, end - begin));
      } else {
        update_range<T>(operands, options, step, first * kBlock, end);
      }
    });
  });
}

}  // namespace opsmith::OPSMITH_ISA
