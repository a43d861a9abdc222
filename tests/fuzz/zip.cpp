// The input is a file: its zip entries are read, and then its parameters as from an archive.
#include <sys/mman.h>
#include <unistd.h>

#include "formats/archive.h"
#include "harness.h"

void opsmith::fuzz::parse(std::string_view input) {
  using namespace formats;
  static const int memory = memfd_create("input", 0);
  expect(ftruncate(memory, 0) == 0 &&
             pwrite(memory, input.data(), input.size(), 0) == std::ssize(input),
         "the input could not be written");
  const std::string path = join({"/proc/self/fd/", memory});
  const bool mapped = input.size() % 2;
  const Ref<InputFile> file = mapped ? InputFile::open(path, true) : InputFile::borrow(input);
  const std::string shown = mapped ? path : "the data";

  const auto read_entry = [&](const ZipReader& zip, const ZipReader::Entry& entry) {
    expect(zip.find(entry.name) == &entry, "an entry is not found by its name");
    const Ref<Storage> storage = zip.storage(entry);
    expect(zip.read(entry) == std::string_view(storage->data, storage->bytes),
           "an entry's text differs from its storage");
  };
  const auto read_archive = [&] {
    const ZipReader zip(file);
    for (const ZipReader::Entry& entry : zip.entries())
      survives([&] { read_entry(zip, entry); }, shown);
    const ArchiveReader archive(file, Device{DeviceType::Meta});
    for (const std::string& module : archive.modules())
      expect(archive.source(module).has_value(), "a listed module has no source");
    PickleClasses plain;
    for (const char* name : {"constants", "data"}) archive.unpickle(name, plain);
  };
  const auto read_parameters = [&] {
    for (const auto& [name, tensor] : load_parameters(path, {})) touch(tensor);
  };
  survives(read_archive, shown);
  survives(read_parameters, path);
}
