#include "ops/pointwise.h"

#include "core/write.h"
#include "ops/transfer.h"

namespace opsmith {
namespace {

Scalar parameter_from(const Arg& arg) {
  switch (arg.kind()) {
    case Arg::Kind::Scalar: return arg.as<Scalar>();
    case Arg::Kind::Int: return arg.as<int64_t>();
    case Arg::Kind::Double: return arg.as<double>();
    default: return arg.as<bool>();
  }
}

class Plan {
 public:
  Plan(const PointwiseOp& op, Args args) : task_{op} {
    int parameter_count = 0;
    for (const Arg& arg : args) {
      if (arg.kind() == Arg::Kind::Tensor) {
        task_.inputs[task_.input_count++] = &arg.as<Tensor>();
      } else {
        task_.parameters[parameter_count++] = parameter_from(arg);
      }
    }
    choose_dtypes();
    for (int i = 0; i < parameter_count && !is_floating(common_); ++i) {
      const Scalar& value = task_.parameters[i];
      const double number = value.to_double();
      OPSMITH_CHECK(!value.is_floating() || (std::abs(number) < 0x1p63 && number == value.to_int()),
                    "for ", common_, " tensors the scalar argument must be an integer, got ",
                    value);
    }
    sizes = input(0).sizes();
    for (int i = 1; i < task_.input_count; ++i) {
      if (input(i).dim() == 0 || input(i).sizes() == sizes) continue;
      sizes = sizes.empty() ? input(i).sizes()
                            : IntList(broadcast_ = broadcast_sizes(sizes, input(i).sizes()));
    }
  }

  // The result is laid out like the first input that has its full shape, so a transposed or
  // channels-last tensor is read and written in order.
  Tensor allocate(Device device) const {
    for (int i = 0; i < task_.input_count; ++i) {
      if (!(input(i).sizes() == sizes)) continue;
      if (input(i).is_contiguous()) break;
      return Tensor::allocate(sizes, strides_like(input(i), MemoryFormat::Preserve), dtype, device);
    }
    return Tensor::allocate(sizes, dtype, device);
  }

  void run(const Tensor& out) {
    task_.out = &out;
    if (auto* kernel = task_.op.kernels.on(out.device()); kernel && out.numel() > 0) kernel(task_);
  }

  void run_into(const Tensor& out) {
    // The result is rounded to its own dtype before it is widened to that of `out`.
    if (out.dtype() != dtype && dtype != dtype_of(task_.compute) && !task_.op.is_predicate) {
      const Tensor result = allocate(out.device());
      run(result);
      return transfer(out, result);
    }
    for (int i = 0; i < task_.input_count; ++i)
      if (clobbers(out, input(i))) replace(i, input(i).dtype());
    run(out);
  }

  IntList sizes;
  DType dtype;

 private:
  const Tensor& input(int index) const { return *task_.inputs[index]; }
  bool is_mask(int index) const { return task_.op.masks >> index & 1; }
  void replace(int index, DType as) {
    task_.inputs[index] = &(copies_[index] = packed_copy(input(index), as));
  }

  void choose_dtypes() {
    const PointwiseOp& op = task_.op;
    common_ = input(0).dtype();
    bool uniform = !op.masks && !input(0).is_number();
    for (int i = 1; i < task_.input_count; ++i) uniform &= input(i).dtype() == common_;
    if (!uniform) {
      Promotion promotion;
      for (int i = 0; i < task_.input_count; ++i) {
        OPSMITH_CHECK(!is_mask(i) || input(i).dtype() == DType::Bool, "expected a bool mask, got ",
                      input(i).dtype());
        if (!is_mask(i)) promotion.add(input(i));
      }
      common_ = promotion.result();
    }
    common_ = admit(op.domain, common_);
    dtype = op.is_predicate ? DType::Bool : common_;
    task_.compute = compute_for(op.domain, common_);
    if (uniform || task_.compute == kDouble || task_.compute == kInt64) return;
    for (int i = 0; i < task_.input_count; ++i) {
      if (input(i).dtype() == common_ || is_mask(i)) continue;
      // half(0.1) == 0.1 holds, as the number is rounded to half first.
      if (is_half(common_) && op.is_predicate) replace(i, common_);
      // A wide number must not wrap before it is compared or divided by.
      if (is_integer(common_) && input(i).dim() == 0 && input(i).device().is_cpu()) {
        const int64_t value = input(i).item().to_int();
        if (value !=
            (task_.compute == kByte ? static_cast<uint8_t>(value) : static_cast<int32_t>(value)))
          task_.compute = kInt64;
      }
    }
  }

