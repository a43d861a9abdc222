#include "formats/file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <cerrno>
#include <climits>
#include <cstring>
#include <vector>

#include "core/out_of_memory.h"
#include "core/parallel.h"

namespace opsmith::formats {
namespace {

using namespace std::string_view_literals;

// Bytes are summed in pieces of this size, while they are still in the cache from being copied.
constexpr int64_t kChunk = 256 << 10;
constexpr int kMostLinks = 40;  // As in the kernel.

uint32_t add_to_crc(uint32_t crc, const char* data, int64_t count) {
  return crc32_z(crc, reinterpret_cast<const Bytef*>(data), count);
}

std::string checked_path(std::string_view path) {
  OPSMITH_CHECK_AS(Value, path.find('\0') == path.npos, "the path holds a null byte");
  return std::string(path);
}

// Repeats a system call that a signal interrupts.
template <class Call>
int64_t system_call(std::string_view path, const Call& call) {
  for (;;) {
    if (const int64_t result = call(); result >= 0) return result;
    if (errno != EINTR) fail_on_file(path);
  }
}

struct Descriptor {
  ~Descriptor() {
    if (number >= 0) close(number);
  }
  int number = -1;
};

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

// With its last slash; empty for a bare name.
std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

// Unlike realpath, this follows a link to a file that does not exist yet.
std::string follow_links(const std::string& path) {
  std::string target = path;
  for (int links = 0; links < kMostLinks; ++links) {
    char text[PATH_MAX];
    const ssize_t length = readlink(target.c_str(), text, sizeof text);
    if (length <= 0) return target;
    target = (text[0] == '/' ? "" : folder_of(target)) + std::string(text, length);
  }
  errno = ELOOP;
  fail_on_file(path);
}

class DiskOutput : public OutputFile {
 public:
  explicit DiskOutput(std::string path) : path_(std::move(path)) {}
  ~DiskOutput() override {
    if (!temporary_.empty()) unlink(temporary_.c_str());
  }

  void start() {
    struct stat old;
    const bool exists = stat(path_.c_str(), &old) == 0;
    if (!exists && (errno != ENOENT || path_.empty())) fail_on_file(path_);
    target_ = follow_links(path_);
    // A link in /proc/self/fd may lead to a file that has no name to rename onto.
    if (exists && (!S_ISREG(old.st_mode) || access(target_.c_str(), F_OK) != 0)) {
      file_.number = call([&] { return ::open(path_.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC); });
      return;
    }
    // A rename would replace even a file that its owner has made read-only.
    if (exists) call([&] { return faccessat(AT_FDCWD, path_.c_str(), W_OK, AT_EACCESS); });
    open_temporary(exists ? 0600 : 0666);
    if (!exists) return;
    // Only root may give a file away, and some file systems have neither owners nor modes.
    [[maybe_unused]] const bool kept = fchown(file_.number, old.st_uid, old.st_gid) == 0 ||
                                       fchown(file_.number, -1, old.st_gid) == 0;
    fchmod(file_.number, old.st_mode & 07777);
  }

 private:
  template <class Call>
  int64_t call(const Call& system) const {
    return system_call(path_, system);
  }

  std::string folder() const { return folder_of(target_) + "."; }
  std::string link_to_file() const { return join({"/proc/self/fd/", file_.number}); }

  // `create` makes a file of the name that it is given.
  template <class Create>
  void name_temporary(const Create& create) {
    uint64_t unique;
    call([&] { return getrandom(&unique, sizeof unique, 0); });
    std::string name = join({folder_of(target_), ".opsmith-", unique >> 1, ".tmp"});
    call([&] { return create(name.c_str()); });
    temporary_ = std::move(name);
  }

  // A file that has no name yet goes with its process, however that ends. NFS has no such files.
  void open_temporary(mode_t mode) {
    file_.number = ::open(folder().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode);
    unnamed_ = file_.number >= 0 && access(link_to_file().c_str(), F_OK) == 0;
    if (unnamed_) return;
    Descriptor{std::exchange(file_.number, -1)};
    name_temporary([&](const char* name) {
      return file_.number = ::open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    });
  }

