// The geometry of a sliding kernel: which elements each tap reads, a box of positions at a time.
#pragma once

#include <array>
#include <vector>

#include "core/array_ref.h"
#include "cpu/patch_loops.h"

namespace opsmith {

// Along one dim, tap t at position i reads element i * stride + first + t * spacing of the source,
// or zero if there is none. The result goes to element target_first + i * target_step.
struct Slide {
  int64_t source = 1, positions = 1, stride = 1;
  int64_t taps = 1, first = 0, spacing = 1;
  int64_t target = 1, target_first = 0, target_step = 1;

  struct Range {
    int64_t begin, end;
  };
  // Of `count` positions from `start`, those at which a tap reads the source, counted from `start`.
  Range inside(int64_t tap, int64_t start, int64_t count) const;
  int64_t element(int64_t tap, int64_t position) const {
    return position * stride + first + tap * spacing;
  }
};

// Depth, height and width. Fewer dims leave the leading ones trivial.
struct Slides : std::array<Slide, 3> {
  Slides() = default;
  Slides(IntList image, IntList positions, IntList kernel, IntList stride, IntList padding,
         IntList dilation);

  int64_t total(int64_t Slide::* field) const {
    return (*this)[0].*field * (*this)[1].*field * (*this)[2].*field;
  }
  // Whether the patches are the source itself.
  bool is_pointwise() const;
};

using Triple = std::array<int64_t, 3>;

struct Box {
  Triple start, size;
  int64_t volume() const { return size[0] * size[1] * size[2]; }
  bool operator==(const Box&) const = default;
};

// Cuts a batch's positions into blocks of at most `most`, each a row-major run: part of a row,
// whole rows, whole planes or several whole images.
class Blocks {
 public:
  struct Block {
    int64_t image, images;
    Box box;
    int64_t offset;  // Of its first position within an image.
    int64_t columns() const { return images * box.volume(); }
  };

  Blocks(const Slides& slides, int64_t batch, int64_t most, bool join_images = true);
  int64_t count() const { return parts_[0] * parts_[1] * parts_[2] * parts_[3]; }
  // No block is larger than the first.
  Block operator[](int64_t index) const;

 private:
  std::array<int64_t, 4> sizes_, lengths_, parts_;
};

// The moves that copy a box of one channel's patches to a matrix with a row per tap. They are
// planned once and replayed for every channel and image.
class GatherPlan {
 public:
  // Rows are `pitch` apart, and a vector of `lanes` may be written past the end of each.
  GatherPlan(const Slides& slides, int64_t pitch, int64_t lanes)
      : slides_(slides), pitch_(pitch), lanes_(lanes) {}
  // Says whether it differs from the last box.
  bool aim(const Box& box);
  Gather moves() const {
    return {moves_.data(), static_cast<int64_t>(moves_.size()), slides_[2].stride};
  }

 private:
  void add_tap(const Triple& tap, int64_t row);

  Slides slides_;
  int64_t pitch_, lanes_;
  Box box_{};
  std::vector<Move> moves_;
};

// A strided convolution's adjoint is a set of unstrided convolutions, one for each remainder of the
// target's coordinates. Tap u of one takes the kernel's tap last_tap - u * tap_step.
struct Phase {
  Slide slide;
  int64_t last_tap, tap_step;
};

// Leaves out the remainders that no tap reaches.
std::vector<Phase> adjoint_phases(const Slide& forward);

}  // namespace opsmith
