# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/resampling.h":
    int atg_interpolate(Handle*, Handle, const int64_t*, int64_t, const double*, int64_t, const char*, at_number, at_number, int)
    int atg_grid_sample(Handle*, Handle, Handle, const char*, const char*, at_number)
    int atg_grid_sampler(Handle*, Handle, Handle, int64_t, int64_t, int)
    int atg_grid_sampler_2d(Handle*, Handle, Handle, int64_t, int64_t, int)
    int atg_grid_sampler_3d(Handle*, Handle, Handle, int64_t, int64_t, int)
    int atg_affine_grid_generator(Handle*, Handle, const int64_t*, int64_t, int)


cdef call_interpolate(py_input, py_size, py_scale_factor, py_mode, py_align_corners, py_recompute_scale_factor, py_antialias):
    cdef Handle c_input = to_tensor(py_input, "interpolate(): argument 'input'")
    cdef Items c_size
    c_size_owner = to_ints(&c_size, py_size, 1, True, "interpolate(): argument 'size'")
    cdef Items c_scale_factor
    c_scale_factor_owner = to_floats(&c_scale_factor, py_scale_factor, 1, True, "interpolate(): argument 'scale_factor'")
    cdef const char* c_mode = to_text(py_mode, "interpolate(): argument 'mode'")
    cdef at_number c_align_corners = at_none() if py_align_corners is None else at_bool(to_bool(py_align_corners, "interpolate(): argument 'align_corners'"))
    cdef at_number c_recompute_scale_factor = at_none() if py_recompute_scale_factor is None else at_bool(to_bool(py_recompute_scale_factor, "interpolate(): argument 'recompute_scale_factor'"))
    cdef int c_antialias = to_bool(py_antialias, "interpolate(): argument 'antialias'")
    cdef Handle result = NULL
    status = atg_interpolate(&result, c_input, <int64_t*>c_size.data, c_size.length, <double*>c_scale_factor.data, c_scale_factor.length, c_mode, c_align_corners, c_recompute_scale_factor, c_antialias)
    return adopt(status, result)

cdef call_grid_sample(py_input, py_grid, py_mode, py_padding_mode, py_align_corners):
    cdef Handle c_input = to_tensor(py_input, "grid_sample(): argument 'input'")
    cdef Handle c_grid = to_tensor(py_grid, "grid_sample(): argument 'grid'")
    cdef const char* c_mode = to_text(py_mode, "grid_sample(): argument 'mode'")
    cdef const char* c_padding_mode = to_text(py_padding_mode, "grid_sample(): argument 'padding_mode'")
    cdef at_number c_align_corners = at_none() if py_align_corners is None else at_bool(to_bool(py_align_corners, "grid_sample(): argument 'align_corners'"))
    cdef Handle result = NULL
    status = atg_grid_sample(&result, c_input, c_grid, c_mode, c_padding_mode, c_align_corners)
    return adopt(status, result)

cdef call_grid_sampler(py_input, py_grid, py_interpolation_mode, py_padding_mode, py_align_corners):
    cdef Handle c_input = to_tensor(py_input, "grid_sampler(): argument 'input'")
    cdef Handle c_grid = to_tensor(py_grid, "grid_sampler(): argument 'grid'")
    cdef int64_t c_interpolation_mode = to_int(py_interpolation_mode, "grid_sampler(): argument 'interpolation_mode'")
    cdef int64_t c_padding_mode = to_int(py_padding_mode, "grid_sampler(): argument 'padding_mode'")
    cdef int c_align_corners = to_bool(py_align_corners, "grid_sampler(): argument 'align_corners'")
    cdef Handle result = NULL
    status = atg_grid_sampler(&result, c_input, c_grid, c_interpolation_mode, c_padding_mode, c_align_corners)
    return adopt(status, result)

cdef call_grid_sampler_2d(py_input, py_grid, py_interpolation_mode, py_padding_mode, py_align_corners):
    cdef Handle c_input = to_tensor(py_input, "grid_sampler_2d(): argument 'input'")
    cdef Handle c_grid = to_tensor(py_grid, "grid_sampler_2d(): argument 'grid'")
    cdef int64_t c_interpolation_mode = to_int(py_interpolation_mode, "grid_sampler_2d(): argument 'interpolation_mode'")
    cdef int64_t c_padding_mode = to_int(py_padding_mode, "grid_sampler_2d(): argument 'padding_mode'")
    cdef int c_align_corners = to_bool(py_align_corners, "grid_sampler_2d(): argument 'align_corners'")
    cdef Handle result = NULL
    status = atg_grid_sampler_2d(&result, c_input, c_grid, c_interpolation_mode, c_padding_mode, c_align_corners)
    return adopt(status, result)

