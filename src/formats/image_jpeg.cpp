// JPEG, through libjpeg.
#include <cstdio>  // jpeglib.h needs it first.

#include "formats/image_codecs.h"

// A cross-compiler also finds the host's jpeglib.h, but jconfig.h only for its own target.
#if __has_include(<jpeglib.h>) && __has_include(<jconfig.h>)
#include <jpeglib.h>
// It needs jpeglib.h first.
#include <jerror.h>

namespace opsmith::formats {
namespace {

constexpr int kQuality = 90;
// Encoders write about ten. Each is a pass over the whole image, for as little as a few bytes.
constexpr int kMostScans = 500;
// Huffman coding spends a bit or more on a block of 64 samples, each of up to 4 pixels.
constexpr int64_t kMostPixelsPerByte = 8 * 64 * 4;

struct Libjpeg : CodecLibrary {
  static constexpr int kVersion = JPEG_LIB_VERSION < 70 ? JPEG_LIB_VERSION : JPEG_LIB_VERSION / 10;
  Libjpeg() : CodecLibrary("JPEG", join({"libjpeg.so.", kVersion})) {}

  OPSMITH_IMPORT(jpeg_CreateCompress);
  OPSMITH_IMPORT(jpeg_CreateDecompress);
  OPSMITH_IMPORT(jpeg_destroy);
  OPSMITH_IMPORT(jpeg_finish_compress);
  OPSMITH_IMPORT(jpeg_finish_decompress);
  OPSMITH_IMPORT(jpeg_mem_src);
  OPSMITH_IMPORT(jpeg_read_header);
  OPSMITH_IMPORT(jpeg_read_scanlines);
  OPSMITH_IMPORT(jpeg_set_defaults);
  OPSMITH_IMPORT(jpeg_set_quality);
  OPSMITH_IMPORT(jpeg_start_compress);
  OPSMITH_IMPORT(jpeg_start_decompress);
  OPSMITH_IMPORT(jpeg_std_error);
  OPSMITH_IMPORT(jpeg_write_scanlines);
};

const Libjpeg& libjpeg() {
  static const Libjpeg library;
  return library;
}

struct Errors : jpeg_error_mgr {
  Errors() {
    libjpeg().jpeg_std_error(this);
    error_exit = leave;
    // libjpeg only warns of missing or corrupt data, and makes up the pixels.
    emit_message = [](j_common_ptr state, int level) {
      const int code = state->err->msg_code;
      if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
          code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL)
        leave(state);
    };
  }

  static Errors& of(j_common_ptr state) { return *static_cast<Errors*>(state->err); }

  [[noreturn]] static void leave(j_common_ptr state) {
    state->err->format_message(state, of(state).message);
    std::longjmp(of(state).escape, 1);
  }

  std::jmp_buf escape;
  char message[JMSG_LENGTH_MAX];
};

// libjpeg's state for one image.
template <class State>
struct Codec : State {
  Codec() : State() { this->err = &errors; }
  ~Codec() { libjpeg().jpeg_destroy(reinterpret_cast<j_common_ptr>(static_cast<State*>(this))); }

  Errors errors;
};

void limit_scans(j_common_ptr state) {
  if (reinterpret_cast<j_decompress_ptr>(state)->input_scan_number <= kMostScans) return;
  std::snprintf(Errors::of(state).message, JMSG_LENGTH_MAX, "it has over %d scans", kMostScans);
  std::longjmp(Errors::of(state).escape, 1);
}

// Not jpeg_mem_dest, which loses track of its buffer when encoding fails.
struct Output : jpeg_destination_mgr {
  Output()
      : jpeg_destination_mgr{nullptr, 0, [](j_compress_ptr state) { grow(state); }, grow,
                             [](j_compress_ptr) {}} {}

  static boolean grow(j_compress_ptr state) {
    Output& self = *static_cast<Output*>(state->dest);
    const size_t used = self.bytes.size();
    if (!try_resize(self.bytes, 2 * used + 4096)) ERREXIT1(state, JERR_OUT_OF_MEMORY, 0);
    self.next_output_byte = reinterpret_cast<JOCTET*>(self.bytes.data()) + used;
    self.free_in_buffer = self.bytes.size() - used;
    return TRUE;
  }

