// The input is a BMP or a TGA. Its pixels must come back the same from both of our encoders.
#include <cstring>

#include "formats/image_codecs.h"
#include "harness.h"

void opsmith::fuzz::parse(std::string_view input) {
  using namespace formats;
  if (input.starts_with("\x89PNG") || input.starts_with("\xff\xd8")) return;  // Not our decoders.
  Tensor image;
  if (!survives([&] { image = load_image(*InputFile::borrow(input)); }, "the data")) return;
  touch(image);
  if (image.numel() > 4096) return;
  for (const std::string& bytes : {encode_bmp(image), encode_tga(image)}) {
    Tensor again;
    expect(survives([&] { again = load_image(*InputFile::borrow(bytes)); }) &&
               again.sizes() == image.sizes() &&
               std::memcmp(again.bytes(), image.bytes(), image.numel()) == 0,
           "an image changed when it was saved and loaded");
  }
}
