// Emscripten has no libpng, and a browser makes its own pictures. `convert` refers to these, and here they refuse.
#include <png.h>

#include <string_view>

namespace {

int refuse(png_imagep image) {
    std::string_view("this needs inkey's command line").copy(image->message, sizeof image->message - 1);
    return 0;
}

}  // namespace

int png_image_begin_read_from_memory(png_imagep image, png_const_voidp, size_t) { return refuse(image); }
int png_image_finish_read(png_imagep image, png_const_colorp, void*, png_int_32, void*) { return refuse(image); }
int png_image_write_to_memory(png_imagep image, void*, png_alloc_size_t*, int, const void*, png_int_32,
                              const void*) {
    return refuse(image);
}
void png_image_free(png_imagep) {}
