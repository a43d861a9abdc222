/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_PACKED_CONVOLUTION_H
#define OPSMITH_OPS_PACKED_CONVOLUTION_H

#include "opsmith/core.h"

/* _convolution_method(int[] input_size, int[] weight_size, int[] stride, int[] padding, int[] dilation, int groups) -> int
 * Which way of packing suits a 2-dim convolution, or -1 if the ordinary kernel is as fast. It is 0 for the plain sum, or 2 for Winograd's tiles of that side. */
AT_API int atg__convolution_method(int64_t* out, const int64_t* input_size, int64_t input_size_len, const int64_t* weight_size, int64_t weight_size_len, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int64_t groups);

/* _pack_convolution(Tensor weight, int groups, int method) -> Tensor
 * The weight of a `conv2d` in a loaded or traced module, in the order that `_packed_convolution` reads it on this processor. */
AT_API int atg__pack_convolution(tensor* out, tensor weight, int64_t groups, int64_t method);

/* _packed_convolution(Tensor input, Tensor packed, Tensor? bias, Tensor? residual, int activation, float low, float high, int[] weight_size, int[] stride, int[] padding, int[] dilation, int groups, int method) -> Tensor
 * A `conv2d` with a packed weight. Inputs may have any layout, and the result is channels-last. */
AT_API int atg__packed_convolution(tensor* out, tensor input, tensor packed, tensor bias, tensor residual, int64_t activation, double low, double high, const int64_t* weight_size, int64_t weight_size_len, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int64_t groups, int64_t method);

#endif
