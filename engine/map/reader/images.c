#include "map/reader/images.h"

#include "map/capacity.h"
#include "map/reader/documents.h"

#include <stb_image.h>
#include <string.h>

// Returns why it cannot be used, or NULL.
static const char *examine(Reader *reader, const Node *node, Image *image) {
    char path[PATH_CAPACITY];
    snprintf(path, sizeof path, "%s", image->asked);
    if (!*reader_text(node, "source"))
        return "is stored inside the map";
    if (!documents_locate(reader, node, path))
        return "is missing";
    Map *map = reader->map;
    ARRAY_PUSH(map->files, memory_copy_text(path));
    if (!stbi_info(path, &image->width, &image->height, NULL) || image->width < 1 || image->height < 1)
        return "is not a PNG, JPEG, GIF, BMP or TGA file";
    if (image->width > ART_LONGEST_SIDE || image->height > ART_LONGEST_SIDE)
        return "has a side longer than the limit of 16384 pixels";
    image->path = map->files.items[map->files.count - 1];
    return NULL;
}

Image *images_find(Reader *reader, const Node *node) {
    if (!node)
        return NULL;
    char asked[PATH_CAPACITY];
    documents_path(node, "source", asked);
    const uint32_t transparent = reader_color(node, "trans", 0);
    reader_spend(reader, node, reader->images.count / 16);
    for (size_t i = reader->images.count; i-- > 0;)
        if (reader->images.items[i]->transparent == transparent &&
            strcmp(reader->images.items[i]->asked, asked) == 0)
            return reader->images.items[i];
    Image *image = memory_new(1, sizeof *image);
    *image = (Image){.asked = memory_copy_text(asked), .transparent = transparent};
    image->problem = reader->images.count < ART_MOST_IMAGES ? examine(reader, node, image)
                                                            : "is past the limit of 8192 images";
    ARRAY_PUSH(reader->images, image);
    return image;
}

bool images_any_present(const Reader *reader) {
    for (size_t i = 0; i < reader->images.count; i++)
        if (reader->images.items[i]->path)
            return true;
    return false;
}

void images_free(Reader *reader) {
    for (size_t i = 0; i < reader->images.count; i++) {
        free(reader->images.items[i]->asked);
        free(reader->images.items[i]);
    }
    ARRAY_FREE(reader->images);
}
