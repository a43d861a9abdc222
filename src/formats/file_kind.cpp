#include "formats/file.h"

namespace opsmith::formats {

using namespace std::string_view_literals;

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

}  // namespace opsmith::formats
