// Convolution as products of the weights with columns of patches, a workspace of them at a time.
#include "kernels/convolution.h"

#include "cuda/gemm.h"
#include "cuda/patches.h"
#include "op/sum.h"
#include "ops/convolution.h"
#include "ops/layout.h"
#include "ops/transfer.h"

namespace opsmith::cuda {
namespace {

// Of a contiguous tensor.
Tensor viewed(const Tensor& tensor, IntList sizes) {
  if (!tensor.defined()) return tensor;
  return tensor.alias({sizes, contiguous_strides(sizes), tensor.storage_offset()});
}

// [groups, rows, images * positions] as [images, groups, rows, positions].
Tensor by_image(const Tensor& joined, int64_t images) {
  const int64_t positions = joined.size(2) / images;
  return joined.alias({{images, joined.size(0), joined.size(1), positions},
                       {positions, joined.stride(0), joined.stride(1), 1},
                       joined.storage_offset()});
}

// The other way, which copies unless there is one image.
Tensor joined(const Tensor& images) {
  const IntList sizes = images.sizes();
  if (sizes[0] == 1)
    return images.alias({sizes.from(1), images.strides().from(1), images.storage_offset()});
  const Tensor copy =
      aligned_matrices(sizes[1], sizes[2], sizes[0] * sizes[3], images.dtype(), images.device());
  transfer(by_image(copy, sizes[0]), images);
  return copy;
}

// A forward convolution's three tensors, any one of which is computed from the other two.
class Convolution {
 public:
  Convolution(const Tensor& image, const Tensor& weight, const Tensor& result, IntList stride,
              IntList padding, IntList dilation, int64_t groups)
      : slides_(image.sizes().from(2), result.sizes().from(2), weight.sizes().from(2), stride,
                padding, dilation),
        batch_(image.size(0)),
        groups_(groups),
        in_(weight.size(1)),
        out_(weight.size(0) / groups),
        images_(viewed(image, {batch_, groups * in_, slides_.pixels})),
        weight_(viewed(weight, {groups, out_, in_ * slides_.taps})),
        results_(viewed(result, {batch_, groups, out_, slides_.positions})) {}

  void find_results(const Tensor& bias) const {
    if (is_depthwise()) return depthwise_forward(flat_results(), images_, weight_, bias, slides_);
    const Tensor offsets = viewed(bias, {groups_, out_, 1});
    if (is_plain_product()) return gemm({results_, weight_, grouped_images(), offsets});
    each_block([&](const Tensor& columns, const Tensor& results) {
      const int64_t images = results.size(0), positions = results.size(3);
      // Short or misaligned rows multiply faster side by side, even though they must then be moved.
      if (images == 1 || (groups_ == 1 && positions >= 512 && positions % 8 == 0))
        return gemm({results, weight_, by_image(columns, images), offsets});
      const Tensor sums = matrices(groups_, out_, images * positions, results.dtype());
      gemm({sums, weight_, columns, offsets});
      transfer(results, by_image(sums, images));
    });
  }

  void find_images(const Tensor& bias) const {
    if (is_depthwise()) return depthwise_adjoint(images_, flat_results(), weight_, bias, slides_);
    if (is_plain_product())
      return gemm({grouped_images(), turned(weight_), results_, viewed(bias, {groups_, in_, 1})});
    // A pixel gathers from many positions, so an image that is too large is cut by channels.
    const int64_t taps = slides_.taps, plane_bytes = slides_.positions * item_size(wide());
    const int64_t images = workspace_part(batch_, checked_mul(position_rows(), plane_bytes));
    const int64_t groups = workspace_part(groups_, in_ * taps * plane_bytes);
    const int64_t channels = workspace_part(in_, taps * plane_bytes);
    for (int64_t image = 0; image < batch_; image += images) {
      const Tensor results = joined(sliced(results_, 0, image, images));
      const Tensor targets = sliced(images_, 0, image, images);
      for (int64_t group = 0; group < groups_; group += groups) {
        for (int64_t channel = 0; channel < in_; channel += channels) {
          const Tensor filters =
              sliced(sliced(weight_, 0, group, groups), 2, channel * taps, channels * taps);
          const Tensor columns =
              matrices(filters.size(0), filters.size(2), results.size(2), wide());
          gemm({columns, turned(filters), sliced(results, 0, group, groups)});
          const int64_t first = group * in_ + channel;
          const int64_t count = filters.size(0) * filters.size(2) / taps;
          add_patches(sliced(targets, 1, first, count), by_image(columns, targets.size(0)),
                      bias.defined() ? sliced(bias, 0, first, count) : bias, slides_);
        }
      }
    }
  }

  void find_weight() const {
    if (is_depthwise()) return depthwise_weight(weight_, images_, flat_results(), slides_);
    // A product per image needs no columns, and is better while its results are the smaller.
    if (is_plain_product() && in_ * out_ <= slides_.positions * (in_ + out_))
      return find_weight_by_image();
    const Tensor sums = weight_.dtype() == wide()
                            ? weight_
                            : Tensor::allocate(weight_.sizes(), wide(), weight_.device());
    Tensor so_far;
    each_block([&](const Tensor& columns, const Tensor& results) {
      gemm({sums, joined(results), turned(columns), so_far});
      so_far = sums;
    });
    transfer(weight_, sums);
  }

