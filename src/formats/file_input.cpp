#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <cstring>
#include <vector>

#include "core/out_of_memory.h"
#include "core/parallel.h"
#include "core/shape.h"
#include "formats/file.h"
#include "formats/file_system.h"

namespace opsmith::formats {
namespace {

struct Mapping : Object {
  ~Mapping() override {
    if (data != MAP_FAILED) munmap(data, bytes);
  }
  void* data = MAP_FAILED;
  size_t bytes = 0;
};

class DiskInput : public InputFile {
 public:
  DiskInput(const std::string& path, Descriptor& file, int64_t size)
      : InputFile(join({"'", path, "'"}), size, true),
        path_(path),
        file_{std::exchange(file.number, -1)} {}

 private:
  void fetch(int64_t offset, char* data, int64_t count) const override {
    for (int64_t done = 0; done < count;) {
      const int64_t got = system_call(
          path_, [&] { return pread(file_.number, data + done, count - done, offset + done); });
      if (got == 0) refuse({"was truncated while it was being read"});
      done += got;
    }
  }

  std::string path_;
  Descriptor file_;
};

class MemoryInput : public InputFile {
 public:
  explicit MemoryInput(std::string_view bytes)
      : InputFile("the data", bytes.size(), true), bytes_(bytes.data()) {}

 private:
  void fetch(int64_t offset, char* data, int64_t count) const override {
    std::memcpy(data, bytes_ + offset, count);
  }

  const char* bytes_;
};

}  // namespace

Ref<InputFile> InputFile::open(std::string_view given, bool mapped) {
  const std::string path = checked_path(given);
  // Without O_NONBLOCK, opening a pipe would wait for a writer.
  Descriptor file{static_cast<int>(
      system_call(path, [&] { return ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK); }))};
  struct stat status;
  system_call(path, [&] { return fstat(file.number, &status); });
  if (S_ISDIR(status.st_mode)) errno = EISDIR, fail_on_file(path);
  OPSMITH_CHECK_AS(Format, S_ISREG(status.st_mode), "'", path, "' is not a regular file");
  const int number = file.number;
  Ref<InputFile> input = make_ref<DiskInput>(path, file, status.st_size);
  if (mapped && status.st_size > 0) {
    auto mapping = make_ref<Mapping>();
    mapping->bytes = status.st_size;
    const auto map = [&] {
      mapping->data = mmap(nullptr, mapping->bytes, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_NORESERVE, number, 0);
      if (mapping->data == MAP_FAILED && errno != ENOMEM) fail_on_file(path);
      return mapping->data != MAP_FAILED;
    };
    OPSMITH_CHECK_AS(Memory, map() || (release_cached_blocks(), map()),
                     "not enough memory to map the ", status.st_size, " bytes of '", path, "'");
    input->mapped_bytes_ = static_cast<char*>(mapping->data);
    input->mapping_ = std::move(mapping);
  }
  return input;
}

Ref<InputFile> InputFile::borrow(std::string_view bytes) { return make_ref<MemoryInput>(bytes); }

void InputFile::check_range(int64_t offset, int64_t count) const {
  if (offset < 0 || count < 0 || offset > size_ || count > size_ - offset)
    refuse({"is truncated or damaged: it claims ", count, " bytes at offset ", offset, ", and has ",
            size_, " in all"});
}

void InputFile::read(int64_t offset, char* data, int64_t count, uint32_t* crc) const {
  check_range(offset, count);
  const int64_t chunks = ceil_div(count, kChunk);
  const auto length = [&](int64_t chunk) { return std::min(kChunk, count - chunk * kChunk); };
  std::vector<uint32_t> sums(crc ? chunks : 0);
  const auto read_chunks = [&](int64_t begin, int64_t end) {
    for (int64_t chunk = begin; chunk < end; ++chunk) {
      fetch(offset + chunk * kChunk, data + chunk * kChunk, length(chunk));
      if (crc) sums[chunk] = add_to_crc(0, data + chunk * kChunk, length(chunk));
    }
  };
  concurrent_ ? parallel_for(chunks, 1, read_chunks) : read_chunks(0, chunks);
  if (!crc) return;
  *crc = chunks ? sums[0] : 0;
  for (int64_t chunk = 1; chunk < chunks; ++chunk)
    *crc = crc32_combine(*crc, sums[chunk], length(chunk));
}

std::string InputFile::read(int64_t offset, int64_t count) const {
  check_range(offset, count);
  std::string bytes(count, '\0');
  read(offset, bytes.data(), count);
  return bytes;
}

Ref<Storage> InputFile::storage(int64_t offset, int64_t count, int64_t alignment,
                                uint32_t* crc) const {
  check_range(offset, count);
  if (mapping_ && offset % alignment == 0)
    return Storage::foreign(mapped_bytes_ + offset, count, false, mapping_);
  Ref<Storage> storage = storage_to_fill(count);
  read(offset, storage->data, count, crc);
  return storage;
}

void InputFile::refuse(std::initializer_list<Piece> pieces) const {
  OPSMITH_FAIL(Format, name_, " ", join(pieces));
}

void InputFile::damaged(std::initializer_list<Piece> pieces) const {
  refuse({"is damaged: ", join(pieces)});
}

Ref<Storage> storage_to_fill(int64_t bytes) {
  // Blocks are rounded up, and a huge page under the last bytes would make that slack resident.
  constexpr int64_t kHugePage = 2 << 20;
  Ref<Storage> storage = Storage::allocate(bytes, {});
  const int64_t tail = reinterpret_cast<uintptr_t>(storage->data + bytes) % kHugePage;
  if (bytes >= kHugePage) madvise(storage->data + bytes - tail, tail, MADV_NOHUGEPAGE);
  return storage;
}

}  // namespace opsmith::formats
