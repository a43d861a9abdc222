// Whatever does not depend on the previous step is one product over all steps. A step is then one
// product and one gate kernel. The running states are updated in place, so a sequence that is
// absent from a step keeps its state, which is all that packing and reversing need.
#include "ops/recurrent_driver.h"

#include <algorithm>

#include "core/parallel.h"
#include "op/add.h"
#include "op/sum.h"
#include "ops/transfer.h"

namespace opsmith::recurrent {
namespace {

// Packing a matrix costs about as much as this many products save.
constexpr int64_t kStepsToPack = 4;
// Fewer sequences than this would leave the product's tile short of rows.
constexpr int64_t kSequencesPerThread = 6;

// The matrices that a workspace holds in turn, as rows and columns.
template <size_t N>
using Blocks = std::array<std::array<int64_t, 2>, N>;

// The gates, the old h, the steps' `extra`, and the new h before its projection.
Blocks<4> forward_blocks(const Extents& sizes) {
  const int64_t gates = gate_count(sizes.mode);
  return {{{sizes.rows, checked_mul(gates, sizes.hidden)},
           {sizes.rows, sizes.state()},
           {sizes.rows, gates > 1 ? sizes.hidden : 0},
           {sizes.rows, sizes.projected ? sizes.hidden : 0}}};
}

// The gradients of the gates, of a GRU's new gate and of a projection's result; then the running
// ones of h, of the bypass and of a projection's input.
Blocks<6> backward_blocks(const Extents& sizes) {
  const int64_t gates = gate_count(sizes.mode);
  return {{{sizes.rows, checked_mul(gates, sizes.hidden)},
           {sizes.rows, sizes.mode == kGru ? sizes.hidden : 0},
           {sizes.rows, sizes.projected},
           {sizes.batch, sizes.state()},
           {sizes.batch, gates > 1 ? sizes.hidden : 0},
           {sizes.batch, sizes.projected ? sizes.hidden : 0}}};
}

template <size_t N>
int64_t total_size(const Blocks<N>& blocks) {
  int64_t total = 0;
  for (const auto& [rows, columns] : blocks) total = checked_add(total, checked_mul(rows, columns));
  return total;
}

template <size_t N>
Tensors<N> carve(const Tensor& memory, const Blocks<N>& blocks) {
  Tensors<N> parts;
  int64_t offset = memory.storage_offset();
  for (size_t i = 0; i < N; ++i) {
    const auto [rows, columns] = blocks[i];
    parts[i] = memory.alias({{rows, columns}, {columns, 1}, offset});
    offset += rows * columns;
  }
  return parts;
}

// These three are for contiguous matrices.
Tensor transposed(const Tensor& matrix) {
  return matrix.alias(
      {{matrix.size(1), matrix.size(0)}, {1, matrix.size(1)}, matrix.storage_offset()});
}

Tensor rows_of(const Tensor& matrix, int64_t first, int64_t count) {
  const int64_t width = matrix.size(1);
  return matrix.alias({{count, width}, {width, 1}, matrix.storage_offset() + first * width});
}

char* row_of(const Tensor& matrix, int64_t row) {
  if (!matrix.defined() || matrix.numel() == 0) return nullptr;
  return matrix.bytes() + row * matrix.size(1) * matrix.item_size();
}

void multiply(const Kernels& kernels, const Tensor& out, const Tensor& left, const Tensor& right) {
  if (out.defined() && out.numel() > 0) kernels.mm(out, left, right);
}

// Multiplies a few rows by the same matrix at every step.
class StepProduct {
 public:
  StepProduct(const Kernels& kernels, const Layer& layer, Tensor matrix)
      : kernels_(kernels), matrix_(std::move(matrix)) {
    if (kernels.pack && matrix_.defined() && matrix_.numel() > 0 && layer.steps() >= kStepsToPack)
      panels_ = kernels.pack(matrix_, layer.h_0.size(0));
  }

