// The one kernel behind every pointwise op, cast and fill. It is instantiated per functor and
// compute type only: dtypes and strides are uniform branches, which cost a GPU next to nothing.
#pragma once

#include "cuda/compute.h"
#include "cuda/launch.h"
#include "cuda/pointwise_plan.h"

namespace opsmith::cuda {

template <class T>
__device__ inline T constant_of(const PointwisePlan::Operand& operand) {
  T value;
  memcpy(&value, &operand.constant, sizeof value);
  return value;
}

// A loop that indexed the pack would move it from registers to memory.
template <class T, int size>
__device__ inline void shift_in(Pack<T, size>& values, T value) {
#pragma unroll
  for (int k = 1; k < size; ++k) values[k - 1] = values[k];
  values[size - 1] = value;
}

// The general case is out of line, and so compiled once for all the kernels of a file.
template <class T, int size>
__device__ OPSMITH_NOINLINE Pack<T, size> load_elements(const PointwisePlan& plan, int operand,
                                                        int64_t index, int step) {
  const AnyElements& elements = plan.operands[operand].elements;
  Pack<T, size> values = {};
#pragma unroll 1
  for (int k = 0; k < size; ++k, index += step) {
    T value = constant_of<T>(plan.operands[operand]);
    if (elements.data && index < plan.count) {
      const int64_t offset = plan.offsets.of(operand, index);
      value = std::is_integral_v<T> && plan.truth_values ? elements.load<bool>(offset)
                                                         : elements.load<T>(offset);
    }
    shift_in(values, value);
  }
  return values;
}

template <class T, int size>
__device__ OPSMITH_NOINLINE void store_elements(const PointwisePlan& plan, int64_t index, int step,
                                                Pack<T, size> values) {
#pragma unroll 1
  for (int k = 0; k < size && index < plan.count; ++k, index += step) {
    plan.operands[0].elements.store(plan.offsets.of(0, index), values[0]);
    shift_in(values, T());
  }
}

// All the loads are issued before the first is converted, so that their latencies overlap.
template <class Stored, unsigned masks, class T, int size, int count, class Found>
__device__ __forceinline__ void load_packs(Pack<T, size> (&values)[count],
                                           const PointwisePlan& plan, const Found& offsets) {
  Pack<Stored, size> stored[count] = {};
  Pack<uint8_t, size> flags[count] = {};
#pragma unroll
  for (int i = 0; i < count; ++i) {
    const PointwisePlan::Operand& input = plan.operands[i + 1];
    if (!input.elements.data) continue;
    if (masks >> i & 1) {
      const uint8_t* address = &input.elements.at<uint8_t>(offsets[i + 1]);
      input.repeats ? void(flags[i][0] = *address) : void(flags[i] = load_pack<size>(address));
    } else {
      const Stored* address = &input.elements.at<Stored>(offsets[i + 1]);
      input.repeats ? void(stored[i][0] = *address) : void(stored[i] = load_pack<size>(address));
    }
  }
#pragma unroll
  for (int i = 0; i < count; ++i) {
    const PointwisePlan::Operand& input = plan.operands[i + 1];
    values[i] = masks >> i & 1 ? convert<T>(flags[i]) : convert<T>(stored[i]);
    if (!input.elements.data) values[i][0] = constant_of<T>(input);
#pragma unroll
    for (int k = 1; k < size; ++k) values[i][k] = input.repeats ? values[i][0] : values[i][k];
  }
}

template <bool is_predicate, class T, int size>
__device__ __forceinline__ void store_packs(const AnyElements& out, int64_t offset,
                                            const Pack<T, size>& results) {
  if (is_predicate || (std::is_integral_v<T> && out.dtype == DType::Bool)) {
    store_pack(&out.at<bool>(offset), results);
  } else if (sizeof(Narrow<T>) == sizeof(T) || out.dtype == kDTypeOf<T>) {
    store_pack(&out.at<T>(offset), results);
  } else if (out.dtype == kDTypeOf<Narrow<T>>) {
    store_pack(&out.at<Narrow<T>>(offset), results);
  } else {
    store_pack(&out.at<Narrowest<T>>(offset), results);
  }
}

template <class Functor, class T, unsigned masks, bool is_predicate, int... operand>
__global__ void __launch_bounds__(kThreads)
    pointwise_kernel(const __grid_constant__ PointwisePlan plan, const Functor functor) {
  constexpr int size = pack_size(std::is_same_v<T, double> ? kDouble : kFloat),
                tile = kThreads * size;
  const bool packed = plan.packed != DType::Undefined;
  // Neighbouring threads take neighbouring packs or, without packs, neighbouring elements.
  const int step = packed ? 1 : kThreads;
  for (const int64_t block : each_block(ceil_div(plan.count, tile))) {
    const int64_t first = block * tile + threadIdx.x * (packed ? size : 1);
    if (first >= plan.count) continue;
    const bool whole = packed && first + size <= plan.count;
    Pack<T, size> values[sizeof...(operand)], results;
    int64_t out_offset = 0;
    if (whole) {
      const auto offsets = plan.offsets.at(first);
      out_offset = offsets[0];
      if (sizeof(Narrow<T>) == sizeof(T) || plan.packed == kDTypeOf<T>) {
        load_packs<T, masks>(values, plan, offsets);
      } else if (plan.packed == kDTypeOf<Narrow<T>>) {
        load_packs<Narrow<T>, masks>(values, plan, offsets);
      } else {
        load_packs<Narrowest<T>, masks>(values, plan, offsets);
      }
    } else {
      ((values[operand] = load_elements<T, size>(plan, operand + 1, first, step)), ...);
    }
#pragma unroll
    for (int k = 0; k < size; ++k) {
      results[k] =
          functor(std::conditional_t<(masks >> operand & 1) != 0, bool, T>(values[operand][k])...);
      if constexpr (std::is_integral_v<T>) results[k] &= plan.truth_values ? 1 : -1;
    }
    if (whole) {
      store_packs<is_predicate>(plan.operands[0].elements, out_offset, results);
    } else {
      store_elements(plan, first, step, results);
    }
  }
}

template <class T, unsigned masks, bool is_predicate, class Functor, int... operand>
void run_pointwise(const Functor& functor, const Tensor& out, const Tensor* const* inputs,
                   Compute compute, std::integer_sequence<int, operand...>) {
  plan_pointwise(out, {inputs, sizeof...(operand)}, masks, is_predicate, compute,
                 [&](const PointwisePlan& plan) {
                   launch(pointwise_kernel<Functor, T, masks, is_predicate, operand...>,
                          cover(ceil_div(plan.count, pack_size(compute))), plan, functor);
                 });
}

template <class Functor, class T, int... field>
Functor functor_of([[maybe_unused]] const Scalar* parameters,
                   std::integer_sequence<int, field...>) {
  return {parameters[field].template to<T>()...};
}

template <template <class> class Functor, FunctorShape shape>
void pointwise_cuda(const PointwiseTask& task) {
  const DeviceScope scope(task.out->device().index);
  dispatch_compute<shape.domain>(task.compute, [&]<class T>() {
    run_pointwise<T, shape.masks, shape.is_predicate>(
        functor_of<Functor<T>, T>(task.parameters, std::make_integer_sequence<int, shape.fields>()),
        *task.out, task.inputs, task.compute, std::make_integer_sequence<int, shape.operands>());
  });
}

}  // namespace opsmith::cuda
