// A map's tile, object and image layers in drawing order, each with what it inherits from its groups.
#pragma once

#include "map/reader/traits.h"

typedef enum { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE } LayerKind;

typedef enum {
    SOLID_NOTHING,
    SOLID_IF_MARKED, // only what says so itself
    SOLID_UNLESS_MARKED,
} Solidity;

// What was found in a layer, before anything is known to be solid.
typedef struct {
    bool has_anything; // that could be made solid
    bool has_terrain;  // tiles or shapes that say nothing either way
    bool has_props;    // tile objects and labelled shapes that say nothing either way, and are less often the
                       // ground
    double marked_width; // in tiles, of all that is marked as solid
    double ground_width; // of objects whose class or name is a word for the ground
} Contents;

typedef struct {
    const Node *node;
    LayerKind kind;
    char path[256]; // its name, after those of its groups
    Vec2 offset;    // pixels
    Vec2 parallax;
    bool visible;
    uint32_t tint; // 0xAARRGGBB
    double opacity;
    bool named_solid; // by one of the names that are solid in any map
    Meaning meaning;  // of its name or class
    Said solid;       // by a property, or by the class ice or one-way
    bool art_only;    // LDtk's tiles, where an IntGrid gives the solids
    Surface surface;

    Contents contents;
    Indexes tiles; // the different ones in it, as entries of the palette
    Solidity solidity;
    const char *why_not; // it is solid
    size_t listing;      // its place in the map's own list of layers
    bool holds_solids;
} Layer;
typedef ARRAY(Layer) Layers;

void layers_read(Reader *reader, const Node *root, Layers *layers);
void layers_free(Layers *layers);

static inline bool layer_has_parallax(const Layer *layer) {
    return layer->parallax.x != 1 || layer->parallax.y != 1;
}