  void operator()(const Tensor& out, int64_t out_row, const Tensor& left, int64_t left_row,
                  int64_t rows) const {
    if (panels_.defined())
      return kernels_.multiply_packed(row_of(out, out_row), row_of(left, left_row), panels_, rows,
                                      out.size(1));
    multiply(kernels_, rows_of(out, out_row, rows), rows_of(left, left_row, rows), matrix_);
  }

 private:
  const Kernels& kernels_;
  Tensor matrix_, panels_;
};

// `count` sequences from `first` on, whose data at this step starts at `row`.
struct Span {
  int64_t row, first, count;
  bool is_last;
};

double cost_per_row(const Layer& layer) { return layer.w_hh.numel(); }

// Sequences are independent, so on the CPU threads can take some each and never meet. That is best
// unless more threads could share each step's product.
int64_t count_groups(const Layer& layer) {
  if (!layer.input.device().is_cpu() || layer.w_hr.defined() || layer.steps() < kStepsToPack)
    return 1;
  const int64_t batch = layer.h_0.size(0), threads = num_threads();
  const double shares_per_row = cost_per_row(layer) / kStepCostPerThread;
  const int64_t groups = std::min<double>(std::min(threads, batch / kSequencesPerThread),
                                          shares_per_row * layer.input.size(0));
  return groups < std::min<double>(threads, shares_per_row * batch) ? 1 : std::max(groups, {1});
}

void for_each_step(const Layer& layer, bool descending, FunctionRef<void(Span)> body) {
  const int64_t steps = layer.steps(), batch = layer.h_0.size(0), groups = count_groups(layer);
  parallel_for(groups, 1, [&](int64_t first_group, int64_t end_group) {
    const int64_t first = batch * first_group / groups, end = batch * end_group / groups;
    for (int64_t i = 0, done = 0; i < steps; ++i) {
      const int64_t rows = layer.rows_at(descending ? steps - 1 - i : i);
      const int64_t start = descending ? layer.input.size(0) - done - rows : done;
      if (rows > first) body({start + first, first, std::min(rows, end) - first, i == steps - 1});
      done += rows;
    }
  });
}

bool is_long(const Layer& layer) {
  return cost_per_row(layer) * layer.input.size(0) > kStepCostPerThread;
}

}  // namespace

int64_t Extents::workspace() const { return total_size(forward_blocks(*this)); }
int64_t Extents::backward_workspace() const { return total_size(backward_blocks(*this)); }

void run_forward(const Kernels& kernels, const Tensors<4>& out, const Layer& layer) {
  const HostUnlock unlock(is_long(layer));
  const Extents sizes = layer.extents();
  const Tensor &output = out[0], &h = out[1], &c = out[2], &workspace = out[3];
  const auto matrix = [&](int64_t rows, int64_t columns) {
    return Tensor::allocate({rows, columns}, h.dtype(), h.device());
  };
  const bool saves = workspace.defined();
  const Tensors<4> saved = saves ? carve(workspace, forward_blocks(sizes)) : Tensors<4>();
  const Tensor gates = saves ? saved[0] : matrix(sizes.rows, layer.w_ih.size(0));
  const Tensor &previous_h = saved[1], &extra = saved[2];
  const Tensor unprojected = !sizes.projected ? output
                             : saves          ? saved[3]
                                              : matrix(sizes.rows, sizes.hidden);
  multiply(kernels, gates, layer.input, transposed(layer.w_ih));
  transfer(h, layer.h_0);
  if (c.defined()) transfer(c, layer.c_0);

  const Tensor recurrent = matrix(sizes.batch, gates.size(1));
  const StepProduct times_w_hh(kernels, layer, transposed(layer.w_hh));
  const StepProduct project(kernels, layer, sizes.projected ? transposed(layer.w_hr) : Tensor());
  const auto bias = [](const Tensor& given) { return given.defined() ? given.bytes() : nullptr; };
  for_each_step(layer, layer.reverse, [&](Span span) {
    const auto [row, first, count, is_last] = span;
    times_w_hh(recurrent, first, h, first, count);
    kernels.forward({sizes.mode, h.dtype(), count, sizes.hidden, row_of(gates, row),
                     row_of(recurrent, first), bias(layer.b_ih), bias(layer.b_hh),
                     sizes.projected ? nullptr : row_of(h, first), row_of(c, first),
                     row_of(unprojected, row), row_of(previous_h, row), row_of(extra, row)});
    if (!sizes.projected) return;
    const Tensor state = rows_of(h, first, count);
    if (saves) transfer(rows_of(previous_h, row, count), state);
    project(h, first, unprojected, row, count);
    transfer(rows_of(output, row, count), state);
  });
}

void run_backward(const Kernels& kernels, const Tensors<8>& out, const Layer& layer,
                  const Tensor& workspace, const Tensor& grad_output, const Tensor& grad_h,
                  const Tensor& grad_c) {
  const HostUnlock unlock(is_long(layer));
  const Extents sizes = layer.extents();
  const DType dtype = workspace.dtype();
  const Tensor &of_input = out[0], &of_h = out[1], &of_c = out[2], &of_w_ih = out[3];
  const Tensor &of_w_hh = out[4], &of_b_ih = out[5], &of_b_hh = out[6], &of_w_hr = out[7];
  const Tensors<4> saved = carve(workspace, forward_blocks(sizes));
  const Tensor &gates = saved[0], &previous_h = saved[1], &extra = saved[2];
  const Tensors<6> scratch =
      carve(Tensor::allocate({sizes.backward_workspace()}, dtype, workspace.device()),
            backward_blocks(sizes));
  const Tensor &grad_gates = scratch[0], &grad_new = scratch[1], &grad_projected = scratch[2];
  const Tensor &running = scratch[3], &bypass = scratch[4], &grad_unprojected = scratch[5];
  transfer(running, grad_h);
  grad_c.defined() ? transfer(bypass, grad_c) : transfer(bypass, Scalar(0));

  {  // The packed weights are freed before the large products.
    const StepProduct times_w_hh(kernels, layer, layer.w_hh), unproject(kernels, layer, layer.w_hr);
    for_each_step(layer, !layer.reverse, [&](Span span) {
      const auto [row, first, count, is_last] = span;
      if (sizes.projected) {
        add_out(rows_of(grad_projected, row, count), rows_of(grad_output, row, count),
                rows_of(running, first, count));
        unproject(grad_unprojected, first, grad_projected, row, count);
      }
      kernels.backward(
          {sizes.mode, dtype, count, sizes.hidden, row_of(gates, row), row_of(previous_h, row),
           row_of(extra, row),
           sizes.projected ? row_of(grad_unprojected, first) : row_of(grad_output, row),
           sizes.projected ? nullptr : row_of(running, first), row_of(bypass, first),
           row_of(grad_gates, row), row_of(grad_new, row)});
      if (!is_last || of_h.defined()) times_w_hh(running, first, grad_gates, row, count);
    });
  }

  if (of_h.defined() && sizes.mode == kGru) add_(running, bypass);
  if (of_h.defined()) transfer(of_h, running);
  if (of_c.defined()) transfer(of_c, bypass);
  multiply(kernels, of_w_hr, transposed(grad_projected), saved[3]);
  multiply(kernels, of_w_hh, transposed(grad_gates), previous_h);
  if (of_b_hh.defined()) transfer(of_b_hh, sum(grad_gates, {0}));
  if (sizes.mode == kGru) {
    const int64_t last_gate = grad_gates.storage_offset() + 2 * sizes.hidden;
    transfer(grad_gates.alias({grad_new.sizes(), grad_gates.strides(), last_gate}), grad_new);
  }
  if (of_b_ih.defined())
    transfer(of_b_ih, of_b_hh.defined() && sizes.mode != kGru ? of_b_hh : sum(grad_gates, {0}));
  multiply(kernels, of_w_ih, transposed(grad_gates), layer.input);
  multiply(kernels, of_input, grad_gates, layer.w_ih);
}

}  // namespace opsmith::recurrent
