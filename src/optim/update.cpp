#include "optim/update.h"

#include "core/write.h"
#include "ops/transfer.h"

namespace opsmith::optim {
namespace {

Tensor allocate_like(const Tensor& parameter) {
  return Tensor::allocate(parameter.sizes(), strides_like(parameter, MemoryFormat::Preserve),
                          parameter.dtype(), parameter.device());
}

Tensor copy_like(const Tensor& parameter, const Tensor& source) {
  Tensor copy = allocate_like(parameter);
  transfer(copy, source);
  return copy;
}

// The tensor, or a copy if its elements are not packed in the order of the parameter's.
Tensor packed_like(const Tensor& parameter, const Tensor& tensor, const char* role) {
  OPSMITH_CHECK(tensor.sizes() == parameter.sizes() && tensor.dtype() == parameter.dtype() &&
                    tensor.device() == parameter.device(),
                "a ", parameter.dtype(), " parameter of shape ", parameter.sizes(), " on ",
                parameter.device(), " has a ", tensor.dtype(), " ", role, " of shape ",
                tensor.sizes(), " on ", tensor.device());
  const bool packed =
      parameter.is_contiguous()
          ? tensor.is_contiguous()
          : tensor.strides() == IntList(strides_like(parameter, MemoryFormat::Preserve));
  return packed ? tensor : copy_like(parameter, tensor);
}

double steps_taken(const Tensor& counter) {
  OPSMITH_CHECK(counter.numel() == 1, "step must have one element, got shape ", counter.sizes());
  const double count = counter.item().to_double();
  OPSMITH_CHECK_AS(Value, count >= 0, "step must be at least 0, got ", count);
  return count;
}

}  // namespace

KernelSlots<UpdateKernel> update_kernels{OPSMITH_PICK(update_cpu)};

Tensor initial_state(const Tensor& parameter, int slot, const UpdateOptions& options) {
  const bool counter = slot == kStepSlot;
  Tensor state =
      counter ? Tensor::allocate({}, widened(default_dtype())) : allocate_like(parameter);
  transfer(state, Scalar(counter ? 0 : options.initial_accumulator_value));
  return state;
}

void update(const Tensor& parameter, const Tensor& grad, State& state,
            const UpdateOptions& options) {
  if (!parameter.is_floating()) unsupported(parameter.dtype());
  UpdateKernel* const kernel = update_kernels.on(parameter.device());
  const auto names = state_names(options);
  const Tensor weights = packed_like(parameter, parameter, "parameter");
  Tensor slopes = packed_like(parameter, grad, "gradient");
  if (clobbers(weights, slopes)) slopes = copy_like(parameter, slopes);

  // SGD keeps no count, and needs only to know its first step.
  double step = state[0].defined() ? 2 : 1;
  State next = state;
  for (int slot = 0; slot < kStateSlots; ++slot)
    if (names[slot] && !next[slot].defined()) next[slot] = initial_state(parameter, slot, options);
  if (names[kStepSlot]) step = steps_taken(next[kStepSlot]) + 1;

  UpdateOperands operands{weights.bytes(),   slopes.bytes(),    {},
                          parameter.numel(), parameter.dtype(), parameter.device()};
  Tensor buffers[kBuffers];
  for (int slot = 0; slot < kBuffers; ++slot) {
    if (!names[slot]) continue;
    buffers[slot] = packed_like(parameter, next[slot], names[slot]);
    operands.buffers[slot] = buffers[slot].bytes();
  }
  begin_write(parameter);
  for (int slot = 0; slot < kStateSlots; ++slot)
    if (names[slot]) begin_write(next[slot]);

  if (kernel && operands.count) kernel(operands, options, step);
  if (!weights.is(parameter)) transfer(parameter, weights);
  parameter.storage().count_write();
  for (int slot = 0; slot < kBuffers; ++slot)
    if (names[slot] && !buffers[slot].is(next[slot])) transfer(next[slot], buffers[slot]);
  if (const Tensor& counter = next[kStepSlot]; names[kStepSlot]) {
    counter.device().is_cpu() ? Scalar(step).store(counter.bytes(), counter.dtype())
                              : transfer(counter, Scalar(step));
  }
  state = std::move(next);
}

}  // namespace opsmith::optim
