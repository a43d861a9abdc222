// The weight's gradient, on the tiles of the forward pass with their roles changed: rows are the
// elements of a filter, steps are positions, and the panel is a block of the result's gradient.
#include <atomic>

#include "core/parallel.h"
#include "cpu/pixel_convolution.h"

namespace opsmith::conv {
namespace {

// One thread's work on a block: it adds to the sums of the channels [first, last) of a group.
// A panel's sums are [in, taps, width], or for Winograd's method [points, in, width].
class Summer {
 public:
  Summer(const Layer& layer, const Image& source, const Image& grad, const Block& largest)
      : layer_(layer),
        grad_(grad),
        tiled_(layer.tiled()),
        grad_tiles_(tiles_of_result(layer, tiled_)),
        stage_(tiled_, source, layer.depthwise ? layer.out : layer.in, largest,
               order_for(layer, source)),
        pitch_(pixel_pitch(layer.in)),
        image_step_(round_up(largest.columns() * pitch_, 16) | 16),
        panel_step_(largest.columns() * loops().panel + 16),
        images_(layer.tile ? layer.points() * image_step_ : 0),
        panels_((layer.tile ? layer.points() : 1) * panel_step_),
        rows_(layer.depth()),
        steps_(largest.columns()) {
    if (layer.tile) {
      grad_stage_.emplace(grad_tiles_, grad, layer.out, largest, Stage::kVectors);
      for (int64_t i = 0; i < layer.in; ++i) rows_[i] = i;
      for (int64_t i = 0; i < largest.columns(); ++i) steps_[i] = i * pitch_;
    } else {
      std::fill_n(panels_.data(), panel_step_, 0);
      for (int64_t t = 0; t < layer.taps(); ++t)
        for (int64_t i = 0, tap = stage_.tap(t); i < layer.in; ++i)
          rows_[i * layer.taps() + t] = tap + i * stage_.channel_stride();
    }
  }

  void direct(const Block& block, int64_t group, int64_t first, int64_t last, float* sums,
              bool adds) {
    const float* a = layer_.depthwise ? stage_.load(block, first, last - first)
                                      : stage_.load(block, group * layer_.in, layer_.in);
    for (int64_t o = first; o < last; o += loops().panel) {
      const int64_t width = layer_.width(o);
      for_each_run(layer_.slides, block, grad_, group * layer_.out + o,
                   [&](int64_t row, const MatrixRef<float>& pixels, int64_t count) {
                     loops().copy({pixels.data, pixels.row_stride, pixels.column_stride}, count,
                                  std::min(width, last - o), {&panels_[row * width], width, 1});
                   });
      float* c = sums + o * layer_.depth();
      // In a channels-last gradient the next block follows this one, and each panel fetches a
      // share.
      const float* ahead = nullptr;
      if (grad_.channel_stride == 1 && layer_.groups == 1)
        ahead = grad_.at(block.image, 0) + (block.offset + block.columns()) * layer_.out +
                o * block.columns();
      loops().multiply({a + (layer_.depthwise ? o - first : 0),
                        rows_.data(),
                        stage_.positions(),
                        layer_.depth(),
                        block.columns(),
                        panels_.data(),
                        width,
                        c,
                        width,
                        layer_.depthwise,
                        nullptr,
                        ahead,
                        {adds ? c : nullptr}});
    }
  }

  void winograd(const Block& block, int64_t group, int64_t first, int64_t last, float* sums,
                bool adds) {
    const int64_t in = layer_.in, count = block.columns(), wide = block.box.size[2];
    const auto apply = [&](Transform rule, const Stage& stage, float* staged, int64_t width,
                           float* to, int64_t point_step, int64_t pitch) {
      for (int64_t i = 0; i < count; i += wide)
        rule({staged + stage.positions()[i], stage.spacing(1), stage.spacing(2), stage.stride(2)},
             {to + i * pitch, 4 * point_step, point_step, pitch}, wide, width, nullptr);
    };
    apply(loops().winograd.image, stage_, stage_.load(block, group * in, in),
          round_up(in, loops().lanes), images_.data(), image_step_, pitch_);
    float* grads = grad_stage_->load(block, group * layer_.out + first, last - first);
    for (int64_t o = first; o < last; o += loops().panel) {
      const int64_t width = layer_.width(o);
      apply(loops().result_gradient, *grad_stage_, grads + o - first, width, panels_.data(),
            panel_step_, width);
      for (int64_t point = 0; point < layer_.points(); ++point) {
        float* c = sums + o * layer_.depth() + point * in * width;
        loops().multiply({&images_[point * image_step_],
                          rows_.data(),
                          steps_.data(),
                          in,
                          count,
                          &panels_[point * panel_step_],
                          width,
                          c,
                          width,
                          false,
                          nullptr,
                          nullptr,
                          {adds ? c : nullptr}});
      }
    }
  }

