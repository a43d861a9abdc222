// The C ABI's files: named tensors, and the parts that bindings build other formats from.
#include "opsmith/files.h"

#include "capi/boundary.h"
#include "capi/streams.h"
#include "core/call_host.h"
#include "formats/archive.h"

using namespace opsmith;
using namespace opsmith::capi;
using namespace opsmith::formats;

namespace {

using Read = int(void*, int64_t, char*, int64_t);
using Write = int(void*, const char*, int64_t);

template <class T>
T& given(T* pointer, const char* name) {
  if (!pointer) null_argument(name);
  return *pointer;
}

class HostInput : public InputFile {
 public:
  HostInput(std::string_view name, int64_t size, Read& read, void* context)
      : InputFile(std::string(name), size, false), read_(read), context_(context) {}

 private:
  void fetch(int64_t offset, char* data, int64_t count) const override {
    const int status = call_host([&] { return read_(context_, offset, data, count); });
    OPSMITH_CHECK_AS(Callback, status == 0, "the reader failed");
  }

  Read& read_;
  void* context_;
};

class HostOutput : public OutputFile {
 public:
  HostOutput(Write& write, void* context) : write_(write), context_(context) {}

 private:
  void put(std::string_view bytes) override {
    const int status = call_host([&] { return write_(context_, bytes.data(), bytes.size()); });
    OPSMITH_CHECK_AS(Callback, status == 0, "the writer failed");
  }

  Write& write_;
  void* context_;
};

Tensor as_bytes(Ref<Storage> storage) {
  const int64_t count = storage->bytes;
  return Tensor::over(std::move(storage), {{count}, {1}}, DType::UInt8);
}

void visit_parameters(const char* filename, std::optional<Device> device, void* context,
                      at_load_visitor visit) {
  if (!visit) null_argument("visit");
  for (auto& [name, value] : load_parameters(text_from(filename, "filename"), device))
    visit(context, name.c_str(), handle_of(std::move(value)));
}

}  // namespace

void at_save(tensor self, const char* filename) {
  guard(__func__,
        [&] { save_parameters({{"0", borrow(self, "self")}}, text_from(filename, "filename")); });
}

tensor at_load(const char* filename) {
  return guard_value<tensor>(__func__, nullptr, [&] {
    for (auto& [name, value] : load_parameters(text_from(filename, "filename"), {}))
      if (name == "0") return handle_of(std::move(value));
    OPSMITH_FAIL(Format, "'", filename, "' has no tensor named '0', as at_save writes; ",
                 "read it with at_load_callback");
  });
}

void at_save_multi(const tensor* tensors, const char* const* names, int count,
                   const char* filename) {
  guard(__func__, [&] {
    check_array(names, count);
    NamedTensors named;
    for (const Tensor& value : borrow_list(tensors, count, "tensors"))
      named.emplace_back(text_from(*names++, "names"), value);
    save_parameters(named, text_from(filename, "filename"));
  });
}

void at_load_callback(const char* filename, void* context, at_load_visitor visit) {
  guard(__func__, [&] { visit_parameters(filename, {}, context, visit); });
}

void at_load_callback_with_device(const char* filename, void* context, at_load_visitor visit,
                                  int device) {
  guard(__func__, [&] {
    visit_parameters(filename, device < 0 ? Device() : device_from_code(device), context, visit);
  });
}

int at_input_open(at_input* out, const char* path, int mapped) {
  return guard("load", out,
               [&] { *out = new C_input{InputFile::open(text_from(path, "path"), mapped)}; });
}

int at_input_from_reader(at_input* out, const char* name, int64_t size, Read* read, void* context) {
  return guard("load", out, [&] {
    OPSMITH_CHECK_AS(Value, size >= 0, "the size is negative");
    *out = new C_input{
        make_ref<HostInput>(text_from(name, "name"), size, given(read, "read"), context)};
  });
}

void at_input_free(at_input self) { delete self; }

int at_input_identify(int* kind, int64_t* size, at_input self) {
  return guard("load", kind && size ? kind : nullptr, [&] {
    const Ref<InputFile>& file = given(self, "self").file;
    const FileKind outer = kind_of(*file, "a checkpoint, a safetensors file or an archive");
    *kind = outer == FileKind::OldCheckpoint                       ? AT_FILE_OLD_CHECKPOINT
            : outer == FileKind::Safetensors                       ? AT_FILE_SAFETENSORS
            : kind_of(self->zip.emplace(file)) == ZipKind::Archive ? AT_FILE_ARCHIVE
                                                                   : AT_FILE_CHECKPOINT;
    *size = file->size();
  });
}

int at_input_bytes(tensor* out, at_input self, int64_t offset, int64_t count, int64_t alignment) {
  return guard("load", out, [&] {
    OPSMITH_CHECK_AS(Value, alignment > 0, "the alignment must be positive, got ", alignment);
    give(out, as_bytes(given(self, "self").file->storage(offset, count, alignment)));
  });
}

int at_input_entry(tensor* out, at_input self, const char* name, int as_meta) {
  return guard("load", out, [&] {
    OPSMITH_CHECK_AS(Value, given(self, "self").zip, "the input was not identified as a zip");
    const ZipReader::Entry& entry = self->zip->entry(text_from(name, "name"));
    give(out, as_meta ? Tensor::allocate({entry.size}, DType::UInt8, {DeviceType::Meta})
                      : as_bytes(self->zip->storage(entry)));
  });
}

int at_output_create(at_output* out, const char* path) {
  return guard("save", out,
               [&] { *out = new C_output{OutputFile::create(text_from(path, "path"))}; });
}

int at_output_from_writer(at_output* out, Write* write, void* context) {
  return guard("save", out,
               [&] { *out = new C_output{make_ref<HostOutput>(given(write, "write"), context)}; });
}

void at_output_free(at_output self) { delete self; }

int at_output_write(at_output self, const char* entry, const char* data, int64_t count) {
  return guard("save", [&] {
    C_output& output = given(self, "self");
    const std::string_view bytes(data, array_from(data, count).size());
    if (!entry) return output.file->write(bytes);
    if (!output.zip) output.zip.emplace(output.file);
    output.zip->add(entry, bytes);
  });
}

int at_output_commit(at_output self) {
  return guard("save",
               [&] { given(self, "self").zip ? self->zip->finish() : self->file->commit(); });
}

int at_bytes_to_fill(tensor* out, int64_t count) {
  return guard("load", out, [&] { give(out, as_bytes(storage_to_fill(checked_numel({count})))); });
}

int at_storage_bytes(tensor* out, tensor self) {
  return guard(__func__, out, [&] { give(out, storage_bytes(borrow(self, "self"))); });
}

int at_tensor_within(tensor* out, tensor bytes, int dtype, const int64_t* sizes,
                     const int64_t* strides, int64_t dim, int64_t offset) {
  return guard("load", out, [&] {
    const Tensor& source = borrow(bytes, "bytes");
    const DType type = dtype_from_code(dtype);
    OPSMITH_CHECK_AS(Value,
                     reinterpret_cast<uintptr_t>(source.storage().data) % item_size(type) == 0,
                     "the storage is not aligned for ", type);
    give(out,
         tensor_within(source, {array_from(sizes, dim), array_from(strides, dim), offset}, type));
  });
}
