#include "map/reader/spawn.h"

#include "map/convex.h"
#include "map/notes.h"

#include <stdio.h>

// A little more than a player, who must be clear of a slope too.
static const Vec2 ROOM = {1, MAP_HERO_HEIGHT};
static const double LEVEL_ENOUGH = 0.7, SEARCH_WIDTH = 96, STEP_HEIGHT = 1.05, FARTHEST_LIFT = 1000;
enum {
    ROOM_BEHIND = 4,
    ROOM_AHEAD = 12,
    MOST_SOLIDS_TRIED = 4000,
    MOST_NEIGHBOURS_MET = 400000,
    MOST_SPAWNS_NOTED = 16
};

static Box body_box(Vec2 feet) {
    return (Box){{feet.x - ROOM.x / 2, feet.y}, {feet.x + ROOM.x / 2, feet.y + ROOM.y}};
}

// The first place at or above `feet`, and below `ceiling`, with room to stand. Its y is infinite if there is
// none.
static Vec2 rise_to_room(const Map *map, Vec2 feet, double ceiling) {
    static const double STEP = 0.125;
    // A hair narrower, so that a spawn drawn against a wall stays there.
    while (!map_is_clear(map, box_around(box_centre(body_box(feet)), (Vec2){0.45 * ROOM.x, 0.5 * ROOM.y}))) {
        feet.y = (floor(feet.y / STEP) + 1) * STEP;
        if (feet.y > ceiling)
            return (Vec2){feet.x, INFINITY};
    }
    return feet;
}

bool map_find_room(const Map *map, Vec2 *feet) {
    *feet = rise_to_room(map, *feet, feet->y + FARTHEST_LIFT);
    return !isinf(feet->y);
}

static bool has_floor(const Map *map, Vec2 feet) {
    SolidIds found = {0};
    map_find_solids(map, (Box){{feet.x, feet.y - STEP_HEIGHT}, feet}, &found);
    const bool any = found.count > 0;
    ARRAY_FREE(found);
    return any;
}

static int steps_possible(const Map *map, Vec2 feet, double direction, int most) {
    int steps = 0;
    for (; steps < most; steps++) {
        feet = rise_to_room(map, (Vec2){feet.x + direction, feet.y}, feet.y + STEP_HEIGHT);
        if (isinf(feet.y) || !has_floor(map, feet))
            break;
    }
    return steps;
}

// Any floor inside the map beats its roof. Then room to walk counts, and then being near the left.
static double merit(const Map *map, Vec2 feet) {
    const bool inside = feet.y + ROOM.y <= map->extent.max.y;
    const int steps = steps_possible(map, feet, -1, ROOM_BEHIND) + steps_possible(map, feet, 1, ROOM_AHEAD);
    return (inside && steps > 1 ? 100 : 0) + steps - (feet.x + 0.01 * feet.y) / SEARCH_WIDTH;
}

typedef struct {
    Vec2 feet;
    double merit;
} Choice;

static void try_floor(const Map *map, const Edge *floor_edge, Choice *best) {
    const int places = (int)ceil(vec2_distance(floor_edge->from, floor_edge->to) / 2);
    for (int i = 0; i < places; i++) {
        const Vec2 ground = vec2_mix(floor_edge->from, floor_edge->to, (i + 0.5) / places);
        const Vec2 feet = rise_to_room(map, ground, ground.y + ROOM.x * 0.6);
        const double worth = isinf(feet.y) ? -INFINITY : merit(map, feet);
        if (worth > best->merit)
            *best = (Choice){feet, worth};
    }
}

