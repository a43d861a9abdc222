// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/convolution.h"

#include "capi/boundary.h"
#include "op/_convolve.h"
#include "op/_convolve_weight.h"
#include "op/col2im.h"
#include "op/conv1d.h"
#include "op/conv2d.h"
#include "op/conv3d.h"
#include "op/conv_transpose1d.h"
#include "op/conv_transpose2d.h"
#include "op/conv_transpose3d.h"
#include "op/convolution.h"
#include "op/im2col.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_conv1d(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int64_t groups) {
  return guard("conv1d", out, [&] { give(out, opsmith::conv1d(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(bias), array_from(stride, stride_len), array_from(padding, padding_len), array_from(dilation, dilation_len), groups)); });
}

int atg_conv1d_padding(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const char* padding, const int64_t* dilation, int64_t dilation_len, int64_t groups) {
  return guard("conv1d", out, [&] { give(out, opsmith::conv1d(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(bias), array_from(stride, stride_len), text_from(padding, "padding"), array_from(dilation, dilation_len), groups)); });
}

int atg_conv2d(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int64_t groups) {
  return guard("conv2d", out, [&] { give(out, opsmith::conv2d(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(bias), array_from(stride, stride_len), array_from(padding, padding_len), array_from(dilation, dilation_len), groups)); });
}

int atg_conv2d_padding(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const char* padding, const int64_t* dilation, int64_t dilation_len, int64_t groups) {
  return guard("conv2d", out, [&] { give(out, opsmith::conv2d(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(bias), array_from(stride, stride_len), text_from(padding, "padding"), array_from(dilation, dilation_len), groups)); });
}

int atg_conv3d(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int64_t groups) {
  return guard("conv3d", out, [&] { give(out, opsmith::conv3d(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(bias), array_from(stride, stride_len), array_from(padding, padding_len), array_from(dilation, dilation_len), groups)); });
}

int atg_conv3d_padding(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const char* padding, const int64_t* dilation, int64_t dilation_len, int64_t groups) {
  return guard("conv3d", out, [&] { give(out, opsmith::conv3d(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(bias), array_from(stride, stride_len), text_from(padding, "padding"), array_from(dilation, dilation_len), groups)); });
}

int atg_conv_transpose1d(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* output_padding, int64_t output_padding_len, int64_t groups, const int64_t* dilation, int64_t dilation_len) {
  return guard("conv_transpose1d", out, [&] { give(out, opsmith::conv_transpose1d(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(bias), array_from(stride, stride_len), array_from(padding, padding_len), array_from(output_padding, output_padding_len), groups, array_from(dilation, dilation_len))); });
}

int atg_conv_transpose2d_input(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* output_padding, int64_t output_padding_len, int64_t groups, const int64_t* dilation, int64_t dilation_len) {
  return guard("conv_transpose2d", out, [&] { give(out, opsmith::conv_transpose2d(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(bias), array_from(stride, stride_len), array_from(padding, padding_len), array_from(output_padding, output_padding_len), groups, array_from(dilation, dilation_len))); });
}

int atg_conv_transpose3d_input(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* output_padding, int64_t output_padding_len, int64_t groups, const int64_t* dilation, int64_t dilation_len) {
  return guard("conv_transpose3d", out, [&] { give(out, opsmith::conv_transpose3d(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(bias), array_from(stride, stride_len), array_from(padding, padding_len), array_from(output_padding, output_padding_len), groups, array_from(dilation, dilation_len))); });
}

int atg_convolution(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int transposed, const int64_t* output_padding, int64_t output_padding_len, int64_t groups) {
  return guard("convolution", out, [&] { give(out, opsmith::convolution(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(bias), array_from(stride, stride_len), array_from(padding, padding_len), array_from(dilation, dilation_len), transposed != 0, array_from(output_padding, output_padding_len), groups)); });
}

int atg__convolve(tensor* out, tensor input, tensor weight, tensor bias, const int64_t* output_size, int64_t output_size_len, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int transposed, int64_t groups) {
  return guard("_convolve", out, [&] { give(out, opsmith::_convolve(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(bias), array_from(output_size, output_size_len), array_from(stride, stride_len), array_from(padding, padding_len), array_from(dilation, dilation_len), transposed != 0, groups)); });
}

int atg__convolve_weight(tensor* out, tensor input, tensor grad_output, const int64_t* kernel_size, int64_t kernel_size_len, const int64_t* stride, int64_t stride_len, const int64_t* padding, int64_t padding_len, const int64_t* dilation, int64_t dilation_len, int64_t groups) {
  return guard("_convolve_weight", out, [&] { give(out, opsmith::_convolve_weight(borrow(input, "input"), borrow(grad_output, "grad_output"), array_from(kernel_size, kernel_size_len), array_from(stride, stride_len), array_from(padding, padding_len), array_from(dilation, dilation_len), groups)); });
}

int atg_im2col(tensor* out, tensor self, const int64_t* kernel_size, int64_t kernel_size_len, const int64_t* dilation, int64_t dilation_len, const int64_t* padding, int64_t padding_len, const int64_t* stride, int64_t stride_len) {
  return guard("unfold", out, [&] { give(out, opsmith::im2col(borrow(self, "self"), array_from(kernel_size, kernel_size_len), array_from(dilation, dilation_len), array_from(padding, padding_len), array_from(stride, stride_len))); });
}

int atg_col2im(tensor* out, tensor self, const int64_t* output_size, int64_t output_size_len, const int64_t* kernel_size, int64_t kernel_size_len, const int64_t* dilation, int64_t dilation_len, const int64_t* padding, int64_t padding_len, const int64_t* stride, int64_t stride_len) {
  return guard("fold", out, [&] { give(out, opsmith::col2im(borrow(self, "self"), array_from(output_size, output_size_len), array_from(kernel_size, kernel_size_len), array_from(dilation, dilation_len), array_from(padding, padding_len), array_from(stride, stride_len))); });
}