  PointwiseTask task_;
  DType common_;
  Dims broadcast_;
  Tensor copies_[kMostOperands];
};

// Most calls need no plan: contiguous floats of one shape, dtype and device, perhaps with numbers,
// and no gradient. For those it fills in `task` and returns an operand that has the result's shape.
const Tensor* plain_case(PointwiseTask& task, Args args) {
  const Tensor* like = nullptr;
  Scalar* parameter = task.parameters;
  for (const Arg& arg : args) {
    if (arg.kind() != Arg::Kind::Tensor) {
      *parameter++ = parameter_from(arg);
      continue;
    }
    const Tensor& input = *(task.inputs[task.input_count++] = &arg.as<Tensor>());
    if (input.is_number()) continue;
    if (!input.is_contiguous() || input.requires_grad()) return nullptr;
    if (like && (input.dtype() != like->dtype() || input.device() != like->device() ||
                 !(input.sizes() == like->sizes())))
      return nullptr;
    like = &input;
  }
  if (!like || task.op.masks) return nullptr;
  task.compute = like->dtype() == DType::Float64 ? kDouble : kFloat;
  return like->dtype() == dtype_of(task.compute) && task.op.table.loops[task.compute] ? like
                                                                                      : nullptr;
}

// Whether the plain case may also be written straight into its first operand.
bool is_plain_write(const PointwiseTask& task, const Tensor& self) {
  if (task.op.is_predicate || self.is_number() || (self.impl()->base && self.impl()->base->node))
    return false;
  for (int i = 1; i < task.input_count; ++i)
    if (!task.inputs[i]->is_number() && clobbers(self, *task.inputs[i])) return false;
  return true;
}

}  // namespace

Tensor pointwise(const PointwiseOp& op, Args args) {
  PointwiseTask task{op};
  if (const Tensor* like = plain_case(task, args)) {
    Tensor result = Tensor::allocate(like->sizes(), op.is_predicate ? DType::Bool : like->dtype(),
                                     like->device());
    task.out = &result;
    if (auto* kernel = op.kernels.on(like->device()); kernel && result.numel() > 0) kernel(task);
    return result;
  }
  Call call(op.op, args);
  Plan plan(op, args);
  Tensor result = plan.allocate(call.device());
  plan.run(result);
  return call.finish(std::move(result));
}

Tensor pointwise_in_place(const PointwiseOp& op, Args args) {
  const Tensor& self = args[0].as<Tensor>();
  if (PointwiseTask task{op}; plain_case(task, args) && is_plain_write(task, self)) {
    begin_write(*(task.out = &self));
    if (auto* kernel = op.kernels.on(self.device()); kernel && self.numel() > 0) kernel(task);
    self.storage().count_write();
    return self;
  }
  Call call(op.op, args, &self);
  Plan plan(op, args);
  check_fits_in_place(self, plan.sizes, plan.dtype);
  Tensor target = call.updatable(self);
  plan.run_into(target);
  return call.finish(std::move(target));
}

Tensor pointwise_out(const PointwiseOp& op, const Tensor& out, Args args) {
  check_out(args);
  check_out({out});
  Plan plan(op, args);
  if (!(out.sizes() == plan.sizes))
    return write_out(out, pointwise(op, args));  // It may be an input.
  prepare_out(out, plan.sizes, plan.dtype, Call(op.op, args).device());
  plan.run_into(out);
  out.storage().count_write();
  return out;
}

}  // namespace opsmith
