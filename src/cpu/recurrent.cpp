#include "cpu/recurrent.h"

#include "op/_recurrent_layer.h"
#include "op/_recurrent_layer_backward.h"
#include "op/mm.h"

namespace opsmith {

static recurrent::Kernels cpu_kernels() {
  return {mm_cpu, OPSMITH_PICK(forward_gates), OPSMITH_PICK(backward_gates),
          OPSMITH_PICK(pack_step_weights), OPSMITH_PICK(multiply_step)};
}

void _recurrent_layer_cpu(const Tensors<4>& out, const Tensor& input, const Tensor& h_0,
                          const Tensor& c_0, const Tensor& w_ih, const Tensor& w_hh,
                          const Tensor& b_ih, const Tensor& b_hh, const Tensor& w_hr,
                          IntList batch_sizes, int64_t mode, bool reverse, bool) {
  recurrent::run_forward(
      cpu_kernels(), out,
      {input, h_0, c_0, w_ih, w_hh, b_ih, b_hh, w_hr, batch_sizes, mode, reverse});
}

void _recurrent_layer_backward_cpu(const Tensors<8>& out, const Tensor& input, const Tensor& h_0,
                                   const Tensor& c_0, const Tensor& w_ih, const Tensor& w_hh,
                                   const Tensor& b_ih, const Tensor& b_hh, const Tensor& w_hr,
                                   IntList batch_sizes, int64_t mode, bool reverse,
                                   const Tensor& workspace, const Tensor& grad_output,
                                   const Tensor& grad_h, const Tensor& grad_c, IntList) {
  recurrent::run_backward(
      cpu_kernels(), out,
      {input, h_0, c_0, w_ih, w_hh, b_ih, b_hh, w_hr, batch_sizes, mode, reverse}, workspace,
      grad_output, grad_h, grad_c);
}

}  // namespace opsmith