 private:
  bool is_depthwise() const {
    return in_ == 1 && out_ <= 4 && images_.is_floating() && slides_.is_narrow;
  }
  bool is_plain_product() const {
    return slides_.is_pointwise && (batch_ == 1 || slides_.positions >= 32);
  }
  DType wide() const { return widened(images_.dtype()); }
  // How many temporaries one position needs.
  int64_t position_rows() const { return groups_ * (in_ * slides_.taps + out_); }
  Tensor grouped_images() const { return viewed(images_, {batch_, groups_, in_, slides_.pixels}); }
  Tensor flat_results() const {
    return viewed(results_, {batch_, groups_ * out_, slides_.positions});
  }
  Tensor matrices(int64_t count, int64_t rows, int64_t columns, DType dtype) const {
    return aligned_matrices(count, rows, columns, dtype, images_.device());
  }

  // Calls `use(columns, results)` for several whole images at a time, or for part of one.
  void each_block(FunctionRef<void(const Tensor&, const Tensor&)> use) const {
    const int64_t bytes = position_rows() * images_.item_size();
    const int64_t images = workspace_part(batch_, checked_mul(slides_.positions, bytes));
    const int64_t positions = ceil_div(workspace_part(slides_.positions, bytes), 8) * 8;
    for (int64_t image = 0; image < batch_; image += images) {
      for (int64_t first = 0; first < slides_.positions; first += positions) {
        const Tensor results = sliced(sliced(results_, 0, image, images), 3, first, positions);
        const Tensor columns =
            matrices(groups_, weight_.size(2), results.size(0) * results.size(3), images_.dtype());
        gather_patches(by_image(columns, results.size(0)), sliced(images_, 0, image, images),
                       slides_, first);
        use(columns, results);
      }
    }
  }

  void find_weight_by_image() const {
    const int64_t images = workspace_part(batch_, weight_.numel() * item_size(wide()));
    const Tensor partial = Tensor::allocate({images, groups_, out_, in_}, wide(), weight_.device());
    for (int64_t image = 0; image < batch_; image += images) {
      const Tensor sums = sliced(partial, 0, 0, batch_ - image);
      gemm({sums, sliced(results_, 0, image, images),
            turned(sliced(grouped_images(), 0, image, images)), image ? sums : Tensor()});
    }
    transfer(weight_, sum(partial, {0}));
  }

  Slides slides_;
  int64_t batch_, groups_, in_, out_;  // The channels are those of one group.
  Tensor images_, weight_, results_;
};

// Narrow integers are computed in int64, which wraps to the same.
bool is_narrow_integer(const Tensor& x) { return !x.is_floating() && x.dtype() != DType::Int64; }
Tensor as_int64(const Tensor& x) { return x.defined() ? packed_copy(x, DType::Int64) : x; }

// An image and its matrix of patches as `unfold` and `fold` have them, perhaps without a batch.
struct Unfolded {
  Unfolded(const Tensor& image, const Tensor& matrix, IntList kernel, IntList dilation,
           IntList padding, IntList stride)
      : slides(image.sizes().last(2),
               count_patches(image.sizes().last(2), kernel, stride, padding, dilation), kernel,
               stride, padding, dilation),
        images(
            viewed(image, {image.dim() == 4 ? image.size(0) : 1, image.size(-3), slides.pixels})),
        columns(viewed(matrix, {images.size(0), 1, matrix.size(-2), matrix.size(-1)})) {}

  Slides slides;
  Tensor images, columns;
};

}  // namespace

void _convolve_cuda(const Tensor& out, const Tensor& input, const Tensor& weight,
                    const Tensor& bias, IntList output_size, IntList stride, IntList padding,
                    IntList dilation, bool transposed, int64_t groups) {
  if (!input.is_contiguous() || !weight.is_contiguous() ||
      (bias.defined() && !bias.is_contiguous()))
    return _convolve_cuda(out, as_contiguous(input), as_contiguous(weight), as_contiguous(bias),
                          output_size, stride, padding, dilation, transposed, groups);
  if (input.numel() == 0) {
    if (!bias.defined()) return transfer(out, Scalar(0));
    return transfer(viewed(out, {out.size(0), out.size(1), product(output_size)}),
                    viewed(bias, {out.size(1), 1}));
  }
  if (is_narrow_integer(out)) {
    const Tensor wide = Tensor::allocate(out.sizes(), DType::Int64, out.device());
    _convolve_cuda(wide, as_int64(input), as_int64(weight), as_int64(bias), output_size, stride,
                   padding, dilation, transposed, groups);
    return transfer(out, wide);
  }
  transposed
      ? Convolution(out, weight, input, stride, padding, dilation, groups).find_images(bias)
      : Convolution(input, weight, out, stride, padding, dilation, groups).find_results(bias);
}

void _convolve_weight_cuda(const Tensor& out, const Tensor& input, const Tensor& grad_output,
                           IntList, IntList stride, IntList padding, IntList dilation,
                           int64_t groups) {
  if (input.numel() == 0 || grad_output.numel() == 0) return transfer(out, Scalar(0));
  const Tensor images = as_contiguous(input), grads = as_contiguous(grad_output);
  Convolution(images, out, grads, stride, padding, dilation, groups).find_weight();
}

void im2col_cuda(const Tensor& out, const Tensor& self, IntList kernel_size, IntList dilation,
                 IntList padding, IntList stride) {
  const Unfolded unfolded(self, out, kernel_size, dilation, padding, stride);
  gather_patches(unfolded.columns, unfolded.images, unfolded.slides);
}

void col2im_cuda(const Tensor& out, const Tensor& self, IntList, IntList kernel_size,
                 IntList dilation, IntList padding, IntList stride) {
  const Unfolded unfolded(out, self, kernel_size, dilation, padding, stride);
  add_patches(unfolded.images, unfolded.columns, {}, unfolded.slides);
}

}  // namespace opsmith::cuda
