/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_REARRANGE_H
#define OPSMITH_OPS_REARRANGE_H

#include "opsmith/core.h"

/* flip(Tensor self, int[] dims) -> Tensor
 * A copy with the order along each of `dims` reversed. */
AT_API int atg_flip(tensor* out, tensor self, const int64_t* dims, int64_t dims_len);

/* repeat(Tensor self, SymInt[] repeats) -> Tensor
 * Lays copies side by side, `repeats` of them along each dimension. Extra counts add leading dimensions. */
AT_API int atg_repeat(tensor* out, tensor self, const int64_t* repeats, int64_t repeats_len);

/* tile(Tensor self, SymInt[] dims) -> Tensor
 * `repeat`, except that leading dimensions without a count are kept as they are. */
AT_API int atg_tile(tensor* out, tensor self, const int64_t* dims, int64_t dims_len);

/* fliplr(Tensor self) -> Tensor
 * Flips dimension 1. */
AT_API int atg_fliplr(tensor* out, tensor self);

/* flipud(Tensor self) -> Tensor
 * Flips dimension 0. */
AT_API int atg_flipud(tensor* out, tensor self);

/* rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor
 * A copy after `k` quarter turns from the first of `dims` towards the second. */
AT_API int atg_rot90(tensor* out, tensor self, int64_t k, const int64_t* dims, int64_t dims_len);

/* roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor
 * Shifts elements along `dims`, or as a flat vector; those that leave one end enter at the other. */
AT_API int atg_roll(tensor* out, tensor self, const int64_t* shifts, int64_t shifts_len, const int64_t* dims, int64_t dims_len);

/* pixel_shuffle(Tensor self, int upscale_factor) -> Tensor
 * Spreads channels over the image, from [*, c * r * r, h, w] to [*, c, h * r, w * r]. */
AT_API int atg_pixel_shuffle(tensor* out, tensor self, int64_t upscale_factor);

/* pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor
 * Gathers blocks of pixels into channels, from [*, c, h * r, w * r] to [*, c * r * r, h, w]. */
AT_API int atg_pixel_unshuffle(tensor* out, tensor self, int64_t downscale_factor);

/* channel_shuffle(Tensor self, SymInt groups) -> Tensor
 * Cuts dimension 1 into `groups`, and takes a channel from each in turn. */
AT_API int atg_channel_shuffle(tensor* out, tensor self, int64_t groups);

/* select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor
 * A copy with `src` in the place of `select(dim, index)`. */
AT_API int atg_select_scatter(tensor* out, tensor self, tensor src, int64_t dim, int64_t index);

/* slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
 * A copy with `src` in the place of `start:end:step` along `dim`. */
AT_API int atg_slice_scatter(tensor* out, tensor self, tensor src, int64_t dim, at_number start, at_number end, int64_t step);

/* diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
 * A copy with `src` in the place of `diagonal(offset, dim1, dim2)`. */
AT_API int atg_diagonal_scatter(tensor* out, tensor self, tensor src, int64_t offset, int64_t dim1, int64_t dim2);

#endif
