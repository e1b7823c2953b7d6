// What level designers mean by the words in their names and classes. docs/levels.md lists them for users.
#pragma once

#include "map/map.h"

typedef enum {
    MEANS_NOTHING,
    MEANS_COLLISION, // it exists to be collided with
    MEANS_GROUND,    // the main part of the terrain
    MEANS_LEDGE,     // some part of the terrain
    MEANS_FRONT,     // drawn over the player, though many maps have their ground in it
    MEANS_BACKDROP,  // scenery
    MEANS_THING,     // something that the player passes through or picks up
} Meaning;

static inline bool meaning_is_terrain(Meaning meaning) {
    return meaning == MEANS_COLLISION || meaning == MEANS_GROUND || meaning == MEANS_LEDGE;
}

static inline bool meaning_is_passable(Meaning meaning) {
    return meaning == MEANS_BACKDROP || meaning == MEANS_THING;
}

Meaning words_meaning(const char *name);
// The names that make a layer solid in any map, ours included.
bool words_name_solid_layer(const char *name);
// SURFACE_SOLID unless the name is ice or one-way. Another game may have more words around it.
Surface words_surface(const char *name, bool foreign);

// How surely an object of another game's map is where the player starts.
typedef enum { START_NOT, START_PERHAPS, START_LIKELY, START_SURELY } StartRank;
StartRank words_start_rank(const char *name, const char *class_name, const char *layer_name);

#define ONE_WAY_WORDS "one_way one_way_platform jump_through jump_thru pass_through semi_solid"
// Properties that say whether something is solid.
#define SOLID_PROPERTIES                                                                                     \
    "solid is_solid solido collide collides collidable collideable collision collisions colision collider "  \
    "has_collision can_collide is_collidable blocked blocking obstacle"
