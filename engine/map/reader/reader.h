// What the parts of the reader share. It reads the elements of TMX, into which every format is turned. The
// first error sticks: later ones are dropped and values fall back to their defaults, so most code reads on
// and only loops look at `failed`.
#pragma once

#include "map/format/source.h"
#include "map/notes.h"
#include "map/properties.h"

typedef struct Tileset Tileset;
typedef struct Image Image;

// One file. Those that the map names are read once.
typedef struct {
    char *asked; // the path that it was named by, which may not be where it was found
    char *path;
    Node *root;
} Document;

typedef struct {
    Map *map;
    const MapOptions *options;
    Error *error;
    bool failed;
    Vec2 tile_size;  // pixels
    Vec2 tile_units; // the same in units
    ARRAY(Document) documents;
    ARRAY(Tileset *) tilesets;
    ARRAY(Image *) images;
    Usage usage;
    long effort_left;
} Reader;

bool reader_fail(Reader *reader, const Node *at, const char *format, ...) PRINTF_LIKE(3);
// Charges work that a small file could multiply, and fails when there has been too much.
bool reader_spend(Reader *reader, const Node *at, size_t effort);
// Charges for reading `shared` once more, if it is not NULL.
void reader_revisit(Reader *reader, const Node *at, const Node *shared);

const char *reader_text(const Node *node, const char *attribute);
double reader_number(Reader *reader, const Node *node, const char *attribute, double otherwise);
int64_t reader_integer(Reader *reader, const Node *node, const char *attribute, int64_t low, int64_t high);
Vec2 reader_pair(Reader *reader, const Node *node, const char *x, const char *y, Vec2 otherwise);
// Reads up to `count` numbers with commas between them, and leaves the rest of `numbers` as they were.
// Returns the text after the next space, or the end.
const char *reader_list(Reader *reader, const Node *at, const char *text, double *numbers, size_t count);
// Tiled's #RRGGBB or #AARRGGBB, as 0xAARRGGBB.
uint32_t reader_color(const Node *node, const char *attribute, uint32_t otherwise);
// `class`, or `type` as other versions of Tiled call it.
const char *reader_class(const Node *node);
// Appends the node's custom properties. A member of a property becomes "property.member".
void reader_properties(Reader *reader, const Node *node, Properties *properties);

// From pixels, y down, to units, y up: first a difference, and then a place.
Vec2 reader_to_units(const Reader *reader, Vec2 pixels);
Vec2 reader_to_world(const Reader *reader, Vec2 pixels);
// Fails unless the points, in units, are within the world.
bool reader_check_reach(Reader *reader, const Node *at, const Vec2 *points, size_t count);
