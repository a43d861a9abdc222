// The CUDA runtime as kernels' host code needs it. All work goes to the current device's default
// stream, so it runs in order, and memory can be reused as soon as the host lets go of it.
#pragma once

#include <cuda_runtime.h>

#include <bit>

#include "core/tensor.h"

namespace opsmith::cuda {

[[noreturn, gnu::cold]] void fail_on(cudaError_t status);
inline void check(cudaError_t status) {
  if (status != cudaSuccess) fail_on(status);
}

// Makes a GPU current, and afterwards restores the one that other libraries expect.
class DeviceScope {
 public:
  explicit DeviceScope(int index);
  DeviceScope(const DeviceScope&) = delete;
  ~DeviceScope();

 private:
  int previous_ = -1;
};

// Of the current GPU.
int processor_count();

// Defining one at namespace scope runs `install` when the back end starts, to fill kernel slots.
struct Installer {
  explicit Installer(void (*install)());
  static void run_all();

  void (*const install)();
  const Installer* const previous;
};

constexpr int power_of_two_above(int64_t count, int64_t most) {
  return std::bit_ceil(static_cast<uint64_t>(count < most ? count : most));
}

}  // namespace opsmith::cuda
