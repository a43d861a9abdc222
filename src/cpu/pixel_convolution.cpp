#include "cpu/pixel_convolution.h"

#include <atomic>

#include "core/parallel.h"

namespace opsmith::conv {
namespace {

// The floats that a block should read and write, to stay in a small L2 beside a panel.
constexpr int64_t kBlockFloats = 32 * 1024;
// Winograd's products are transformed back this many channels at a time.
int64_t chunk_size() { return std::max<int64_t>(loops().panel, 32); }

// Blocks of about `wanted` positions, or smaller ones where threads would otherwise be idle.
Blocks blocks_for(const Slides& slides, int64_t batch, int64_t wanted, int64_t items_per_block) {
  const int64_t blocks = ceil_div(num_threads(), items_per_block);
  const int64_t share = ceil_div(batch * slides.total(&Slide::positions), blocks);
  return {slides, batch, std::min(wanted, std::max<int64_t>(share, 12))};
}

// Takes blocks of sums through the epilogue to their places.
class Sink {
 public:
  Sink(const Layer& layer, const Epilogue& epilogue, const Image& target)
      : layer_(layer),
        epilogue_(epilogue),
        target_(target),
        room_(round_up(layer.out, loops().lanes)),
        bias_(epilogue.bias ? layer.groups * room_ : 0) {
    for (int64_t group = 0; epilogue.bias && group < layer.groups; ++group)
      std::fill(std::copy_n(epilogue.bias + group * layer.out, layer.out, &bias_[group * room_]),
                &bias_[(group + 1) * room_], 0);
  }

  // Readable in whole vectors.
  const float* bias(int64_t group, int64_t channel) const {
    return epilogue_.bias ? &bias_[group * room_ + channel] : nullptr;
  }
  Finish finish(const float* place) const {
    return {epilogue_.residual ? epilogue_.residual + (place - target_.data) : nullptr,
            epilogue_.activation == kClamp, epilogue_.low, epilogue_.high};
  }
  // The activations that `finish` leaves undone.
  void activate(const MatrixRef<float>& pixels, int64_t count, int64_t channels) const {
    if (epilogue_.activation > kClamp)
      loops().activate(pixels.data, count, channels, pixels.row_stride, epilogue_.activation,
                       epilogue_.low, epilogue_.high);
  }
  void deliver(const Block& block, const float* sums, int64_t pitch, int64_t channel,
               int64_t channels) const {
    for_each_run(layer_.slides, block, target_, channel,
                 [&](int64_t row, const MatrixRef<float>& pixels, int64_t count) {
                   const float* from = sums + row * pitch;
                   if (pixels.column_stride != 1)
                     return loops().copy({from, 1, pitch}, channels, count,
                                         {pixels.data, pixels.column_stride, pixels.row_stride});
                   loops().finish({from, pitch, 1}, count, channels, finish(pixels.data), pixels);
                   activate(pixels, count, channels);
                 });
  }