  std::string bytes;
};

}  // namespace

Tensor decode_jpeg(const InputFile& file) {
  const Libjpeg& lib = libjpeg();
  std::string bytes = file.read(0, file.size());
  jpeg_progress_mgr progress{limit_scans, 0, 0, 0, 0};
  Codec<jpeg_decompress_struct> codec;
  const auto run = [&](FunctionRef<void()> steps) {
    if (!runs_to_end(codec.errors.escape, steps))
      file.refuse({"is a truncated, damaged or unsupported JPEG: ", codec.errors.message});
  };
  run([&] {
    lib.jpeg_CreateDecompress(&codec, JPEG_LIB_VERSION, sizeof(jpeg_decompress_struct));
    codec.progress = &progress;
    lib.jpeg_mem_src(&codec, reinterpret_cast<uint8_t*>(bytes.data()), bytes.size());
    lib.jpeg_read_header(&codec, TRUE);
  });
  const int64_t width = codec.image_width;
  const Tensor image = claimed_image(file, width, codec.image_height,
                                     codec.arith_code ? INT64_MAX : kMostPixelsPerByte);
  const bool is_cmyk = codec.out_color_space == JCS_CMYK;
  if (!is_cmyk) codec.out_color_space = JCS_RGB;
  std::vector<uint8_t> inks(is_cmyk ? 4 * width : 0);
  run([&] {
    lib.jpeg_start_decompress(&codec);
    for (int64_t y = 0; y < image.size(0); ++y) {
      uint8_t* rgb = image.data<uint8_t>() + y * width * 3;
      JSAMPROW row = is_cmyk ? inks.data() : rgb;
      lib.jpeg_read_scanlines(&codec, &row, 1);
      // Inks are stored inverted, as Photoshop writes them.
      for (size_t i = 0; i < inks.size(); i += 4)
        for (int c = 0; c < 3; ++c) *rgb++ = (inks[i + c] * inks[i + 3] + 127) / 255;
    }
    lib.jpeg_finish_decompress(&codec);
  });
  return image;
}

std::string encode_jpeg(const Tensor& image) {
  const Libjpeg& lib = libjpeg();
  const int64_t width = image.size(1), channels = image.size(2), colours = channels < 3 ? 1 : 3;
  std::vector<uint8_t> opaque(width * colours);
  Output output;
  Codec<jpeg_compress_struct> codec;
  const bool encoded = runs_to_end(codec.errors.escape, [&] {
    lib.jpeg_CreateCompress(&codec, JPEG_LIB_VERSION, sizeof(jpeg_compress_struct));
    codec.dest = &output;
    codec.image_width = width;
    codec.image_height = image.size(0);
    codec.input_components = colours;
    codec.in_color_space = colours == 1 ? JCS_GRAYSCALE : JCS_RGB;
    lib.jpeg_set_defaults(&codec);
    lib.jpeg_set_quality(&codec, kQuality, TRUE);
    lib.jpeg_start_compress(&codec, TRUE);
    for (int64_t y = 0; y < image.size(0); ++y) {
      JSAMPROW row = image.data<uint8_t>() + y * width * channels;
      if (channels > colours) {
        for (int64_t x = 0; x < width; ++x)
          std::copy_n(row + x * channels, colours, &opaque[x * colours]);
        row = opaque.data();
      }
      lib.jpeg_write_scanlines(&codec, &row, 1);
    }
    lib.jpeg_finish_compress(&codec);
  });
  OPSMITH_CHECK(encoded, "cannot encode a JPEG: ", codec.errors.message);
  output.bytes.resize(output.bytes.size() - output.free_in_buffer);
  return std::move(output.bytes);
}

}  // namespace opsmith::formats

#else

namespace opsmith::formats {

Tensor decode_jpeg(const InputFile&) { built_without("JPEG", "libjpeg"); }
std::string encode_jpeg(const Tensor&) { built_without("JPEG", "libjpeg"); }

}  // namespace opsmith::formats

#endif
