// What the parts of the TMX reader share. The first error sticks: later ones are dropped and values fall
// back to their defaults, so most code reads on and only loops look at `failed`.
#pragma once

#include "map/format/xml.h"
#include "map/properties.h"

typedef struct Tileset Tileset;

// One file. Those that the map names are read once.
typedef struct {
    char *path;
    Node *root;
} Document;

typedef struct {
    Map *map;
    Error *error;
    bool failed;
    Vec2 tile_size; // pixels
    double rows;    // Tiled's y runs down from this height
    ARRAY(Document) documents;
    ARRAY(Tileset *) tilesets;
    Usage usage;
    long effort_left;
} Reader;

// What something is made of. A layer hands it down to its tiles and objects, which may overrule it.
typedef struct {
    bool solid;
    Surface surface;
} Material;

typedef struct {
    Vec2 offset; // pixels
    Material material;
    bool solid_by_default; // only because it is visible
} Layer;

bool reader_fail(Reader *reader, const Node *at, const char *format, ...) PRINTF_LIKE(3);
// Charges work that a small file could multiply, and fails when there has been too much.
bool reader_spend(Reader *reader, const Node *at, size_t effort);
// Charges for reading `shared` once more, if it is not NULL.
void reader_revisit(Reader *reader, const Node *at, const Node *shared);

// Reads a file whose root must be <`kind`>.
const Node *reader_parse(Reader *reader, FILE *stream, const char *path, const char *kind);
// The same for the file that an attribute names.
const Node *reader_follow(Reader *reader, const Node *node, const char *attribute, const char *kind);

const char *reader_text(const Node *node, const char *attribute);
double reader_number(Reader *reader, const Node *node, const char *attribute, double otherwise);
int64_t reader_integer(Reader *reader, const Node *node, const char *attribute, int64_t low, int64_t high);
Vec2 reader_pair(Reader *reader, const Node *node, const char *x, const char *y, Vec2 otherwise);
// `class`, or `type` as other versions of Tiled call it.
const char *reader_class(const Node *node);
// Appends the node's custom properties. A member of a property becomes "property.member".
void reader_properties(Reader *reader, const Node *node, Properties *properties);
// SURFACE_SOLID unless the class is ice or one-way.
Surface class_surface(const char *class_name);
// Applies what a class and the properties `solid`, `ice` and `one_way` say.
Material reader_material(Material inherited, const char *class_name, const Properties *properties);

// From Tiled's pixels, y down, to units, y up.
Vec2 reader_to_world(const Reader *reader, Vec2 pixels);
