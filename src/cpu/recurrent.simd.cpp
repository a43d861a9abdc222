#include "cpu/recurrent.h"

#include "core/parallel.h"
#include "cpu/gemm_kernels.h"
#include "cpu/gemm_pack.h"
#include "cpu/gemm_tile.h"
#include "cpu/vec_math.h"

namespace opsmith::OPSMITH_ISA {
namespace {

// Masked moves are slow on some processors, so only the end of a row takes them.
template <class T>
struct Lanes {
  using Value = Vec<T>;
  int64_t left;

  OPSMITH_INLINE Value load(const void* data, int64_t at) const {
    const T* address = static_cast<const T*>(data) + at;
    return left >= Value::kLanes ? Value::load(address) : Value::load(address, left);
  }
  OPSMITH_INLINE void store(void* data, int64_t at, Value value) const {
    T* address = static_cast<T*>(data) + at;
    left >= Value::kLanes ? value.store(address) : value.store(address, left);
  }
};

template <class T, int gate_count, class Step>
[[gnu::noinline]] void gate_rows(const Step step, int64_t begin, int64_t end) {
  for (int64_t row = begin; row < end; ++row)
    for (int64_t unit = 0; unit < step.hidden; unit += Vec<T>::kLanes)
      math::step_gates<gate_count>(step, row, unit, Lanes<T>{step.hidden - unit});
}

template <class Step>
void run_gates(const Step& step) {
  recurrent::dispatch_step(step, [&]<class T, int gate_count>() {
    parallel_for(step.rows, grain_for(4 * gate_count * step.hidden),
                 [&](int64_t begin, int64_t end) { gate_rows<T, gate_count>(step, begin, end); });
  });
}

int64_t panels_per_thread(double cost_per_panel) {
  return recurrent::kStepCostPerThread / cost_per_panel + 1;
}

}  // namespace

Tensor pack_step_weights(const Tensor& matrix, int64_t batch) {
  // One or two rows need a wider tile to have enough sums in flight.
  const int64_t vectors = batch <= 2 ? std::min(8, 256 / kVectorBytes) : kTileVectors;
  const int64_t width = vectors * kVectorBytes / matrix.item_size();
  const int64_t depth = matrix.size(0), columns = matrix.size(1);
  Tensor panels = Tensor::allocate({(columns - 1) / width + 1, depth, width}, matrix.dtype());
  dispatch_float(matrix.dtype(), [&]<class T>() {
    const MatrixRef<const T> source{matrix.data<T>(), matrix.stride(0), matrix.stride(1)};
    parallel_for(panels.size(0), grain_for(depth * width), [&](int64_t begin, int64_t end) {
      for (int64_t j = begin * width; j < end * width; j += width)
        pack(from(source, 0, j), depth, std::min(width, columns - j), panels.data<T>() + j * depth,
             width);
    });
  });
  return panels;
}

void multiply_step(void* out, const void* left, const Tensor& panels, int64_t rows,
                   int64_t columns) {
  const int64_t depth = panels.size(1), width = panels.size(2);
  const int64_t grain = panels_per_thread(std::max<double>(rows, 4) * depth * width);
  dispatch_float(panels.dtype(), [&]<class T>() {
    parallel_for(panels.size(0), grain, [&](int64_t begin, int64_t end) {
      for (int64_t j = begin * width; j < end * width; j += width)
        gemm_blocks<T>({rows,
                        std::min(width, columns - j),
                        depth,
                        {static_cast<const T*>(left), depth, 1},
                        {panels.data<T>() + j * depth, width, 1},
                        {static_cast<T*>(out) + j, columns, 1}});
    });
  });
}

void forward_gates(const recurrent::ForwardStep& step) { run_gates(step); }
void backward_gates(const recurrent::BackwardStep& step) { run_gates(step); }

}  // namespace opsmith::OPSMITH_ISA
