// The images that a map names. Only their headers are read here. One that is missing is no error.
#pragma once

#include "map/reader/reader.h"

struct Image {
    char *asked;         // the path that the map gives
    const char *path;    // where it is, or NULL if it cannot be used
    const char *problem; // why not
    int width, height;
    uint32_t transparent; // a colour that stands for none, or 0
    uint32_t art_index;   // among the art's images, once it is drawn
};

// For an <image>. NULL if `node` is.
Image *images_find(Reader *reader, const Node *node);
bool images_any_present(const Reader *reader);
void images_free(Reader *reader);
