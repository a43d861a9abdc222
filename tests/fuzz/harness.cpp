// libFuzzer's entry points. The parsers are linked in with sanitizers; the ops and the allocator
// come from the ordinary libopsmith.so.
#include "harness.h"

#include <cstdio>
#include <cstdlib>

#include "core/thread_state.h"

namespace opsmith {

// In place of the library's, which rounds sizes up and maps large blocks, and so would hide small
// overruns and large claims from the sanitizer.
Ref<Storage> Storage::allocate(int64_t bytes, Device device) {
  OPSMITH_CHECK(!device.is_cuda(), "the fuzzers use no GPU");
  struct Block : Object {
    std::vector<char> bytes;
  };
  const auto block = make_ref<Block>();
  if (device.is_cpu()) block->bytes.resize(std::max<int64_t>(bytes, 1));
  return foreign(block->bytes.data(), bytes, false, block);
}

namespace fuzz {

bool survives(FunctionRef<void()> steps, std::string_view culprit) {
  try {
    steps();
    return true;
  } catch (const Error& error) {
    const std::string_view text = error.what();
    expect(error.kind() != ErrorKind::Memory && text.find(culprit) != text.npos, text);
    return false;
  }
}

void expect(bool holds, std::string_view what) {
  if (holds) return;
  std::fprintf(stderr, "finding: %s\n", std::string(what).c_str());
  std::abort();
}

void touch(const Tensor& tensor) {
  if (!tensor.device().is_cpu() || tensor.numel() == 0) return;
  const volatile char* first = tensor.bytes();
  [[maybe_unused]] const int sum =
      first[0] +
      first[(extent(tensor.sizes(), tensor.strides()).highest + 1) * tensor.item_size() - 1];
}

}  // namespace fuzz
}  // namespace opsmith

// Recycled blocks would hide use after free.
extern "C" int LLVMFuzzerInitialize(int*, char***) {
  opsmith::ThreadState& state = opsmith::thread_state();
  state.lists_opened = true;
  for (auto& list : state.free_lists) {
    while (void* block = list.head) {
      list.head = *static_cast<void**>(block);
      std::free(block);
    }
    list.room = 0;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  opsmith::fuzz::survives([&] { opsmith::fuzz::parse({data, size}); });
  return 0;
}
