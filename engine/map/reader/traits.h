// What a layer, tile or object says of itself, by its class and its properties.
#pragma once

#include "map/reader/reader.h"
#include "map/reader/words.h"

typedef enum { UNSAID, SAID_YES, SAID_NO } Said;

typedef struct {
    const char *class_name; // borrowed
    Meaning meaning;        // of the class
    Surface class_surface;
    Said solid, ice, one_way;
} Traits;

Traits traits_read(const Reader *reader, const char *class_name, const Properties *properties);
// The same, for an element's own class and properties. `node` may be NULL.
Traits traits_of_node(Reader *reader, const Node *node);
Surface traits_surface(Traits traits, Surface inherited);
// Whether one of the collision shapes of a solid tile is solid itself.
bool traits_shape_is_solid(const Reader *reader, Traits shape);
