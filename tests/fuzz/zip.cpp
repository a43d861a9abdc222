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

  survives([&] {
    const ZipReader zip(input.size() % 2 ? InputFile::open(path, true) : InputFile::borrow(input));
    for (const ZipReader::Entry& entry : zip.entries())
      survives([&] {
        expect(zip.find(entry.name) == &entry, "an entry is not found by its name");
        const Ref<Storage> storage = zip.storage(entry);
        expect(zip.read(entry) == std::string_view(storage->data, storage->bytes),
               "an entry's text differs from its storage");
      });
    const ArchiveReader archive(InputFile::borrow(input), Device{DeviceType::Meta});
    for (const std::string& module : archive.modules())
      expect(archive.source(module).has_value(), "a listed module has no source");
    PickleClasses plain;
    for (const char* name : {"constants", "data"}) archive.unpickle(name, plain);
  });
  for (const auto& [name, tensor] : load_parameters(path, {})) touch(tensor);
}
