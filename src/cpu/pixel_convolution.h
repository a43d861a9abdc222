// Convolution in float32 with vectors across the channels, for tensors of any layout. A tile of a
// few pixels stays in registers while a panel of packed filters streams past, and no matrix of
// patches is ever written. How the work is cut does not change how any sum is rounded.
#pragma once

#include "cpu/pixel_stage.h"
#include "ops/epilogue.h"
#include "ops/packed_convolution.h"

namespace opsmith::conv {

// A problem as the panels see it. A depthwise one is a single group whose filters have one channel.
struct Layer : Problem {
  // `tile` is kWinograd or kDirect.
  Layer(const Problem& problem, int64_t tile);

  int64_t points() const { return tile ? (tile + 2) * (tile + 2) : taps(); }
  int64_t depth() const { return in * points(); }
  int64_t panels() const { return ceil_div(out, loops().panel); }
  // Of the panel that starts at a channel, in whole vectors.
  int64_t width(int64_t channel) const {
    return std::min(loops().panel, round_up(out - channel, loops().lanes));
  }
  // The slides whose positions are Winograd's tiles, or else the layer's own.
  Slides tiled() const;

  bool depthwise;
  int64_t tile;
};

// A weight's strides in elements, whose taps are evenly spaced.
struct Filters {
  const float* data;
  int64_t group_stride, out_stride, in_stride, tap_stride;
};
// Of a contiguous or channels-last weight.
Filters filters_of(const Tensor& weight, int64_t groups);

// Packed filters are [group, panel, tap or point, in, width], and each group has room for a
// multiple of kPackedChannels.
struct Packed {
  const float* data;
  int64_t depth;      // The rows of a panel...
  int64_t first = 0;  // ...and the first of them that a layer uses.
};
int64_t packed_size(const Layer& layer);
// Tap t is the filters' tap order[t], or t if `order` is null. A tap of -1 is left out.
void pack_filters(const Layer& layer, const Filters& filters, const int64_t* order, float* packed);

// Repacks a Winograd layer's filters for the plain sum.
void untransform_filters(const Layer& layer, const float* packed, float* plain);

// activation(sums + bias + residual). The tensors are contiguous in the result's layout, or null.
// With more than a bias, that layout must be channels-last.
struct Epilogue {
  const float *bias = nullptr, *residual = nullptr;
  int64_t activation = kIdentity;
  float low = 0, high = 0;
};

// Whether there are channels enough for vectors across them to pay.
bool fills_vectors(const Problem& p);
// Whether the problem is a 3 x 3 kernel with no stride or dilation.
bool allows_winograd(const Problem& p);
// The method that should be fastest. With `packs`, each call pays for packing the filters.
int64_t best_tile(const Problem& p, bool packs);

// `target` is contiguous or channels-last. Returns false if Winograd's method met a value that is
// not finite, which it spreads further than the plain sum would.
bool convolve_pixels(const Layer& layer, const Image& source, const Packed& filters,
                     const Epilogue& epilogue, const Image& target);
// The same for the gradient of a contiguous weight.
bool weight_gradient_pixels(const Layer& layer, const Image& source, const Image& grad,
                            float* weight);

}  // namespace opsmith::conv
