// Stable sorting and selection of items by an unsigned key, in linear time.
#pragma once

#include <algorithm>
#include <bit>

#include "core/allocator.h"
#include "core/parallel.h"

namespace opsmith::radix {

template <class Key>
struct Item {
  Key key, index;
};

inline constexpr int64_t kFew = 24;          // Up to here, insertion is fastest.
inline constexpr int64_t kCached = 1 << 16;  // Items that several passes find in the cache.
inline constexpr int kDigitBits = 11;

// Puts `item` in order among the `count` sorted items before its slot. Returns how many it passed.
template <class Key>
OPSMITH_INLINE int64_t insert(Item<Key>* items, int64_t count, Item<Key> item) {
  int64_t place = count;
  for (; place > 0 && item.key < items[place - 1].key; --place) items[place] = items[place - 1];
  items[place] = item;
  return count - place;
}

// Some bits of a key's distance from the lowest key, so that what all keys share costs no pass.
template <class Key>
struct Digit {
  Key lowest;
  int shift, bits;

  // All the bits in which the keys differ.
  static Digit spanning(const Item<Key>* items, int64_t count) {
    Key low = items[0].key, high = low;
    for (int64_t i = 1; i < count; ++i)
      low = std::min(low, items[i].key), high = std::max(high, items[i].key);
    return {low, 0, static_cast<int>(std::bit_width(high - low))};
  }
  // The leading ones, enough for about a bucket per item.
  Digit leading(uint64_t count) const {
    const int kept = std::min({bits, kDigitBits, static_cast<int>(std::bit_width(count))});
    return {lowest, bits - kept, kept};
  }

  int64_t buckets() const { return int64_t{1} << bits; }
  int64_t of(Item<Key> item) const { return (item.key - lowest) >> shift & (buckets() - 1); }
};

template <class Key>
void tally(const Item<Key>* items, int64_t count, Digit<Key> digit, int64_t* sizes) {
  std::fill_n(sizes, digit.buckets(), 0);
  for (int64_t i = 0; i < count; ++i) ++sizes[digit.of(items[i])];
}

// Copies the items to `target` in the order of `digit`, and notes where each bucket ends.
template <class Key>
[[gnu::noinline]] void distribute(Item<Key>* target, const Item<Key>* items, int64_t count,
                                  Digit<Key> digit, int64_t* ends) {
  tally(items, count, digit, ends);
  for (int64_t b = 0, start = 0; b < digit.buckets(); ++b) start += std::exchange(ends[b], start);
  for (int64_t i = 0; i < count; ++i) {
    const Item<Key> item = items[i];
    target[ends[digit.of(item)]++] = item;
  }
}

// `spare` has room for as many items.
template <class Key>
void sort(Item<Key>* items, Item<Key>* spare, int64_t count) {
  if (count <= kFew) {
    for (int64_t i = 1; i < count; ++i) insert(items, i, items[i]);
    return;
  }
  const auto all = Digit<Key>::spanning(items, count);
  if (all.bits == 0) return;
  const Digit<Key> top = all.leading(count);
  const Scratch<int64_t> ends(std::max<int64_t>(top.buckets(), 256));
  // Short keys take a few passes from the lowest digit up, with no branches to mispredict.
  if (top.shift == 0 || (all.bits <= 32 && count >= 96 && count <= kCached)) {
    const int widest = count >= 4096 || top.shift == 0 ? kDigitBits : 8;
    const int passes = (all.bits + widest - 1) / widest, bits = (all.bits + passes - 1) / passes;
    for (int pass = 0; pass < passes; ++pass, std::swap(items, spare))
      distribute(spare, items, count, {all.lowest, pass * bits, bits}, ends.data());
    if (passes % 2) std::copy_n(items, count, spare);
    return;
  }
  distribute(spare, items, count, top, ends.data());
  const auto finish = [&](int64_t bucket) {
    const int64_t start = bucket ? ends[bucket - 1] : 0, size = ends[bucket] - start;
    if (size <= kFew) {
      for (int64_t i = 0; i < size; ++i) insert(items + start, i, spare[start + i]);
    } else {
      sort(spare + start, items + start, size);
      std::copy_n(spare + start, size, items + start);
    }
  };
  if (count > kCached) return parallel_tasks(top.buckets(), finish);
  for (int64_t bucket = 0; bucket < top.buckets(); ++bucket) finish(bucket);
}

// Keeps the `wanted` smallest so far in order at the front, which most items leave alone. On
// unlucky input it gives up early. Returns how many candidates remain.
template <class Key>
int64_t skim(Item<Key>* items, Item<Key>* spare, int64_t count, int64_t wanted) {
  sort(items, spare, wanted);
  Key limit = items[wanted - 1].key;
  for (int64_t i = wanted, budget = 2 * count; i < count; ++i) {
    if (items[i].key >= limit) continue;
    if (budget < 0) return std::copy(items + i, items + count, items + wanted) - items;
    budget -= insert(items, wanted - 1, items[i]);
    limit = items[wanted - 1].key;
  }
  return wanted;
}

// Returns the `wanted` items, at least one, that sorting would put from place `first` on.
template <class Key>
const Item<Key>* select(Item<Key>* items, Item<Key>* spare, int64_t count, int64_t first,
                        int64_t wanted) {
  if (const int64_t end = first + wanted; end <= 256 && end * end < count)
    count = skim(items, spare, count, end);
  // Each round drops the buckets that lie wholly outside the wanted places.
  while (count > kFew && count > 2 * wanted) {
    const Digit<Key> top = Digit<Key>::spanning(items, count).leading(count);
    const Scratch<int64_t> sizes(top.buckets());
    tally(items, count, top, sizes.data());
    int64_t low = 0;
    while (sizes[low] <= first) first -= sizes[low++];
    int64_t high = low, kept = sizes[low];
    while (kept < first + wanted) kept += sizes[++high];
    if (kept == count) break;
    for (int64_t i = 0, next = 0; i < count; ++i) {
      const Item<Key> item = items[i];
      items[next] = item;
      next += uint64_t(top.of(item) - low) <= uint64_t(high - low);
    }
    count = kept;
  }
  sort(items, spare, count);
  return items + first;
}

}  // namespace opsmith::radix