static Vec2 choose_spawn(const Map *map, Box solids) {
    Choice best = {{box_centre(map->extent).x, map->solid_count ? solids.max.y : box_centre(map->extent).y},
                   -INFINITY};
    SolidIds found = {0}, neighbours = {0};
    Edges edges = {0};
    solids.max.x = solids.min.x + SEARCH_WIDTH;
    map_find_solids(map, solids, &found);
    size_t met = 0; // heaps of overlapping solids are slow to search
    for (size_t i = 0; i < found.count && met < MOST_NEIGHBOURS_MET;
         i += 1 + found.count / MOST_SOLIDS_TRIED) {
        map_find_solids(map, map_solid(map, found.items[i]).box, &neighbours);
        map_exposed_edges(map, found.items[i], &edges);
        met += neighbours.count * (1 + edges.count);
        for (size_t j = 0; j < edges.count; j++)
            if (edges.items[j].normal.y > LEVEL_ENOUGH)
                try_floor(map, &edges.items[j], &best);
    }
    ARRAY_FREE(found);
    ARRAY_FREE(neighbours);
    ARRAY_FREE(edges);
    return best.feet;
}

static void add_spawn(Map *map, Vec2 feet) {
    MapObject spawn = {.kind = OBJECT_SPAWN,
                       .name = memory_copy_text(""),
                       .class_name = memory_copy_text(""),
                       .box = {feet, feet},
                       .centre = feet,
                       .feet = feet};
    ARRAY_PUSH(spawn.outline, feet);
    ARRAY_PUSH(map->objects, spawn);
    notes_add(map->notes, NOTE_ASSUMED, 0, "a spawn at %g, %g, as the map has none", feet.x, feet.y);
}

// Whether a body that falls from `feet` lands on anything.
static bool is_over_ground(const Map *map, Vec2 feet) {
    const Box fall = {{feet.x - 0.45 * ROOM.x, map->extent.min.y - 1},
                      {feet.x + 0.45 * ROOM.x, feet.y + 0.25}};
    SolidIds found = {0};
    map_find_solids(map, fall, &found);
    bool lands = false;
    for (size_t i = 0; i < found.count && !lands; i++) {
        const Solid solid = map_solid(map, found.items[i]);
        lands = convex_clip(&solid, fall).count >= 3;
    }
    ARRAY_FREE(found);
    for (size_t i = 0; i < map->objects.count && !lands; i++)
        lands = map->objects.items[i].kind == OBJECT_MOVING_PLATFORM &&
                box_overlaps(map->objects.items[i].box, fall);
    return lands;
}

static void note_spawn(const Map *map, const MapObject *spawn) {
    char name[80] = "", class_name[80] = "";
    if (*spawn->name)
        snprintf(name, sizeof name, " \"%.60s\"", spawn->name);
    if (*spawn->class_name)
        snprintf(class_name, sizeof class_name, " of class \"%.60s\"", spawn->class_name);
    if (spawn->line)
        notes_add(map->notes, NOTE_SPAWN, spawn->line, "at %.6g, %.6g from the object%s%s", spawn->feet.x,
                  spawn->feet.y, name, class_name);
    if (map->solid_count && !map->undecided && !is_over_ground(map, spawn->feet))
        notes_add(
            map->notes, NOTE_WARNING, spawn->line,
            "the spawn at %.6g, %.6g is over a void, so the player will fall. Is a solid layer missing?",
            spawn->feet.x, spawn->feet.y);
}

void spawns_settle(Map *map, Box solids) {
    if (!map_next_object(map, OBJECT_SPAWN, NULL))
        add_spawn(map, choose_spawn(map, solids));
    double lift_left = FARTHEST_LIFT;
    int notes_left = MOST_SPAWNS_NOTED;
    for (size_t i = 0; i < map->objects.count; i++) {
        MapObject *spawn = &map->objects.items[i];
        if (spawn->kind != OBJECT_SPAWN)
            continue;
        Vec2 feet = rise_to_room(map, spawn->feet, spawn->feet.y + lift_left);
        if (isinf(feet.y))
            feet.y = solids.max.y;
        lift_left -= feet.y - spawn->feet.y;
        if (feet.y > spawn->feet.y + ROOM.y)
            notes_add(map->notes, NOTE_ASSUMED, spawn->line, "a higher place for a spawn inside the terrain");
        spawn->feet = feet;
        map->extent = box_union(map->extent, body_box(feet));
        if (notes_left-- > 0)
            note_spawn(map, spawn);
    }
}
