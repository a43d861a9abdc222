// Chooses a convolution's kernel by its dtype, layout and shape.
#include "core/parallel.h"
#include "cpu/patch_convolution.h"
#include "cpu/pixel_convolution.h"
#include "cpu/widened.h"
#include "op/_convolve.h"
#include "op/_convolve_weight.h"
#include "ops/layout.h"

namespace opsmith {
namespace {

using namespace conv;

void fill_with_bias(const Tensor& out, const Tensor& bias) {
  if (!bias.defined()) return transfer(out, Scalar(0));
  Dims sizes(out.dim() - 1, 1), strides(out.dim() - 1, 1);
  sizes[0] = bias.numel();
  transfer(out, bias.alias({sizes, strides, bias.storage_offset()}));
}

// Integers take the definition, in int64, which wraps to what a narrower type would give. Of the
// convolution's image, weight and result, `wanted` is summed from the other two.
enum Role { kImage, kWeight, kResult };

void convolve_integers(const Problem& p, Tensors<3> operands, Role wanted) {
  const Tensor out = operands[wanted];
  for (Tensor& operand : operands)
    if (operand.dtype() != DType::Int64) operand = packed_copy(operand, DType::Int64);
  const auto& [depth, height, width] = static_cast<const std::array<Slide, 3>&>(p.slides);
  const auto add_tap = [&](int64_t* image, int64_t& weight, int64_t* result, const Triple& tap) {
    const auto zs = depth.inside(tap[0], 0, depth.positions);
    const auto ys = height.inside(tap[1], 0, height.positions);
    const auto xs = width.inside(tap[2], 0, width.positions);
    for (int64_t z = zs.begin; z < zs.end; ++z) {
      for (int64_t y = ys.begin; y < ys.end; ++y) {
        const int64_t row = depth.element(tap[0], z) * height.source + height.element(tap[1], y);
        const int64_t from = row * width.source + width.element(tap[2], 0), step = width.stride;
        int64_t* results = result + (z * height.positions + y) * width.positions;
        for (int64_t x = xs.begin, factor = weight; x < xs.end; ++x) {
          if (wanted == kResult) results[x] += factor * image[from + x * step];
          if (wanted == kImage) image[from + x * step] += factor * results[x];
          if (wanted == kWeight) weight += results[x] * image[from + x * step];
        }
      }
    }
  };
  const int64_t items = p.batch * p.groups, grain = p.grain(items);
  parallel_for(items, wanted == kWeight ? items : grain, [&](int64_t begin, int64_t end) {
    for (int64_t item = begin; item < end; ++item) {
      int64_t* weight =
          operands[kWeight].data<int64_t>() + item % p.groups * p.out * p.in * p.taps();
      for (int64_t pair = 0; pair < p.out * p.in; ++pair) {
        int64_t* image = operands[kImage].data<int64_t>() + p.source_at(0, item, pair % p.in);
        int64_t* result = operands[kResult].data<int64_t>() + p.target_at(0, item, pair / p.in);
        for (int64_t z = 0; z < depth.taps; ++z)
          for (int64_t y = 0; y < height.taps; ++y)
            for (int64_t x = 0; x < width.taps; ++x) add_tap(image, *weight++, result, {z, y, x});
      }
    }
  });
  if (!out.is(operands[wanted])) transfer(out, operands[wanted]);
}

// Each tensor is contiguous or channels-last.
void transpose(const Tensor& from, const Tensor& to) {
  if (to.dtype() != DType::Float32) return transfer(to, from);
  transpose_images(Image(from), Image(to), to.size(0), to.size(1), product(to.sizes().from(2)));
}

Tensor in_planes(const Tensor& x) {
  if (!is_channels_last(x)) return as_contiguous(x);
  const Tensor planes = Tensor::allocate(x.sizes(), x.dtype());
  transpose(x, planes);
  return planes;
}

// Calls kernel(result) on a contiguous tensor, and leaves the result in `out`.
void in_contiguous(const Tensor& out, FunctionRef<void(const Tensor&)> kernel) {
  if (out.is_contiguous()) return kernel(out);
  const Tensor result = Tensor::allocate(out.sizes(), out.dtype());
  kernel(result);
  transpose(result, out);
}

// In dense tensors, a pointwise problem's positions are one long row.
Problem flattened(Problem p) {
  if (!p.slides.is_pointwise()) return p;
  const int64_t length = p.positions();
  p.slides = {};
  p.slides[2].source = p.slides[2].positions = p.slides[2].target = length;
  return p;
}

Tensor in_either_layout(const Tensor& x) { return is_channels_last(x) ? x : as_contiguous(x); }

// Whether vectors should run across the channels of the result, or of the weight's gradient. In
// contiguous tensors that costs transposes, which pay unless the patches come cheaply.
bool suits_pixels(const Problem& p, bool channels_last, Role wanted) {
  if (channels_last) return fills_vectors(p);
  if (is_depthwise(p.groups, p.in, p.out)) {
    const bool strided = p.slides.total(&Slide::stride) > 1;
    return p.groups >= loops().lanes && (wanted == kWeight || strided || p.positions() < 128);
  }
  if (4 * p.out < 3 * loops().lanes) return false;
  if (wanted == kWeight) return true;
  if (p.slides.is_pointwise() && p.positions() >= 128) return false;
  // With few positions, packing the filters would take longer than using them.
  return wanted == kImage || p.batch * p.positions() >= 64;
}

Tensor allocate_channels_last(const Tensor& like, int64_t images) {
  Dims sizes(like.sizes());
  sizes[0] = images;
  return Tensor::allocate(sizes, channels_last_strides(sizes), DType::Float32);
}

Tensor some_images(const Tensor& batch, int64_t first, int64_t count) {
  Geometry geometry = batch.geometry();
  geometry.sizes[0] = count, geometry.offset += first * batch.stride(0);
  return batch.alias(geometry);
}

// With a `plan`, the adjoint of `p`.
void run_on_pixels(const Problem& p, const Adjoint* plan, const Tensor& input, const Tensor& weight,
                   const Tensor& bias, const Tensor& out) {
  Filters filters = filters_of(weight, p.groups);
  Problem whole = p;
  std::vector<int64_t> order;
  if (plan) {
    std::swap(whole.in, whole.out), std::swap(filters.in_stride, filters.out_stride);
    order = plan->taps;
    order.resize(p.taps(), -1);
  }
  const ArrayRef<Problem> parts = plan ? ArrayRef<Problem>(plan->parts) : ArrayRef<Problem>(&p, 1);
  const auto run = [&](int64_t tile) {
    const Layer layer(whole, tile);
    const Scratch<float> packed(packed_size(layer));
    pack_filters(layer, filters, plan ? order.data() : nullptr, packed.data());
    const auto run_parts = [&](const Tensor& source, const Tensor& target) {
      if (plan && !plan->covered) fill_with_bias(target, bias);
      Packed rows{packed.data(), layer.depth()};
      bool finite = true;
      for (Problem part : parts) {
        part.batch = source.size(0);
        finite &= convolve_pixels(Layer(part, tile), Image(source), rows,
                                  {bias.defined() ? bias.data<float>() : nullptr}, Image(target));
        rows.first += layer.in * part.taps();
      }
      return finite;
    };
    if (parts.size() <= 1 || is_channels_last(out)) return run_parts(input, out);
    // The parts' results interleave, which in planes would go an element at a time. So a few
    // images at once are made channels-last.
    const int64_t most = std::clamp<int64_t>((1 << 18) / (out.numel() / p.batch), 1, p.batch);
    for (int64_t first = 0; first < p.batch; first += most) {
      const int64_t count = std::min(most, p.batch - first);
      const Tensor source = allocate_channels_last(input, count);
      const Tensor target = allocate_channels_last(out, count);
      transpose(some_images(input, first, count), source);
      run_parts(source, target);
      transpose(target, some_images(out, first, count));
    }
    return true;
  };
  if (!run(allows_winograd(p) && parts.size() == 1 ? best_tile(parts[0], true) : kDirect))
    run(kDirect);
}

}  // namespace

Adjoint::Adjoint(const Problem& p) {
  std::vector<Phase> phases[3];
  for (int d = 0; d < 3; ++d) {
    phases[d] = adjoint_phases(p.slides[d]);
    covered &= std::ssize(phases[d]) == std::min(p.slides[d].stride, p.slides[d].source);
  }
  const auto add = [&](const Phase& z, const Phase& y, const Phase& x) {
    Problem part{p.batch, p.groups, p.out, p.in, {}};
    part.slides[0] = z.slide, part.slides[1] = y.slide, part.slides[2] = x.slide;
    const auto tap = [](const Phase& phase, int64_t u) {
      return phase.last_tap - u % phase.slide.taps * phase.tap_step;
    };
    for (int64_t u = 0; u < part.taps(); ++u) {
      const int64_t row = u / x.slide.taps;
      taps.push_back((tap(z, row / y.slide.taps) * p.slides[1].taps + tap(y, row)) *
                         p.slides[2].taps +
                     tap(x, u));
    }
    parts.push_back(part);
  };
  for (const Phase& z : phases[0])
    for (const Phase& y : phases[1])
      for (const Phase& x : phases[2]) add(z, y, x);
}

void _convolve_cpu(const Tensor& out, const Tensor& input, const Tensor& weight, const Tensor& bias,
                   IntList, IntList stride, IntList padding, IntList dilation, bool transposed,
                   int64_t groups) {
  if (is_half(out))
    return run_widened(_convolve_cpu, out, input, weight, bias, IntList(), stride, padding,
                       dilation, transposed, groups);
  const Tensor offsets = as_contiguous(bias);
  if (input.numel() == 0) return fill_with_bias(out, offsets);
  const Problem p =
      flattened(problem_of((transposed ? out : input).sizes(), weight.sizes(),
                           (transposed ? input : out).sizes(), stride, padding, dilation, groups));
  const HostUnlock unlock(p.work() > kWorkPerThread);
  const std::optional<Adjoint> adjoint = transposed ? std::optional(Adjoint(p)) : std::nullopt;
  const Adjoint* plan = transposed ? &*adjoint : nullptr;
  const Problem turned{p.batch, groups, p.out, p.in, p.slides};
  if (out.dtype() == DType::Float32 &&
      suits_pixels(transposed ? turned : p, is_channels_last(input) || is_channels_last(out),
                   transposed ? kImage : kResult))
    return run_on_pixels(p, plan, in_either_layout(input), in_either_layout(weight), offsets, out);
  const Tensor source = in_planes(input), filters = as_contiguous(weight);
  in_contiguous(out, [&](const Tensor& result) {
    if ((plan && !plan->covered) || !out.is_floating()) fill_with_bias(result, offsets);
    if (out.is_floating()) return convolve_patches(p, plan, source, filters, offsets, result);
    if (transposed) return convolve_integers(p, {result, filters, source}, kImage);
    convolve_integers(p, {source, filters, result}, kResult);
  });
}

void _convolve_weight_cpu(const Tensor& out, const Tensor& input, const Tensor& grad_output,
                          IntList, IntList stride, IntList padding, IntList dilation,
                          int64_t groups) {
  if (input.numel() == 0 || grad_output.numel() == 0) return transfer(out, Scalar(0));
  if (is_half(out))
    return run_widened(_convolve_weight_cpu, out, input, grad_output, IntList(), stride, padding,
                       dilation, groups);
  const Problem p = flattened(problem_of(input.sizes(), out.sizes(), grad_output.sizes(), stride,
                                         padding, dilation, groups));
  const HostUnlock unlock(p.work() > kWorkPerThread);
  if (out.dtype() == DType::Float32 &&
      suits_pixels(p, is_channels_last(input) || is_channels_last(grad_output), kWeight)) {
    const Tensor source = in_either_layout(input), grad = in_either_layout(grad_output);
    const auto run = [&](int64_t tile) {
      return weight_gradient_pixels(Layer(p, tile), Image(source), Image(grad), out.data<float>());
    };
    if (!run(best_tile(p, true))) run(kDirect);
    return;
  }
  const Tensor source = in_planes(input), grad = in_planes(grad_output);
  if (out.is_floating()) return weight_gradient_patches(p, source, grad, out);
  transfer(out, Scalar(0));
  convolve_integers(p, {source, out, grad}, kWeight);
}

}  // namespace opsmith
