// GPUs as the core sees them. The CUDA back end is a second library, loaded on first use, which
// implements this interface and fills the ops' `cuda` slots.
#pragma once

#include "core/tensor.h"

namespace opsmith {

// The C++ interface is not stable, so a library built on it must come from the same version.
inline constexpr int kExtensionAbi = 1;

struct GpuProperties {
  std::string name;
  int major, minor, processors;
  int64_t total_bytes;
};

struct GpuMemory {
  int64_t allocated, peak_allocated, reserved, peak_reserved;
};

// Indices are valid. All work on a GPU goes, in order, to its default stream.
class GpuBackend {
 public:
  virtual int device_count() = 0;
  virtual GpuProperties properties(int index) = 0;
  virtual void synchronize(int index) = 0;
  // Makes another library's stream wait for the work queued so far.
  virtual void order_before(int index, void* stream) = 0;

  virtual void* allocate(int index, int64_t bytes) = 0;
  virtual void deallocate(int index, void* block) noexcept = 0;
  virtual int64_t free_bytes(int index) = 0;
  virtual GpuMemory memory(int index, bool reset_peaks) = 0;
  virtual void empty_cache() = 0;
  // Page-locked host memory, which copies faster.
  virtual Ref<Storage> allocate_pinned(int64_t bytes) = 0;
  virtual bool is_pinned(const void* address) = 0;

  // As in ops/copy_kernels.h. Either side of a copy may be on the CPU or on another GPU.
  virtual void copy(const Tensor& target, const Tensor& source) = 0;
  virtual void fill(const Tensor& target, const Scalar& value) = 0;

 protected:
  ~GpuBackend() = default;
};

// 0 if the back end, a driver or a GPU is missing.
int gpu_count();
// Fails, saying what is missing, unless that GPU is there.
GpuBackend& gpu(int index);
// Null until something has asked for a GPU and found one.
GpuBackend* loaded_gpu_backend();

// What `cuda` without an index means on this thread.
Device current_gpu();
void set_current_gpu(int index);

}  // namespace opsmith

// What the back end's library exports. It throws an Error that says why if it cannot work.
extern "C" OPSMITH_EXPORT opsmith::GpuBackend* opsmith_cuda_init(int abi);
