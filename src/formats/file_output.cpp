#include <fcntl.h>
#include <sys/random.h>
#include <sys/stat.h>

#include <climits>

#include "core/parallel.h"
#include "formats/file.h"
#include "formats/file_system.h"

namespace opsmith::formats {
namespace {

constexpr int kMostLinks = 40;  // As in the kernel.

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
