// Cuts a contiguous [outer, size, inner] tensor into tiles of a few rows and columns, for kernels
// that run along `size`. The cuts depend on the shape alone, so neither do results on the threads.
#pragma once

#include "core/parallel.h"
#include "core/shape.h"

namespace opsmith {

struct Tile {
  int64_t offset;         // Of its first element.
  int64_t band, row;      // Its place along `size`, in tiles and in elements.
  int64_t line;           // Of its first column, among the outer * inner lines.
  int64_t rows, columns;  // Rows are `inner` elements apart.
};

class Tiles {
 public:
  OPSMITH_INLINE Tiles(Split shape, int64_t most_rows, int64_t most_columns)
      : shape_(shape),
        rows_(most_rows < shape.size ? most_rows : shape.size),
        columns_(most_columns < shape.inner ? most_columns : shape.inner),
        bands_(ceil_div(shape.size, rows_)),
        strips_(ceil_div(shape.inner, columns_)) {}

  int64_t bands() const { return bands_; }

  // Calls body(tile) for each, in parallel.
  template <class Body>
  void each(const Body& body) const {
    const int64_t count = shape_.outer * bands_ * strips_;
    parallel_for(count, grain_for(rows_ * columns_ + 8), [&](int64_t begin, int64_t end) {
      const auto [outer, size, inner] = shape_;
      int64_t strip = begin % strips_, band = begin / strips_ % bands_;
      for (int64_t slab = begin / strips_ / bands_; begin < end; ++begin) {
        const int64_t row = band * rows_, column = strip * columns_;
        body(Tile{(slab * size + row) * inner + column, band, row, slab * inner + column,
                  size - row < rows_ ? size - row : rows_,
                  inner - column < columns_ ? inner - column : columns_});
        if (++strip < strips_) continue;
        strip = 0;
        if (++band == bands_) band = 0, ++slab;
      }
    });
  }

 private:
  Split shape_;
  int64_t rows_, columns_, bands_, strips_;
};

}  // namespace opsmith
