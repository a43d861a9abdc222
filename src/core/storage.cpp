#include "core/storage.h"

#include <new>

#include "core/gpu.h"

namespace opsmith {
namespace {

// Up to this many bytes follow the header in the same block, which saves an allocation.
#ifdef __SANITIZE_ADDRESS__
constexpr int64_t kMostInlineBytes =
    -1;  // The header would hide accesses before the first element.
#else
constexpr int64_t kMostInlineBytes = 448;
#endif
static_assert(sizeof(Storage) <= kAlignment);

// Out of line, as their callers are flattened into every tiny op.
[[gnu::noinline]] char* allocate_on_gpu(int index, int64_t bytes) {
  return static_cast<char*>(gpu(index).allocate(index, bytes));
}
[[gnu::noinline]] void deallocate_on_gpu(int index, char* data) {
  loaded_gpu_backend()->deallocate(index, data);
}

}  // namespace

Ref<Storage> Storage::allocate(int64_t bytes, Device device) {
  const bool inline_data = device.is_cpu() && bytes <= kMostInlineBytes;
  char* block = static_cast<char*>(opsmith::allocate(kAlignment + (inline_data ? bytes : 0)));
  auto storage = Ref<Storage>::adopt(new (block) Storage);
  storage->bytes = bytes;
  storage->inline_data_ = inline_data;
  if (device.is_cpu()) {
    storage->data = inline_data ? block + kAlignment : static_cast<char*>(opsmith::allocate(bytes));
  } else if (device.is_cuda()) {
    storage->gpu_ = device.index;
    storage->data = allocate_on_gpu(device.index, bytes);
  }
  return storage;
}

Ref<Storage> Storage::foreign(void* data, int64_t bytes, bool read_only, Ref<Object> owner) {
  auto storage = Ref<Storage>::adopt(new (opsmith::allocate(kAlignment)) Storage);
  storage->data = static_cast<char*>(data);
  storage->bytes = bytes;
  storage->read_only = read_only;
  storage->owner_ = std::move(owner);
  return storage;
}

void Storage::destroy() noexcept {
  if (data && !inline_data_ && !owner_)
    gpu_ < 0 ? deallocate(data, bytes) : deallocate_on_gpu(gpu_, data);
  const size_t block_bytes = kAlignment + (inline_data_ ? bytes : 0);
  this->~Storage();
  deallocate(this, block_bytes);
}

}  // namespace opsmith
