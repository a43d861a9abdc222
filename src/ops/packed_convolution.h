// What the packed convolution's shape rules and kernels agree on.
#pragma once

#include "core/array_ref.h"

namespace opsmith {

// The methods: the plain sum, and Winograd's, which is named by the side of its tile.
inline constexpr int64_t kDirect = 0, kWinograd = 2;
// A group's filters are padded to a multiple of this, which holds whole vectors of any processor.
inline constexpr int64_t kPackedChannels = 16;

// `in` and `out` count the channels of one group. Such filters are packed as a single group.
inline bool is_depthwise(int64_t groups, int64_t in, int64_t out) {
  return groups > 1 && in == 1 && out == 1;
}

// The fastest method for checked sizes, none of them 0. It is -1 if packing would not pay.
int64_t convolution_method_cpu(IntList input_size, IntList weight_size, IntList output_size,
                               IntList stride, IntList padding, IntList dilation, int64_t groups);

}  // namespace opsmith
