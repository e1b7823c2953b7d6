#include "map/art.h"

#include <stb_image.h>
#include <string.h>

enum { CHANNELS = 4 };

uint8_t *art_read_image(const ArtImage *image, Error *error) {
    if (!image->path)
        return memset(memory_new(1, CHANNELS), UINT8_MAX, CHANNELS);
    // The size is asked first, because the limits were checked against it.
    int width = 0, height = 0;
    const bool same =
        stbi_info(image->path, &width, &height, NULL) && width == image->width && height == image->height;
    uint8_t *pixels = same ? stbi_load(image->path, &width, &height, NULL, CHANNELS) : NULL;
    if (!pixels || width != image->width || height != image->height) {
        free(pixels);
        fail_at(error, image->path, 0, "the image is damaged. Save it again");
        return NULL;
    }
    for (uint8_t *pixel = pixels; pixel < pixels + (size_t)width * (size_t)height * CHANNELS;
         pixel += CHANNELS) {
        if ((0xFF000000u | (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2]) ==
            image->transparent)
            pixel[3] = 0;
        for (int channel = 0; channel < 3 && pixel[3] < UINT8_MAX; channel++)
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
    }
    return pixels;
}
