// The back end as the core sees it: devices, memory, and copies between them.
#include <deque>

#include "core/parallel.h"
#include "cuda/allocator.h"
#include "cuda/copy.h"
#include "cuda/runtime.h"
#include "ops/layout.h"
#include "ops/transfer.h"

namespace opsmith::cuda {
namespace {

struct PinnedBlock : Object {
  PinnedBlock(CachingAllocator& allocator, int64_t bytes)
      : allocator(allocator), data(allocator.allocate(bytes ? bytes : 1)) {}
  ~PinnedBlock() override { allocator.deallocate(data); }

  CachingAllocator& allocator;
  void* const data;
};

// Both are dense and laid out alike. It returns once host memory has been read or written.
void copy_between_devices(const Tensor& target, const Tensor& source) {
  const Device to = target.device(), from = source.device();
  const size_t bytes = target.numel() * target.item_size();
  const DeviceScope scope(to.is_cuda() ? to.index : from.index);
  if (to.is_cuda() && from.is_cuda())  // It is ordered with the work of both GPUs.
    return check(cudaMemcpyPeer(target.bytes(), to.index, source.bytes(), from.index, bytes));
  const HostUnlock unlock;
  check(cudaMemcpy(target.bytes(), source.bytes(), bytes,
                   to.is_cuda() ? cudaMemcpyHostToDevice : cudaMemcpyDeviceToHost));
}

class Backend final : public GpuBackend {
 public:
  explicit Backend(int count) {
    for (int index = 0; index < count; ++index) allocators_.emplace_back(index);
  }

  int device_count() override { return allocators_.size(); }

  GpuProperties properties(int index) override {
    cudaDeviceProp found;
    check(cudaGetDeviceProperties(&found, index));
    return {found.name, found.major, found.minor, found.multiProcessorCount,
            static_cast<int64_t>(found.totalGlobalMem)};
  }

  void synchronize(int index) override {
    const DeviceScope scope(index);
    const HostUnlock unlock;
    check(cudaDeviceSynchronize());
  }

  void order_before(int index, void* stream) override {
    const DeviceScope scope(index);
    cudaEvent_t event;
    check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
    cudaError_t status = cudaEventRecord(event, nullptr);
    if (status == cudaSuccess)
      status = cudaStreamWaitEvent(static_cast<cudaStream_t>(stream), event, 0);
    cudaEventDestroy(event);  // The runtime keeps it until it has happened.
    check(status);
  }

  void* allocate(int index, int64_t bytes) override { return allocators_[index].allocate(bytes); }
  void deallocate(int index, void* block) noexcept override {
    allocators_[index].deallocate(block);
  }
  GpuMemory memory(int index, bool reset_peaks) override {
    return allocators_[index].memory(reset_peaks);
  }

  int64_t free_bytes(int index) override {
    const DeviceScope scope(index);
    size_t free, total;
    check(cudaMemGetInfo(&free, &total));
    return free;
  }

  void empty_cache() override {
    for (CachingAllocator& allocator : allocators_) allocator.empty_cache();
    pinned_.empty_cache();
  }

  Ref<Storage> allocate_pinned(int64_t bytes) override {
    const auto block = make_ref<PinnedBlock>(pinned_, bytes);
    return Storage::foreign(block->data, bytes, false, block);
  }
  bool is_pinned(const void* address) override { return pinned_.owns(address); }

  void copy(const Tensor& target, const Tensor& source) override {
    if (target.device() == source.device() || (source.device().is_cpu() && source.numel() == 1)) {
      const DeviceScope scope(target.device().index);
      return copy_on_gpu(target, source);
    }
    if (!is_dense(source)) return copy(target, packed_copy(source, source.dtype()));
    if (target.dtype() == source.dtype() && target.sizes() == source.sizes() &&
        ((target.is_contiguous() && source.is_contiguous()) ||
         target.strides() == source.strides()))
      return copy_between_devices(target, source);
    const Tensor arrived =
        Tensor::allocate(source.sizes(), strides_like(source, MemoryFormat::Preserve),
                         source.dtype(), target.device());
    copy_between_devices(arrived, source);
    transfer(target, arrived);
  }

  void fill(const Tensor& target, const Scalar& value) override {
    copy(target, Tensor::number(value));
  }

 private:
  std::deque<CachingAllocator> allocators_;
  CachingAllocator pinned_{CachingAllocator::kPinnedHost};
};

}  // namespace
}  // namespace opsmith::cuda

opsmith::GpuBackend* opsmith_cuda_init(int abi) {
  using namespace opsmith;
  OPSMITH_CHECK(abi == kExtensionAbi,
                "the CUDA back end was built for another version of opsmith; rebuild it");
  int count = 0, driver = 0;
  const cudaError_t status = cudaGetDeviceCount(&count);
  cudaDriverGetVersion(&driver);
  OPSMITH_CHECK(driver > 0, "no NVIDIA driver was found");
  OPSMITH_CHECK(status != cudaErrorInsufficientDriver, "the NVIDIA driver supports CUDA ",
                driver / 1000, ".", driver % 1000 / 10, ", and opsmith was built for CUDA ",
                CUDART_VERSION / 1000);
  cuda::check(status);
  cuda::Installer::run_all();
  return new cuda::Backend(std::min(count, INT8_MAX + 1));
}