 private:
  // The steps run along the pixels, and wide pixels would put each in a cache line of its own.
  static Stage::Order order_for(const Layer& layer, const Image& source) {
    if (layer.depthwise || layer.tile) return Stage::kVectors;
    return source.channel_stride != 1 || layer.in >= 128 ? Stage::kPlanes : Stage::kPixels;
  }
  static Slides tiles_of_result(const Layer& layer, const Slides& tiled) {
    Slides tiles;
    for (int d = 1; d < 3; ++d) tiles[d] = {layer.slides[d].positions, tiled[d].positions, 2, 2};
    return tiles;
  }

  const Layer& layer_;
  const Image& grad_;
  Slides tiled_, grad_tiles_;
  Stage stage_;
  std::optional<Stage> grad_stage_;
  int64_t pitch_, image_step_, panel_step_;
  Scratch<float> images_, panels_;
  Scratch<int64_t> rows_, steps_;
};

}  // namespace

bool weight_gradient_pixels(const Layer& layer, const Image& source, const Image& grad,
                            float* weight) {
  const int64_t panel = loops().panel, panels = layer.panels(), depth = layer.depth();
  const Blocks blocks(layer.tiled(), layer.batch, layer.tile ? 64 : 256);
  const int64_t size = packed_size(layer), slices = count_slices(layer, blocks.count(), size);
  const Scratch<float> sums(slices * size);
  const int64_t items = slices * layer.groups * panels;
  parallel_for(items, layer.grain(items), [&](int64_t begin, int64_t end) {
    Summer summer(layer, source, grad, blocks[0]);
    for (int64_t item = begin / panels; item * panels < end; ++item) {
      const int64_t slice = item / layer.groups, start = blocks.count() * slice / slices;
      const int64_t first = std::max<int64_t>(0, begin - item * panels) * panel;
      const int64_t last = std::min(layer.out, (end - item * panels) * panel);
      for (int64_t b = start; b < blocks.count() * (slice + 1) / slices; ++b)
        (summer.*(layer.tile ? &Summer::winograd : &Summer::direct))(
            blocks[b], item % layer.groups, first, last, &sums[item * (size / layer.groups)],
            b > start);
    }
  });

  std::atomic<bool> finite = true;
  const int64_t filter = layer.in * layer.taps(), grain = grain_for(depth * panel * slices);
  parallel_for(layer.groups * panels, grain, [&](int64_t begin, int64_t end) {
    const Scratch<float> turned(layer.tile ? filter * panel : 0);
    for (int64_t item = begin; item < end; ++item) {
      const int64_t group = item / panels, o = item % panels * panel, width = layer.width(o);
      float* total = &sums[group * (size / layer.groups) + o * depth];
      for (int64_t slice = 1; slice < slices; ++slice)
        loops().finish({total + slice * size, 0, 1}, 1, depth * width, {total}, {total, 0, 1});
      if (layer.tile && !loops().filter_gradient(
                            {total, 4 * layer.in * width, layer.in * width, width},
                            {turned.data(), 3 * width, width, 9 * width}, layer.in, width, nullptr))
        finite = false;
      loops().copy({layer.tile ? turned.data() : total, 1, width}, std::min(width, layer.out - o),
                   filter, {weight + (group * layer.out + o) * filter, filter, 1});
    }
  });
  return finite;
}

}  // namespace opsmith::conv
