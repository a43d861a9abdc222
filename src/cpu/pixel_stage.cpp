#include "cpu/pixel_stage.h"

#include "core/parallel.h"
#include "cpu/gemm_matrix.h"

namespace opsmith::conv {
namespace {

// From the first element that `positions` read to the last.
int64_t extent(const Slide& slide, int64_t positions) {
  return (positions - 1) * slide.stride + (slide.taps - 1) * slide.spacing + 1;
}

}  // namespace

const PixelLoops& loops() {
  static const PixelLoops chosen = OPSMITH_PICK(pixel_loops)();
  return chosen;
}

int64_t pixel_pitch(int64_t channels) {
  const int64_t pitch = round_up(channels, loops().lanes);
  return pitch % 64 ? pitch : pitch + 16;
}

Image::Image(const Tensor& tensor)
    : data(tensor.data<float>()),
      image_stride(tensor.stride(0)),
      channel_stride(tensor.size(1) > 1 ? tensor.stride(1) : 1) {
  for (int64_t d = 2; d < tensor.dim(); ++d) strides[d + 3 - tensor.dim()] = tensor.stride(d);
  // Without a width to speak of, the next dim takes its place, so that rows join into one run.
  for (int64_t d = tensor.dim() - 1; d > 2 && tensor.size(d) == 1; --d)
    strides[2] = tensor.stride(d - 1);
}

void for_each_run(const Slides& s, const Block& block, const Image& target, int64_t channel,
                  FunctionRef<void(int64_t, const MatrixRef<float>&, int64_t)> visit) {
  const Box& box = block.box;
  int64_t step[3], origin = 0, row = 0;
  for (int d = 0; d < 3; ++d) {
    step[d] = s[d].target_step * target.strides[d];
    origin += s[d].target_first * target.strides[d] + box.start[d] * step[d];
  }
  const int64_t joined = step[1] == box.size[2] * step[2] ? box.size[1] : 1;
  for (int64_t i = 0; i < block.images; ++i) {
    float* first = target.at(block.image + i, channel) + origin;
    for (int64_t z = 0; z < box.size[0]; ++z)
      for (int64_t y = 0; y < box.size[1]; y += joined, row += joined * box.size[2])
        visit(row, {first + z * step[0] + y * step[1], step[2], target.channel_stride},
              joined * box.size[2]);
  }
}

void transpose_images(const Image& source, const Image& target, int64_t images, int64_t channels,
                      int64_t pixels) {
  // Whole cache lines of each pixel, and long runs of a few planes.
  constexpr int64_t kChannels = 16, kPixels = 512;
  const int64_t runs = ceil_div(pixels, kPixels);
  const int64_t grain = grain_for(channels * std::min(pixels, kPixels));
  parallel_for(images * runs, grain, [&](int64_t begin, int64_t end) {
    for (int64_t item = begin; item < end; ++item) {
      const int64_t first = item % runs * kPixels, count = std::min(kPixels, pixels - first);
      for (int64_t c = 0; c < channels; c += kChannels) {
        const int64_t width = std::min(kChannels, channels - c);
        const MatrixRef<const float> from{source.at(item / runs, c) + first * source.strides[2],
                                          source.strides[2], source.channel_stride};
        const MatrixRef<float> to{target.at(item / runs, c) + first * target.strides[2],
                                  target.strides[2], target.channel_stride};
        target.channel_stride == 1 ? loops().copy(from, count, width, to)
                                   : loops().copy(transposed(from), width, count, transposed(to));
      }
    }
  });
}

Stage::Layout::Layout(const Slides& slides, const Image& source, int64_t channels,
                      const Block& largest, Order order) {
  const bool vectors = order == kVectors;
  planar = order == kPlanes;
  bool in_place = planar
                      ? source.strides[2] == 1
                      : source.channel_stride == 1 && (!vectors || channels % loops().lanes == 0);
  for (const Slide& s : slides)
    in_place &= s.first >= 0 && s.first + extent(s, s.positions) <= s.source;
  if (in_place) {
    image_stride = source.image_stride, channel_stride = source.channel_stride;
    for (int d = 0; d < 3; ++d) {
      stride[d] = slides[d].stride * source.strides[d];
      spacing[d] = slides[d].spacing * source.strides[d];
    }
    return;
  }
  size = planar ? 1 : vectors || channels >= 64 ? pixel_pitch(channels) : channels;
  for (int d = 2; d >= 0; --d) {
    const Slide& s = slides[d];
    const int64_t run = largest.box.size[d];
    const int64_t plain = extent(s, run), spread = checked_mul(s.taps, run);
    step[d] = size;
    by_tap[d] = spread < plain;
    stride[d] = size * (by_tap[d] ? 1 : s.stride);
    spacing[d] = size * (by_tap[d] ? run : s.spacing);
    size = checked_mul(size, std::min(plain, spread));
  }
  channel_stride = planar ? size : 1;
  image_stride = planar ? checked_mul(size, channels) : size;
  size = checked_mul(image_stride, largest.images);
}

Stage::Stage(const Slides& slides, const Image& source, int64_t channels, const Block& largest,
             Order order)
    : slides_(slides),
      source_(source),
      layout_(slides, source, channels, largest, order),
      buffer_(layout_.size),
      positions_(largest.columns()) {
  // Spare lanes must be finite, and not subnormal.
  if (order == kVectors && channels % loops().lanes)
    std::fill_n(buffer_.data(), layout_.size, 0.0f);
}

int64_t Stage::tap(int64_t index) const {
  int64_t offset = 0;
  for (int d = 2; d >= 0; index /= slides_[d--].taps)
    offset += index % slides_[d].taps * layout_.spacing[d];
  return offset;
}

// A null `row` is padding.
void Stage::copy_row(const float* row, int64_t x, int64_t positions, int64_t channels,
                     float* to) const {
  const Slide& s = slides_[2];
  const int64_t step = layout_.step[2];
  const bool by_tap = layout_.by_tap[2];
  const Slide walk = by_tap ? s : Slide{.source = s.source, .first = s.element(0, x)};
  const int64_t start = by_tap ? x : 0, count = by_tap ? positions : extent(s, positions);
  for (int64_t t = 0; t < walk.taps; ++t, to += layout_.spacing[2]) {
    const auto [begin, end] = row ? walk.inside(t, start, count) : Slide::Range{};
    if (!layout_.planar) {
      std::fill(to, to + begin * step, 0.0f);
      std::fill(to + end * step, to + count * step, 0.0f);
    }
    if (begin >= end) continue;
    const float* from = row + walk.element(t, start + begin) * source_.strides[2];
    const int64_t along = walk.stride * source_.strides[2], across = source_.channel_stride;
    float* first = to + begin * step;
    if (layout_.planar) {
      loops().copy({from, across, along}, channels, end - begin,
                   {first, layout_.channel_stride, 1});
    } else if (along == channels && step == channels && across == 1) {
      std::copy_n(from, (end - begin) * channels, first);
    } else {
      loops().copy({from, along, across}, end - begin, channels, {first, step, 1});
    }
  }
}

float* Stage::load(const Block& block, int64_t channel, int64_t count) {
  const Box& box = block.box;
  const std::array sizes{block.images, box.size[0], box.size[1], box.size[2]};
  if (std::exchange(listed_, sizes) != sizes) {
    int64_t* next = positions_.data();
    for (int64_t i = 0; i < block.images; ++i)
      for (int64_t z = 0; z < box.size[0]; ++z)
        for (int64_t y = 0; y < box.size[1]; ++y)
          for (int64_t x = 0; x < box.size[2]; ++x)
            *next++ = i * layout_.image_stride + z * stride(0) + y * stride(1) + x * stride(2);
  }
  if (!layout_.size) {
    float* first = source_.at(block.image, channel);
    for (int d = 0; d < 3; ++d) first += slides_[d].element(0, box.start[d]) * source_.strides[d];
    return first;
  }
  // The padding of planes comes in pieces too small to clear one by one.
  if (layout_.planar) std::fill_n(buffer_.data(), block.images * layout_.image_stride, 0.0f);
  // Calls visit(offset in the copy, element of the source or -1) along a dim.
  const auto along = [&](int d, const auto& visit) {
    const Slide& s = slides_[d];
    const bool by_tap = layout_.by_tap[d];
    const int64_t length = by_tap ? box.size[d] : extent(s, box.size[d]);
    for (int64_t t = 0; t < (by_tap ? s.taps : 1); ++t) {
      for (int64_t i = 0; i < length; ++i) {
        const int64_t element = s.element(t, box.start[d]) + i * (by_tap ? s.stride : 1);
        visit(t * spacing(d) + i * layout_.step[d], element < s.source ? element : -1);
      }
    }
  };
  for (int64_t i = 0; i < block.images; ++i) {
    const float* image = source_.at(block.image + i, channel);
    along(0, [&](int64_t plane, int64_t z) {
      along(1, [&](int64_t row, int64_t y) {
        copy_row(z < 0 || y < 0 ? nullptr : image + z * source_.strides[0] + y * source_.strides[1],
                 box.start[2], box.size[2], count,
                 &buffer_[i * layout_.image_stride + plane + row]);
      });
    });
  }
  return buffer_.data();
}

}  // namespace opsmith::conv