  void put(std::string_view bytes) override {
    const HostUnlock unlock;
    unsynced_bytes_ += bytes.size();
    while (!bytes.empty())
      bytes.remove_prefix(call([&] { return ::write(file_.number, bytes.data(), bytes.size()); }));
    if (unsynced_bytes_ < 32 * kChunk) return;
    // Sets the disk to work now, so that little is left for fsync.
    sync_file_range(file_.number, 0, 0, SYNC_FILE_RANGE_WRITE);
    unsynced_bytes_ = 0;
  }

  void finish() override {
    if (temporary_.empty() && !unnamed_) return;
    const HostUnlock unlock;
    call([&] { return fsync(file_.number); });
    if (unnamed_)  // A link cannot replace a file, as a rename does.
      name_temporary([&](const char* name) {
        return linkat(AT_FDCWD, link_to_file().c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW);
      });
    call([&] { return rename(temporary_.c_str(), target_.c_str()); });
    temporary_.clear();
    // Makes the rename durable. It has happened either way, so a failure here is not reported.
    const Descriptor parent{::open(folder().c_str(), O_RDONLY | O_CLOEXEC)};
    fsync(parent.number);
  }

  std::string path_, target_, temporary_;
  Descriptor file_;
  bool unnamed_ = false;
  int64_t unsynced_bytes_ = 0;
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
  const int64_t chunks = (count + kChunk - 1) / kChunk;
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

FileKind kind_of(const InputFile& file, std::string_view expected) {
  if (file.size() == 0) file.refuse({"is empty"});
  const std::string head = file.read(0, std::min<int64_t>(file.size(), 64));
  // A pickle of PyTorch's magic number, in any protocol from 2 on.
  constexpr auto kMagicNumber = "\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19"sv;
  if (head[0] == '\x80' && head.find(kMagicNumber) != head.npos) return FileKind::OldCheckpoint;
  // The length of the header, which is under 2^32, and then the header.
  if (head.size() > 8 && head.compare(4, 5, "\0\0\0\0{"sv) == 0) return FileKind::Safetensors;
  if (head.starts_with("PK")) return FileKind::Zip;
  constexpr std::string_view kOthers[][2] = {
      {"version https://git-lfs", "a Git LFS pointer; fetch the real file with `git lfs pull`"},
      {"/annex/objects/", "a git-annex pointer; fetch the real file with `git annex get`"},
      {"<", "a web page or XML, perhaps from a download that failed"},
      {"{", "JSON text"},
      {"\x1f\x8b", "compressed with gzip; unpack it first"},
      {"\x93NUMPY", "a NumPy file"},
      {"\x89HDF", "an HDF5 file"},
      {"GGUF", "a GGUF file"},
      {"././@PaxHeader", "a tar file, as PyTorch wrote before version 0.1.10"},
      {"\x80", "a plain pickle, or a checkpoint that was cut short"},
  };
  for (const auto& [start, description] : kOthers)
    if (head.starts_with(start)) file.refuse({"is not ", expected, ": it is ", description});
  constexpr std::string_view kInside[][2] = {
      {"PTMF", "a PyTorch Mobile flatbuffer; save the model with torch.jit.save"},
      {"\x12\x07pytorch", "an ONNX model"},
  };
  for (const auto& [mark, description] : kInside)
    if (head.find(mark) <= 4) file.refuse({"is not ", expected, ": it is ", description});
  file.refuse({"is not ", expected, ", or is truncated or damaged at its start"});
}

Ref<OutputFile> OutputFile::create(std::string_view path) {
  auto output = make_ref<DiskOutput>(checked_path(path));
  const HostUnlock unlock;  // Opening a pipe waits for its reader.
  output->start();
  return output;
}

void OutputFile::write(std::string_view bytes, uint32_t* crc) {
  size_ += bytes.size();
  while (!bytes.empty()) {
    const size_t start = buffer_.size(), count = std::min<size_t>(bytes.size(), kChunk - start);
    buffer_.append(bytes.data(), count);
    if (crc) *crc = add_to_crc(*crc, buffer_.data() + start, count);
    bytes.remove_prefix(count);
    if (buffer_.size() == kChunk) flush();
  }
}

void OutputFile::flush() {
  OPSMITH_CHECK(std::exchange(usable_, false), "the file is finished, or a write to it has failed");
  put(buffer_);
  buffer_.clear();
  usable_ = true;
}

void OutputFile::commit() {
  flush();
  usable_ = false;
  finish();
}

}  // namespace opsmith::formats
