/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_CONVOLUTION_H
#define OPSMITH_OPS_CONVOLUTION_H

#include "opsmith/core.h"

/* conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor
 * Slides filters `[out, in / groups, *kernel]` over an input `[batch, in, length]`, whose batch may be left out. */
AT_API int atg_conv1d(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int64_t groups);

/* conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor
 * A `padding` of "valid" is none, and "same" keeps the input's size. */
AT_API int atg_conv1d_padding(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const char* padding, const int64_t* dilation, int64_t dilation_len, int64_t groups);

/* conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor
 * Slides filters `[out, in / groups, *kernel]` over an input `[batch, in, height, width]`, whose batch may be left out. */
AT_API int atg_conv2d(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int64_t groups);

/* conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor
 * A `padding` of "valid" is none, and "same" keeps the input's size. */
AT_API int atg_conv2d_padding(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const char* padding, const int64_t* dilation, int64_t dilation_len, int64_t groups);

/* conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor
 * Slides filters `[out, in / groups, *kernel]` over an input `[batch, in, depth, height, width]`, whose batch may be left out. */
AT_API int atg_conv3d(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int64_t groups);

/* conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor
 * A `padding` of "valid" is none, and "same" keeps the input's size. */
AT_API int atg_conv3d_padding(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const char* padding, const int64_t* dilation, int64_t dilation_len, int64_t groups);

/* conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor
 * The adjoint of `conv1d`, with filters `[in, out / groups, *kernel]`. */
AT_API int atg_conv_transpose1d(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* output_padding, int64_t output_padding_len, int64_t groups, const int64_t* dilation, int64_t dilation_len);

/* conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor
 * The adjoint of `conv2d`, with filters `[in, out / groups, *kernel]`. */
AT_API int atg_conv_transpose2d_input(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* output_padding, int64_t output_padding_len, int64_t groups, const int64_t* dilation, int64_t dilation_len);

/* conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor
 * The adjoint of `conv3d`, with filters `[in, out / groups, *kernel]`. */
AT_API int atg_conv_transpose3d_input(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* output_padding, int64_t output_padding_len, int64_t groups, const int64_t* dilation, int64_t dilation_len);

/* convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor
 * A batched convolution or its adjoint, over one to three dimensions. */
AT_API int atg_convolution(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int transposed, const int64_t* output_padding, int64_t output_padding_len, int64_t groups);

/* _convolve(Tensor input, Tensor weight, Tensor? bias, int[] output_size, int[] stride, int[] padding, int[] dilation, bool transposed, int groups) -> Tensor
 * The kernel of `convolution` and of its input's gradient. `padding` goes in front, and as much follows as `output_size` needs. */
AT_API int atg__convolve(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* output_size, int64_t output_size_len, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int transposed, int64_t groups);

/* _convolve_weight(Tensor input, Tensor grad_output, int[] kernel_size, int[] stride, int[] padding, int[] dilation, int groups) -> Tensor
 * The gradient of a convolution's weight. */
AT_API int atg__convolve_weight(tensor* out, tensor input, tensor grad_output, const int64_t* kernel_size, int64_t kernel_size_len, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int64_t groups);

/* im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
 * Copies each sliding patch of `[batch, channels, height, width]` into a column. The batch may be left out. */
AT_API int atg_im2col(tensor* out, tensor self, const int64_t* kernel_size, int64_t kernel_size_len, const int64_t* dilation, int64_t dilation_len, const int64_t* padding, int64_t padding_len, const int64_t* stride, int64_t stride_len);

/* col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
 * Adds each column back to the patch that `unfold` would take it from. */
AT_API int atg_col2im(tensor* out, tensor self, const int64_t* output_size, int64_t output_size_len, const int64_t* kernel_size, int64_t kernel_size_len, const int64_t* dilation, int64_t dilation_len, const int64_t* padding, int64_t padding_len, const int64_t* stride, int64_t stride_len);

#endif
