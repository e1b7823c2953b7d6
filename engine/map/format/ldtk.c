#include "map/format/ldtk.h"

#include "map/format/ldtk_project.h"
#include "map/reader/documents.h"

#include <string.h>

// Cells between worlds, or depths of one world, which are laid side by side.
enum { WORLD_GAP = 16 };

typedef struct {
    const Node *json;
    size_t world, position; // in the project
    double depth;
    Box box; // pixels, y down
} Level;
typedef ARRAY(Level) Levels;

bool ldtk_is_project(const Node *json) {
    return (node_child(json, "defs") || node_child(node_child(json, "levels"), "layerInstances")) &&
           !node_attribute(json, "tilewidth");
}

static void find_levels(Reader *reader, const Node *world, size_t index, Levels *levels) {
    const char *layout = reader_text(world, "worldLayout");
    const bool in_row = name_is_one_of(layout, "linear_horizontal"),
               in_column = name_is_one_of(layout, "linear_vertical");
    Vec2 end = {0, 0};
    for (const Node *json = node_child(world, "levels"); json && !reader->failed; json = node_next(json)) {
        const bool is_apart = node_attribute(json, "externalRelPath") && !node_child(json, "layerInstances");
        const Vec2 corner = in_row      ? (Vec2){end.x, 0}
                            : in_column ? (Vec2){0, end.y}
                                        : reader_pair(reader, json, "worldX", "worldY", (Vec2){0, 0});
        const Vec2 size = {(double)reader_integer(reader, json, "pxWid", 1, INT32_MAX),
                           (double)reader_integer(reader, json, "pxHei", 1, INT32_MAX)};
        end = vec2_add(corner, size);
        const size_t files = reader->documents.count;
        const Node *whole = is_apart ? documents_follow(reader, json, "externalRelPath", "level") : json;
        if (whole && is_apart && !node_attribute(whole, "pxWid"))
            reader_fail(reader, whole, "this is not an LDtk level. Save the project again from LDtk");
        if (whole && is_apart && reader->documents.count == files)
            reader_fail(reader, json, "another level has the same file. Save the project again from LDtk");
        ARRAY_PUSH(
            *levels,
            (Level){
                whole, index, levels->count, reader_number(reader, json, "worldDepth", 0), {corner, end}});
    }
}

static int compare(double a, double b) {
    return (a > b) - (a < b);
}

static bool share_plane(const Level *a, const Level *b) {
    return a->world == b->world && a->depth == b->depth;
}

// By world, then with depth 0 first, and then as in the project.
static int compare_levels(const void *a, const void *b) {
    const Level *first = a, *second = b;
    if (share_plane(first, second))
        return compare((double)first->position, (double)second->position);
    if (first->world != second->world)
        return compare((double)first->world, (double)second->world);
    return compare(fabs(first->depth - 0.25), fabs(second->depth - 0.25));
}

// Returns the size of the whole, whose top left is then 0, 0.
static Vec2 lay_out(Levels *levels, double grid) {
    qsort(levels->items, levels->count, sizeof(Level), compare_levels);
    Vec2 size = {0, 0};
    for (size_t first = 0, end = 0; first < levels->count; first = end) {
        Box all = box_empty();
        while (end < levels->count && share_plane(&levels->items[first], &levels->items[end]))
            all = box_union(all, levels->items[end++].box);
        const Vec2 shift = vec2_sub((Vec2){first ? (ceil(size.x / grid) + WORLD_GAP) * grid : 0, 0}, all.min);
        for (Level *level = &levels->items[first]; level < &levels->items[end]; level++)
            level->box = (Box){vec2_add(level->box.min, shift), vec2_add(level->box.max, shift)};
        size = (Vec2){all.max.x + shift.x, fmax(size.y, all.max.y + shift.y)};
    }
    return size;
}

static void survey_layers(Project *project, const Node *level) {
    for (const Node *layer = node_child(level, "layerInstances"); layer; layer = node_next(layer)) {
        project->has_int_grid |= strpbrk(reader_text(layer, "intGridCsv"), "123456789") != NULL;
        project->has_tiles |= node_attribute(layer, "gridTiles") || node_attribute(layer, "autoLayerTiles");
    }
}

static void add_room(Node *rooms, const Level *level) {
    Node *room = node_derive(rooms, "object", level->json);
    node_set(room, "name", node_attribute(level->json, "identifier"));
    node_set(room, "class", "region");
    ldtk_set_pair(room, "x", "y", level->box.min);
    ldtk_set_pair(room, "width", "height", box_size(level->box));
    Node *properties = node_derive(room, "properties", room);
    ldtk_add_property(properties, "room", "true");
    // Regions that the designer draws inside a level outrank it.
    ldtk_add_property(properties, "priority", "-1");
}

Node *ldtk_convert(Reader *reader, const Node *json) {
    Project project = {
        .reader = reader, .json = json, .grid = reader_number(reader, json, "defaultGridSize", 16)};
    Node *map = node_derive(NULL, "map", json);
    ldtk_read_definitions(&project, map);
    Levels levels = {0};
    size_t worlds = 0;
    find_levels(reader, json, worlds, &levels);
    for (const Node *world = node_child(json, "worlds"); world; world = node_next(world))
        find_levels(reader, world, ++worlds, &levels);
    if (levels.count == 0)
        reader_fail(reader, json, "this LDtk project has no levels");
    else if (!reader->failed) {
        const double grid = fmax(1, project.grid);
        const Vec2 size = lay_out(&levels, grid);
        node_set(map, "ldtk", "1");
        node_set(map, "backgroundcolor", node_attribute(json, "bgColor"));
        ldtk_set_pair(map, "width", "height", (Vec2){ceil(size.x / grid), ceil(size.y / grid)});
        ldtk_set_pair(map, "tilewidth", "tileheight", (Vec2){grid, grid});
        for (size_t i = 0; i < levels.count; i++)
            survey_layers(&project, levels.items[i].json);
        Node *rooms = node_derive(map, "objectgroup", json);
        node_set(rooms, "name", "levels");
        for (size_t i = 0; i < levels.count && !reader->failed; i++) {
            add_room(rooms, &levels.items[i]);
            ldtk_add_level(&project, map, levels.items[i].json, levels.items[i].box);
        }
    }
    ARRAY_FREE(levels);
    ARRAY_FREE(project.definitions);
    return map;
}
