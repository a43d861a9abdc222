#include "formats/archive.h"

#include <algorithm>
#include <charconv>

#include "ops/transfer.h"

namespace opsmith::formats {
namespace {

constexpr int64_t kNewestVersion = 10;

Ref<InputFile> expect_zip(Ref<InputFile> file) {
  if (const FileKind kind = kind_of(*file, "a TorchScript archive"); kind != FileKind::Zip)
    file->refuse({"is a ", kind == FileKind::Safetensors ? "safetensors file" : "checkpoint",
                  ", not a TorchScript archive; open it with opsmith.load"});
  return file;
}

}  // namespace

std::string source_path(std::string_view module) {
  std::string path(module);
  std::ranges::replace(path, '.', '/');
  return "code/" + path + ".py";
}

ZipKind kind_of(const ZipReader& zip) {
  if (zip.find("model.json"))
    zip.file().refuse({"is a TorchScript archive from before PyTorch 1.3 (it has a model.json), ",
                       "which is not supported; load and save it with PyTorch 1.x"});
  if (!zip.find("data.pkl")) {
    for (const ZipReader::Entry& entry : zip.entries()) {
      if (entry.name == "archive_format" || entry.name == "serialized_exported_program.json")
        zip.file().refuse({"is a torch.export program, which is not supported; export the model ",
                           "with torch.jit.trace"});
      if (entry.name.ends_with(".npy"))
        zip.file().refuse({"is a NumPy .npz file; open it with numpy.load"});
    }
    zip.file().refuse({"is a zip file without a data.pkl: it is damaged, or neither a checkpoint ",
                       "nor a TorchScript archive"});
  }
  if (const auto* order = zip.find("byteorder");
      order && (order->size != 6 || zip.read(*order) != "little"))
    zip.file().refuse({"was saved on a big-endian machine, which is not supported"});
  return zip.find("constants.pkl") ? ZipKind::Archive : ZipKind::Checkpoint;
}

ArchiveReader::ArchiveReader(Ref<InputFile> input, std::optional<Device> device)
    : zip_(expect_zip(std::move(input))), device_(device), version_(0) {
  if (kind_of(zip_) == ZipKind::Checkpoint)
    file().refuse({"is a checkpoint, not a TorchScript archive: it holds values but no code; ",
                   "open it with opsmith.load"});
  const ZipReader::Entry* hidden = zip_.find(".data/version");
  const std::string text = record(hidden ? *hidden : zip_.entry("version"));
  std::from_chars(text.data(), text.data() + text.size(), version_);
  if (version_ < 1 || version_ > kNewestVersion)
    file().refuse({"has format version ", version_, ", and opsmith reads 1 to ", kNewestVersion});
}

std::string ArchiveReader::record(const ZipReader::Entry& entry) const {
  if (entry.size > kMostRecordBytes)
    file().refuse(
        {"claims ", entry.size, " bytes for '", entry.name, "'; the limit is ", kMostRecordBytes});
  return zip_.read(entry);
}

std::optional<std::string> ArchiveReader::source(std::string_view module) const {
  const ZipReader::Entry* entry = zip_.find(source_path(module));
  if (!entry) return {};
  std::string text = record(*entry);
  if (text.find("prim.ConstantMKLDNNTensor") != text.npos)
    file().refuse({"holds MKLDNN tensors, which opsmith does not support; export the model ",
                   "without optimize_for_inference"});
  return text;
}

std::vector<std::string> ArchiveReader::modules() const {
  std::vector<std::string> names;
  for (const ZipReader::Entry& entry : zip_.entries()) {
    // With another dot it would be a second name for some other entry's module.
    if (!entry.name.starts_with("code/") ||
        std::string_view(entry.name).substr(std::min(entry.name.find('.'), entry.name.size())) !=
            ".py")
      continue;
    std::ranges::replace(names.emplace_back(entry.name, 5, entry.name.size() - 8), '/', '.');
  }
  return names;
}

IValue ArchiveReader::unpickle(std::string_view name, PickleClasses& classes) const {
  const std::string bytes = record(zip_.entry(join({name, ".pkl"})));
  Dict storages;
  bool in_zip = false;  // The zip's errors name the file already.
  const auto load_storage = [&](const std::string& key, const std::string& location) {
    if (const IValue* known = storages.find(std::string_view(key))) return known->to_tensor();
    const Device device = device_ ? *device_ : parse_device(location);
    in_zip = true;
    const ZipReader::Entry& entry = zip_.entry(join({name, "/", key}));
    Tensor flat = device.is_meta()
                      ? Tensor::allocate({entry.size}, DType::UInt8, device)
                      : Tensor::over(zip_.storage(entry), {{entry.size}, {1}}, DType::UInt8);
    in_zip = false;
    if (flat.device() != device) {
      try {
        const Tensor host =
            std::exchange(flat, Tensor::allocate({entry.size}, DType::UInt8, device));
        transfer(flat, host);
      } catch (Error& error) {
        if (!device_)
          error.add_context(join({"it was saved from ", device, "; try map_location='cpu'"}));
        throw;
      }
    }
    storages.set(std::string_view(key), flat);
    return flat;
  };
  try {
    return formats::unpickle(bytes, classes, load_storage, device_);
  } catch (const Error& error) {
    if (in_zip || (error.kind() != ErrorKind::Format && error.kind() != ErrorKind::Runtime)) throw;
    file().refuse({"cannot be loaded: ", error.what()});
  }
}

void ArchiveWriter::add_source(std::string_view module, std::string_view text) {
  OPSMITH_CHECK_AS(Value, text.size() <= kMostRecordBytes, "the source of ", module, " takes over ",
                   kMostRecordBytes, " bytes");
  zip_.add(source_path(module), text, true);
}

void ArchiveWriter::add_pickle(std::string_view name, const IValue& value, PickleClasses& classes) {
  const Pickle pickled = pickle(value, classes);
  OPSMITH_CHECK_AS(Value, pickled.bytes.size() <= kMostRecordBytes,
                   "the values other than tensors take over ", kMostRecordBytes, " bytes");
  zip_.add(join({name, ".pkl"}), pickled.bytes);
  for (size_t key = 0; key < pickled.storages.size(); ++key) {
    Tensor flat = pickled.storages[key];
    if (!flat.device().is_cpu()) {
      flat = Tensor::allocate(flat.sizes(), DType::UInt8);
      transfer(flat, pickled.storages[key]);
    }
    zip_.add(join({name, "/", key}), std::string_view(flat.bytes(), flat.numel()));
  }
}

void ArchiveWriter::finish(int64_t version) {
  zip_.add("version", join({version, "\n"}));
  zip_.add("byteorder", "little");
  zip_.finish();
}

std::string quoted(std::string_view text) {
  std::string literal = "\"";
  for (const unsigned char c : text) {
    if (c < ' ' || c > '~') {
      literal += join({"\\", c >> 6, c >> 3 & 7, c & 7});
    } else {
      if (c == '"' || c == '\\') literal += '\\';
      literal += c;
    }
  }
  return literal + '"';
}

}  // namespace opsmith::formats
