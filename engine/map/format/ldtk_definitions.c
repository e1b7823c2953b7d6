#include "map/format/ldtk_project.h"

#include "map/reader/tileset.h"
#include "map/reader/words.h"

#include <string.h>

enum { TILE_EFFORT = 256 };

static int compare_uids(const void *a, const void *b) {
    const double first = ((const Definition *)a)->uid, second = ((const Definition *)b)->uid;
    return (first > second) - (first < second);
}

Definition ldtk_definition(Project *project, const Node *json, const char *member) {
    const Definition key = {.uid = reader_number(project->reader, json, member, -1)};
    const Definition *found =
        bsearch(&key, project->definitions.items, project->definitions.count, sizeof key, compare_uids);
    if (found)
        reader_spend(project->reader, json, found->json->strings.count / 16);
    return found ? *found : (Definition){0};
}

static Node *add_tileset(Node *map, const Node *json, uint32_t first_gid, const char *size) {
    Node *tileset = node_derive(map, "tileset", json);
    node_set_number(tileset, "firstgid", first_gid);
    node_set(tileset, "name", node_attribute(json, "identifier"));
    node_set(tileset, "tilewidth", node_attribute(json, size));
    node_set(tileset, "tileheight", node_attribute(json, size));
    return tileset;
}

static void add_tile(Node *tileset, const Node *json, double id, const char *class_name) {
    Node *tile = node_derive(tileset, "tile", json);
    node_set_number(tile, "id", id);
    node_set(tile, "class", class_name);
}

// These two return how many gids they take.
static double add_int_grid(Reader *reader, Node *map, const Node *json, uint32_t first_gid) {
    Node *tileset = add_tileset(map, json, first_gid, "gridSize");
    double highest = 0, position = 0;
    for (const Node *each = node_child(json, "intGridValues"); each; each = node_next(each)) {
        const double value = reader_number(reader, each, "value", ++position);
        char number[32];
        snprintf(number, sizeof number, "%g", value);
        add_tile(tileset, each, value - 1,
                 *reader_text(each, "identifier") ? reader_text(each, "identifier") : number);
        highest = fmax(highest, value);
    }
    return highest + 1;
}

static double add_image_tileset(Reader *reader, Node *map, const Node *json, uint32_t first_gid) {
    Node *tileset = add_tileset(map, json, first_gid, "tileGridSize");
    node_set(tileset, "spacing", node_attribute(json, "spacing"));
    node_set(tileset, "margin", node_attribute(json, "padding"));
    if (node_attribute(json, "relPath"))
        node_set(node_derive(tileset, "image", json), "source", node_attribute(json, "relPath"));
    // A tile has one class, so only the tags that bear on the terrain are kept.
    for (const Node *tag = node_child(json, "enumTags"); tag; tag = node_next(tag)) {
        const char *name = reader_text(tag, "enumValueId");
        if (words_meaning(name) == MEANS_NOTHING)
            continue;
        for (const char *ids = reader_text(tag, "tileIds");
             *ids && reader_spend(reader, tag, TILE_EFFORT + strlen(name));) {
            add_tile(tileset, tag, strtod(ids, NULL), name);
            ids += strcspn(ids, ",");
            ids += *ids == ',';
        }
    }
    const Vec2 size = reader_pair(reader, json, "pxWid", "pxHei", (Vec2){0, 0});
    const double side = fmax(1, reader_number(reader, json, "tileGridSize", 1));
    return fabs(ceil(size.x / side) * ceil(size.y / side)) + 1;
}

void ldtk_read_definitions(Project *project, Node *map) {
    Reader *reader = project->reader;
    const Node *definitions = node_child(project->json, "defs");
    double next_gid = 1;
    int best_claim = 0; // to be the IntGrid whose cell is a unit
    ARRAY_RESERVE(project->definitions, 1);
    for (const Node *json = definitions ? definitions->first_child : NULL; json && !reader->failed;
         json = json->next) {
        const uint32_t first_gid = (uint32_t)next_gid;
        const bool is_int_grid =
            node_is(json, "layers") && (name_is_one_of(reader_text(json, "__type"), "int_grid") ||
                                        name_is_one_of(reader_text(json, "type"), "int_grid"));
        if (is_int_grid)
            next_gid += add_int_grid(reader, map, json, first_gid);
        else if (node_is(json, "tilesets"))
            next_gid += add_image_tileset(reader, map, json, first_gid);
        const int claim = !is_int_grid                                                         ? 0
                          : meaning_is_terrain(words_meaning(reader_text(json, "identifier"))) ? 2
                                                                                               : 1;
        if (claim > best_claim) {
            project->grid = reader_number(reader, json, "gridSize", project->grid);
            best_claim = claim;
        }
        if (next_gid > GID_NUMBER)
            reader_fail(reader, json, "the tilesets have more tiles than the limit of %u", GID_NUMBER);
        if (node_is(json, "layers") || node_is(json, "tilesets") || node_is(json, "entities"))
            ARRAY_PUSH(project->definitions,
                       (Definition){reader_number(reader, json, "uid", -2), json, first_gid});
    }
    qsort(project->definitions.items, project->definitions.count, sizeof(Definition), compare_uids);
}
