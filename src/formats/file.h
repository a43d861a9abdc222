// Bytes from a file or memory, and bytes to a file that is replaced whole or not at all.
#pragma once

#include "core/storage.h"

namespace opsmith::formats {

// Every read is checked against the real length, so a size that a header claims costs nothing.
class InputFile : public Object {
 public:
  // If `mapped`, storages are copy-on-write pages of the file. Those survive its being deleted or
  // renamed over, but not its being rewritten in place; storages that were read survive anything.
  static Ref<InputFile> open(std::string_view path, bool mapped = false);
  // `bytes` must outlive the InputFile, but not what is read from it.
  static Ref<InputFile> borrow(std::string_view bytes);

  int64_t size() const { return size_; }
  void check_range(int64_t offset, int64_t count) const;
  // Gives the bytes' CRC-32 as well, if asked.
  void read(int64_t offset, char* data, int64_t count, uint32_t* crc = nullptr) const;
  std::string read(int64_t offset, int64_t count) const;
  // Mapped if the file is and `offset` is a multiple of `alignment`, which leaves `crc` alone.
  Ref<Storage> storage(int64_t offset, int64_t count, int64_t alignment,
                       uint32_t* crc = nullptr) const;

  // Format errors: "'model.pt' <pieces>" and "'model.pt' is damaged: <pieces>".
  [[noreturn]] void refuse(std::initializer_list<Piece> pieces) const;
  [[noreturn]] void damaged(std::initializer_list<Piece> pieces) const;

 protected:
  // Unless `concurrent`, `fetch` is called on the reading thread only.
  InputFile(std::string name, int64_t size, bool concurrent)
      : name_(std::move(name)), size_(size), concurrent_(concurrent) {}
  virtual void fetch(int64_t offset, char* data, int64_t count) const = 0;

 private:
  std::string name_;  // As messages show it.
  int64_t size_;
  bool concurrent_;
  Ref<Object> mapping_;
  char* mapped_bytes_ = nullptr;
};

// Uninitialised, and once it is filled no more than `bytes` of it is resident.
Ref<Storage> storage_to_fill(int64_t bytes);

enum class FileKind : int { Zip, OldCheckpoint, Safetensors };

// By the first bytes. Anything else is refused as not being `expected`, saying what it seems to be.
FileKind kind_of(const InputFile& file, std::string_view expected);

class OutputFile : public Object {
 public:
  // Writes a temporary file beside the one that `path` leads to. `commit` syncs it and renames it
  // over that one, whose permissions it has; without `commit` it is removed. A device or a pipe
  // is written directly.
  static Ref<OutputFile> create(std::string_view path);

  int64_t size() const { return size_; }
  // Adds the bytes to `crc`, if given: those that were written, even if another thread changes
  // them.
  void write(std::string_view bytes, uint32_t* crc = nullptr);
  void commit();

 protected:
  virtual void put(std::string_view bytes) = 0;
  virtual void finish() {}

 private:
  void flush();

  std::string buffer_;
  int64_t size_ = 0;
  bool usable_ = true;  // Not once a write has failed, or after `commit`.
};

}  // namespace opsmith::formats
