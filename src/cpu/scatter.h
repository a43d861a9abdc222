// Gathering and scattering along one dim, for kernels. An index that repeats along a dim, by a
// stride of 0, is read once for the whole run, so the same code moves single elements and rows.
#pragma once

#include "ops/scatter.h"

namespace opsmith {

// How an op treats its indices: what it raises, and whether negative ones count from the end.
struct Bounds {
  ErrorKind kind;
  bool wraps = false;
};

// Broadcast, beneath autograd.
Tensor repeated(const Tensor& tensor, IntList sizes);
// A cast that keeps strides of 0, and so does not spell out what is expanded.
Tensor converted(const Tensor& tensor, DType dtype);

// `index` as int64 values in [0, size), which is `index` itself if it can be.
Tensor checked_indices(const Tensor& index, int64_t dim, int64_t size, Bounds bounds);

// These take an int64 index. Gathering checks it on the way; scattering trusts it.
void gather_elements(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index,
                     ErrorKind kind);
void scatter_elements(const Tensor& out, int64_t dim, const Tensor& index, const Tensor& src,
                      Combine combine);

// Whether a float32 sum of `terms` numbers into `places` should run in double. It would lose digits
// and at last stall if many terms met in one place.
inline bool sums_in_double(int64_t terms, int64_t places) {
  return terms > 1 << 20 || (terms > 1024 && terms / 16 >= places);
}

}  // namespace opsmith
