// What the parts of the LDtk converter share.
#pragma once

#include "map/reader/reader.h"

// Of a layer, a tileset or an entity.
typedef struct {
    double uid;
    const Node *json;
    uint32_t first_gid; // of a tileset, or of an IntGrid's value 1
} Definition;

typedef struct {
    Reader *reader;
    const Node *json;
    ARRAY(Definition) definitions; // by uid
    bool has_int_grid, has_tiles;  // in any level
    double grid; // pixels in a unit: the cell of the IntGrid that is likeliest to be the ground
} Project;

// Adds a tileset to the map for each of the project's, and for each IntGrid.
void ldtk_read_definitions(Project *project, Node *map);
// The one whose uid is a member of `json`. It has no `json` itself if there is none.
Definition ldtk_definition(Project *project, const Node *json, const char *member);

// Adds the level's layers, from the bottom up, to fill `box`.
void ldtk_add_level(Project *project, Node *map, const Node *level, Box box);
void ldtk_add_property(Node *properties, const char *name, const char *value);
void ldtk_set_pair(Node *node, const char *x, const char *y, Vec2 pair);