 private:
  const Layer& layer_;
  const Epilogue& epilogue_;
  const Image& target_;
  int64_t room_;
  Scratch<float> bias_;
};

const float* panel_of(const Layer& layer, const Packed& filters, int64_t group, int64_t channel,
                      int64_t row = 0) {
  return filters.data + (group * round_up(layer.out, kPackedChannels) + channel) * filters.depth +
         (filters.first + row) * layer.width(channel);
}

void direct(const Layer& layer, const Image& source, const Packed& filters, const Sink& sink,
            const Image& target) {
  const int64_t panel = loops().panel, panels = layer.panels(), depth = layer.depth();
  const int64_t channels = layer.depthwise ? layer.out : layer.in, all = layer.groups * layer.out;
  int64_t read = channels;
  for (const Slide& s : layer.slides) read *= std::min(s.stride, s.taps);
  // Each pass over large filters should serve many positions. A depthwise block gains nothing by
  // being small, and would be mostly halo.
  const int64_t wanted =
      layer.depthwise ? 2 * kBlockFloats / read : kBlockFloats / (read + layer.out);
  const Blocks blocks =
      blocks_for(layer.slides, layer.batch,
                 std::clamp<int64_t>(wanted, depth * layer.out > kBlockFloats ? 120 : 60, 1024),
                 layer.groups * panels);
  // A few planes are cheaper to leave as planes.
  const Stage::Order order = layer.depthwise                              ? Stage::kVectors
                             : channels < 8 && source.channel_stride != 1 ? Stage::kPlanes
                                                                          : Stage::kPixels;
  const bool dense = layer.positions() == layer.target_plane();
  const int64_t items = blocks.count() * layer.groups * panels;
  parallel_for(items, layer.grain(items), [&](int64_t begin, int64_t end) {
    Stage stage(layer.slides, source, channels, blocks[0], order);
    const Scratch<int64_t> steps(depth);
    for (int64_t t = 0; t < layer.taps(); ++t)
      for (int64_t i = 0, tap = stage.tap(t); i < layer.in; ++i)
        steps[t * layer.in + i] = tap + i * stage.channel_stride();
    const Scratch<float> sums(blocks[0].columns() * panel);
    for (int64_t item = begin / panels; item * panels < end; ++item) {
      const Block block = blocks[item / layer.groups];
      const int64_t group = item % layer.groups, count = block.columns();
      const int64_t first = std::max<int64_t>(0, begin - item * panels) * panel;
      const int64_t last = std::min(layer.out, (end - item * panels) * panel);
      const float* a = layer.depthwise ? stage.load(block, first, last - first)
                                       : stage.load(block, group * channels, channels);
      const auto multiply = [&](int64_t o, int64_t row, int64_t rows, float* c, int64_t c_stride,
                                const Finish& finish) {
        loops().multiply({a + (layer.depthwise ? o - first : 0), stage.positions() + row,
                          steps.data(), rows, depth, panel_of(layer, filters, group, o),
                          layer.width(o), c, c_stride, layer.depthwise, sink.bias(group, o),
                          panel_of(layer, filters, group, o + panel < last ? o + panel : 0),
                          finish});
      };
      // Panels of whole vectors go straight to a channels-last target.
      const int64_t ragged = last % loops().lanes ? (last - 1) / panel * panel : last;
      const auto write = [&](int64_t row, const MatrixRef<float>& pixels, int64_t rows) {
        for (int64_t o = first; o < ragged; o += panel) {
          multiply(o, row, rows, pixels.data + o, pixels.row_stride, sink.finish(pixels.data + o));
          sink.activate({pixels.data + o, pixels.row_stride, 1}, rows, layer.width(o));
        }
      };
      // Run by run, large filters would be read too often.
      const bool straight = target.channel_stride == 1 && (dense || layer.depthwise);
      if (straight && dense) {
        write(0, {target.at(block.image, group * layer.out) + block.offset * all, all, 1}, count);
      } else if (straight) {
        for_each_run(layer.slides, block, target, 0, write);
      }
      for (int64_t o = straight ? ragged : first; o < last; o += panel) {
        const int64_t width = layer.width(o);
        multiply(o, 0, count, sums.data(), width, {});
        sink.deliver(block, sums.data(), width, group * layer.out + o, std::min(width, last - o));
      }
    }
  });
}

// Small blocks stay in L2. Filters too large for L3 need more tiles to pay for each pass.
int64_t tiles_per_block(const Layer& layer) {
  const int64_t fitting = 2 * kBlockFloats / (layer.points() * (layer.in + chunk_size()));
  return std::clamp<int64_t>(fitting, layer.depth() * layer.out > (4 << 20) ? 64 : 32, 96);
}

bool winograd(const Layer& layer, const Image& source, const Packed& filters, const Sink& sink) {
  const Winograd& rules = loops().winograd;
  const Slides tiled = layer.tiled();
  const int64_t tile = layer.tile, side = tile + 2, panel = loops().panel, in = layer.in;
  const int64_t chunk = chunk_size(), chunks = ceil_div(layer.out, chunk), pitch = pixel_pitch(in);
  const Blocks blocks =
      blocks_for(tiled, layer.batch, tiles_per_block(layer), layer.groups * chunks);
  const int64_t most = blocks[0].columns(), items = blocks.count() * layer.groups * chunks;
  // From one point's matrix to the next, in an odd number of cache lines.
  const int64_t image_step = round_up(most * pitch, 16) | 16, product_step = most * chunk + 16;
  std::atomic<bool> finite = true;
  parallel_for(items, layer.grain(items), [&](int64_t begin, int64_t end) {
    Stage stage(tiled, source, in, blocks[0], Stage::kVectors);
    const Scratch<float> images(layer.points() * image_step);
    const Scratch<float> products(layer.points() * product_step), sums(most * tile * tile * chunk);
    const Scratch<int64_t> rows(most), steps(in);
    for (int64_t i = 0; i < most; ++i) rows[i] = i * pitch;
    for (int64_t i = 0; i < in; ++i) steps[i] = i;
    for (int64_t item = begin / chunks; item * chunks < end; ++item) {
      const Block block = blocks[item / layer.groups];
      const int64_t group = item % layer.groups, count = block.columns();
      const int64_t high = block.box.size[1], wide = block.box.size[2];
      float* staged = stage.load(block, group * in, in);
      for (int64_t i = 0; i < count; i += wide)
        rules.image(
            {staged + stage.positions()[i], stage.spacing(1), stage.spacing(2), stage.stride(2)},
            {&images[i * pitch], side * image_step, image_step, pitch}, wide,
            round_up(in, loops().lanes), nullptr);
      Block pixels = block;
      for (int d = 1; d < 3; ++d) {
        pixels.box.start[d] *= tile;
        pixels.box.size[d] =
            std::min(block.box.size[d] * tile, layer.slides[d].positions - pixels.box.start[d]);
      }
      const int64_t last = std::min(layer.out, (end - item * chunks) * chunk);
      for (int64_t first = std::max<int64_t>(0, begin - item * chunks) * chunk; first < last;
           first += chunk) {
        const int64_t channels = std::min(chunk, last - first), stop = first + channels;
        for (int64_t point = 0; point < layer.points(); ++point) {
          for (int64_t o = first; o < stop; o += panel) {
            const float* ahead = o + panel < stop
                                     ? panel_of(layer, filters, group, o + panel, point * in)
                                 : point + 1 < layer.points()
                                     ? panel_of(layer, filters, group, first, (point + 1) * in)
                                     : panel_of(layer, filters, group, stop < last ? stop : 0);
            loops().multiply({&images[point * image_step], rows.data(), steps.data(), count, in,
                              panel_of(layer, filters, group, o, point * in), layer.width(o),
                              &products[point * product_step + o - first], chunk, false, nullptr,
                              ahead});
          }
        }
        // The sums lie as densely as the pixels. What a tile has beyond an edge lands where a later
        // write replaces it, as rows of tiles go downwards and each goes from right to left.
        const int64_t width = round_up(channels, loops().lanes), row = pixels.box.size[2] * width;
        for (int64_t i = 0; i < count / wide; ++i) {
          const int64_t y = i / high * pixels.box.size[1] + i % high * tile, x = wide - 1;
          if (!rules.result(
                  {&products[(i * wide + x) * chunk], side * product_step, product_step, -chunk},
                  {&sums[y * row + x * tile * width], row, width, -tile * width}, wide, width,
                  sink.bias(group, first)))
            finite = false;
        }
        sink.deliver(pixels, sums.data(), width, group * layer.out + first, channels);
      }
    }
  });
  return finite;
}

}  // namespace

Layer::Layer(const Problem& problem, int64_t tile)
    : Problem(problem), depthwise(is_depthwise(groups, in, out)), tile(tile) {
  if (depthwise) out = std::exchange(groups, 1);
}

Slides Layer::tiled() const {
  Slides tiles = slides;
  for (int d = 1; tile && d < 3; ++d) {
    tiles[d].positions = ceil_div(slides[d].positions, tile);
    tiles[d].stride = tile, tiles[d].taps = tile + 2;
  }
  return tiles;
}

Filters filters_of(const Tensor& weight, int64_t groups) {
  const int64_t in = weight.size(1), filter = weight.numel() / weight.size(0);
  const bool by_channel = weight.is_contiguous();
  return {weight.data<float>(), weight.numel() / groups, filter, by_channel ? filter / in : 1,
          by_channel ? 1 : in};
}

int64_t packed_size(const Layer& layer) {
  return layer.groups * round_up(layer.out, kPackedChannels) * layer.depth();
}

void pack_filters(const Layer& layer, const Filters& filters, const int64_t* order, float* packed) {
  const int64_t taps = layer.taps(), in = layer.in, panels = layer.panels();
  const int64_t across = layer.depthwise ? filters.group_stride : filters.out_stride;
  const int64_t band = std::clamp<int64_t>(288 / taps, 1, in), panel = loops().panel;
  const int64_t bands = ceil_div(in, band);
  // The weight is read in its own order. An adjoint's bands are runs of memory, of which each panel
  // takes small pieces, so the next band is fetched meanwhile.
  const bool by_band = filters.in_stride > across;
  const int64_t grain = grain_for(band * layer.points() * panel);
  parallel_for(layer.groups * panels * bands, grain, [&](int64_t begin, int64_t end) {
    // A band of a panel's channels in the filters' own order: [in, taps, width].
    const Scratch<float> turned(band * taps * panel);
    for (int64_t item = begin; item < end; ++item) {
      const int64_t group = item / (panels * bands), rest = item % (panels * bands);
      const int64_t o = (by_band ? rest % panels : rest / bands) * panel;
      const int64_t first = (by_band ? rest / panels : rest % bands) * band;
      const int64_t count = std::min(band, in - first);
      const int64_t width = layer.width(o), columns = std::min(width, layer.out - o);
      if (columns < width) std::fill_n(turned.data(), count * taps * width, 0.0f);
      const float* start = filters.data + group * filters.group_stride + first * filters.in_stride;
      if (by_band && first + band < in)
        for (int64_t i = o * band * taps; i < (o + columns) * band * taps; i += 16)
          __builtin_prefetch(start + band * filters.in_stride + i, 0, 2);
      const float* from = start + o * across;
      if (filters.in_stride == taps * filters.tap_stride) {
        loops().copy({from, filters.tap_stride, across}, count * taps, columns,
                     {turned.data(), width, 1});
      } else if (taps == 1 || filters.in_stride == 1) {
        for (int64_t t = 0; t < taps; ++t)
          loops().copy({from + t * filters.tap_stride, filters.in_stride, across}, count, columns,
                       {&turned[t * width], taps * width, 1});
      } else {
        for (int64_t i = 0; i < count; ++i)
          loops().copy({from + i * filters.in_stride, filters.tap_stride, across}, taps, columns,
                       {&turned[i * taps * width], width, 1});
      }
      float* to = packed + (panel_of(layer, {packed, layer.depth()}, group, o, first) - packed);
      if (layer.tile) {
        // The only other order of an unstrided kernel is its adjoint's, which is the reverse.
        const int64_t step = order ? -width : width;
        loops().winograd.filter({&turned[order ? 8 * width : 0], 3 * step, step, taps * width},
                                {to, (layer.tile + 2) * in * width, in * width, width}, count,
                                width, nullptr);
      } else {
        for (int64_t t = 0; t < taps; ++t)
          if (const int64_t tap = order ? order[t] : t; tap >= 0)
            loops().copy({&turned[tap * width], taps * width, 1}, count, width,
                         {to + t * in * width, width, 1});
      }
    }
  });
}

void untransform_filters(const Layer& layer, const float* packed, float* plain) {
  // Along each dim, the taps are the first point, the difference of the middle two, and the last.
  const auto tap = [](int i, auto point) {
    return i == 1 ? point(1) - point(2) : point(i ? 3 : 0);
  };
  for (int64_t group = 0; group < layer.groups; ++group) {
    for (int64_t o = 0; o < layer.out; o += loops().panel) {
      const int64_t size = layer.in * layer.width(o);
      const float* from = panel_of(layer, {packed, layer.depth()}, group, o);
      float* to = plain + (panel_of(layer, {plain, 9 * layer.in}, group, o) - plain);
      for (int64_t n = 0; n < 9 * size; ++n)
        to[n] = tap(n / size / 3, [&](int y) {
          return tap(n / size % 3, [&](int x) { return from[(4 * y + x) * size + n % size]; });
        });
    }
  }
}

bool fills_vectors(const Problem& p) {
  return 2 * (is_depthwise(p.groups, p.in, p.out) ? p.groups : p.out) >= loops().lanes;
}

bool allows_winograd(const Problem& p) {
  const auto suits = [](const Slide& s) { return s.taps == 3 && s.stride == 1 && s.spacing == 1; };
  const Slide& depth = p.slides[0];
  return depth.taps == 1 && depth.positions == 1 && suits(p.slides[1]) && suits(p.slides[2]) &&
         !is_depthwise(p.groups, p.in, p.out);
}

int64_t best_tile(const Problem& p, bool packs) {
  if (!allows_winograd(p)) return kDirect;
  // In multiply-adds, per group. These are what it costs to take a point of a channel through a
  // transform, and to get an element of the filters from memory or to pack it.
  constexpr double kTransform = 10, kFetch = 10, kPack = 20;
  const auto cost = [&](int64_t tile) {
    const Layer layer(p, tile);
    const double tiles = 1.0 * p.batch * layer.tiled().total(&Slide::positions);
    const double transforms = tile ? kTransform * (round_up(p.in, loops().lanes) + p.out) : 0;
    const double filters = 1.0 * p.in * p.out;
    return layer.points() * (std::max(tiles, kFetch) * filters + tiles * transforms +
                             filters * (packs ? kPack : kFetch / 2));
  };
  return cost(kWinograd) < 0.95 * cost(kDirect) ? kWinograd : kDirect;
}

bool convolve_pixels(const Layer& layer, const Image& source, const Packed& filters,
                     const Epilogue& epilogue, const Image& target) {
  const Sink sink(layer, epilogue, target);
  if (layer.tile) return winograd(layer, source, filters, sink);
  direct(layer, source, filters, sink, target);
  return true;
}

}  // namespace opsmith::conv