cdef call_grid_sampler_3d(py_input, py_grid, py_interpolation_mode, py_padding_mode, py_align_corners):
    cdef Handle c_input = to_tensor(py_input, "grid_sampler_3d(): argument 'input'")
    cdef Handle c_grid = to_tensor(py_grid, "grid_sampler_3d(): argument 'grid'")
    cdef int64_t c_interpolation_mode = to_int(py_interpolation_mode, "grid_sampler_3d(): argument 'interpolation_mode'")
    cdef int64_t c_padding_mode = to_int(py_padding_mode, "grid_sampler_3d(): argument 'padding_mode'")
    cdef int c_align_corners = to_bool(py_align_corners, "grid_sampler_3d(): argument 'align_corners'")
    cdef Handle result = NULL
    status = atg_grid_sampler_3d(&result, c_input, c_grid, c_interpolation_mode, c_padding_mode, c_align_corners)
    return adopt(status, result)

cdef call_affine_grid_generator(py_theta, py_size, py_align_corners):
    cdef Handle c_theta = to_tensor(py_theta, "affine_grid_generator(): argument 'theta'")
    cdef Items c_size
    c_size_owner = to_ints(&c_size, py_size, 0, False, "affine_grid_generator(): argument 'size'")
    cdef int c_align_corners = to_bool(py_align_corners, "affine_grid_generator(): argument 'align_corners'")
    cdef Handle result = NULL
    status = atg_affine_grid_generator(&result, c_theta, <int64_t*>c_size.data, c_size.length, c_align_corners)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def grid_sampler(input, grid, interpolation_mode, padding_mode, align_corners):
        return call_grid_sampler(input, grid, interpolation_mode, padding_mode, align_corners)

    @staticmethod
    def grid_sampler_2d(input, grid, interpolation_mode, padding_mode, align_corners):
        return call_grid_sampler_2d(input, grid, interpolation_mode, padding_mode, align_corners)

    @staticmethod
    def grid_sampler_3d(input, grid, interpolation_mode, padding_mode, align_corners):
        return call_grid_sampler_3d(input, grid, interpolation_mode, padding_mode, align_corners)

    @staticmethod
    def affine_grid_generator(theta, size, align_corners):
        return call_affine_grid_generator(theta, size, align_corners)

cdef class _functional:
    @staticmethod
    def interpolate(input, size=None, scale_factor=None, mode='nearest', align_corners=None, recompute_scale_factor=None, antialias=False):
        return call_interpolate(input, size, scale_factor, mode, align_corners, recompute_scale_factor, antialias)

    @staticmethod
    def grid_sample(input, grid, mode='bilinear', padding_mode='zeros', align_corners=None):
        return call_grid_sample(input, grid, mode, padding_mode, align_corners)

    @staticmethod
    def affine_grid(theta, size, align_corners=False):
        return call_affine_grid_generator(theta, size, align_corners)

publish("functional", "interpolate", (<object>_functional).interpolate, b"interpolate(input, size=None, scale_factor=None, mode='nearest', align_corners=None, recompute_scale_factor=None, antialias=False)\n--\n\nResizes the dimensions after the batch and the channels, to `size` or by `scale_factor`.")
publish("functional", "grid_sample", (<object>_functional).grid_sample, b"grid_sample(input, grid, mode='bilinear', padding_mode='zeros', align_corners=None)\n--\n\nReads images or volumes at the points of `grid`, whose coordinates run from -1 to 1 with x first.")
publish("function", "grid_sampler", (<object>_function).grid_sampler, b'grid_sampler(input, grid, interpolation_mode, padding_mode, align_corners)\n--\n\n`grid_sample`, with its modes numbered: bilinear, nearest, bicubic; and zeros, border, reflection.')
publish("function", "grid_sampler_2d", (<object>_function).grid_sampler_2d, b'grid_sampler_2d(input, grid, interpolation_mode, padding_mode, align_corners)\n--\n\n`grid_sampler` for images.')
publish("function", "grid_sampler_3d", (<object>_function).grid_sampler_3d, b'grid_sampler_3d(input, grid, interpolation_mode, padding_mode, align_corners)\n--\n\n`grid_sampler` for volumes.')
publish("function", "affine_grid_generator", (<object>_function).affine_grid_generator, b'affine_grid_generator(theta, size, align_corners)\n--\n\nThe grid with which `grid_sample` applies a batch of affine maps, for a result of shape `size`.')
publish("functional", "affine_grid", (<object>_functional).affine_grid, b'affine_grid(theta, size, align_corners=False)\n--\n\nThe grid with which `grid_sample` applies a batch of affine maps, for a result of shape `size`.')
