#include "map/reader/object_layer.h"

#include "map/notes.h"
#include "map/reader/object.h"
#include "map/terrain.h"

#include <limits.h>

typedef struct {
    int id;
    Drawn *drawn;
} IdEntry;
typedef ARRAY(IdEntry) IdIndex;

void object_layer_collect(Reader *reader, const Node *node, const Layer *layer, const TilesetUses *tilesets,
                          Drawing *drawing) {
    for (const Node *each = node_child(node, "object"); each && !reader->failed; each = node_next(each))
        ARRAY_PUSH(*drawing, (Drawn){.figure = figure_read(reader, each, tilesets),
                                     .layer = *layer,
                                     .id = (int)reader_integer(reader, each, "id", 0, INT_MAX)});
}

static Vec2 to_world(const Reader *reader, const Drawn *drawn, Vec2 point) {
    return reader_to_world(reader, vec2_add(drawn->layer.offset, figure_place(&drawn->figure, point)));
}

static void move_to_world(const Reader *reader, const Drawn *drawn, Points *outline) {
    for (size_t i = 0; i < outline->count; i++)
        outline->items[i] = to_world(reader, drawn, outline->items[i]);
}

static Points world_outline(Reader *reader, const Drawn *drawn) {
    Points outline = {0};
    for (size_t i = 0; i < drawn->figure.outline.count; i++)
        ARRAY_PUSH(outline, to_world(reader, drawn, drawn->figure.outline.items[i]));
    reader_spend(reader, drawn->figure.node, outline.count * sizeof(Vec2));
    figure_check_reach(reader, drawn->figure.node, &outline);
    return outline;
}

static int compare_ids(const void *a, const void *b) {
    const int first = ((const IdEntry *)a)->id, second = ((const IdEntry *)b)->id;
    return (first > second) - (first < second);
}

// The object that a platform's `path` or a trigger's `target` names, if any.
static Drawn *find_referent(Reader *reader, const IdIndex *index, const Figure *figure, ObjectKind kind) {
    const char *name = kind == OBJECT_MOVING_PLATFORM ? "path" : kind == OBJECT_TRIGGER ? "target" : NULL;
    const double id = name ? object_number(reader, figure, name, 0) : 0;
    if (id == 0)
        return NULL;
    const IdEntry key = {.id = (int)id};
    const IdEntry *found = bsearch(&key, index->items, index->count, sizeof key, compare_ids);
    if (!found)
        reader_fail(reader, figure->node, "its %s is object %d, which the map lacks. Choose another in Tiled",
                    name, key.id);
    return found ? found->drawn : NULL;
}

static void add_object(Reader *reader, const IdIndex *index, Drawn *drawn, ObjectKind kind) {
    Figure *figure = &drawn->figure;
    const Box frame = outline_box(figure->outline.items, figure->outline.count);
    const Vec2 centre = to_world(reader, drawn, box_centre(frame));
    const Vec2 across = vec2_sub(to_world(reader, drawn, (Vec2){frame.max.x, box_centre(frame).y}), centre);
    const Vec2 up = vec2_sub(to_world(reader, drawn, (Vec2){box_centre(frame).x, frame.min.y}), centre);
    MapObject object = {
        .kind = kind,
        .line = figure->node->line,
        .name = memory_copy_text(figure->name),
        .outline = world_outline(reader, drawn),
        .closed = figure->form == FORM_AREA || figure->form == FORM_TEXT,
        .centre = centre,
        .size = {2 * vec2_length(across), 2 * vec2_length(up)},
        .angle = atan2(across.y, across.x),
    };
    Drawn *referent = find_referent(reader, index, figure, kind);
    if (referent) {
        referent->is_referred_to = kind == OBJECT_MOVING_PLATFORM || referent->figure.form == FORM_POINT;
        object.path = world_outline(reader, referent);
        object.loops = referent->figure.form == FORM_AREA;
    }
    object_complete(reader, figure, &object);
    object.properties = figure->properties;
    figure->properties = (Properties){0};
    ARRAY_PUSH(reader->map->objects, object);
}

static void add_solids(Reader *reader, const Drawn *drawn, Figure *shape, Material material) {
    if (!material.solid)
        return;
    MapTerrain *terrain = reader->map->terrain;
    const size_t first = terrain->shapes.count;
    move_to_world(reader, drawn, &shape->outline);
    figure_add_shapes(reader, shape, material.surface);
    for (size_t i = first; i < terrain->shapes.count; i++)
        terrain_place(terrain, i, (Vec2){0, 0});
}

static void note_ignored(Reader *reader, const Figure *figure, bool solid) {
    MapNotes *notes = reader->map->notes;
    const long line = figure->node->line;
    if (*figure->class_name)
        notes_add(notes, NOTE_IGNORED, line, "object of the unknown class \"%.60s\"", figure->class_name);
    else if (solid)
        notes_add(notes, NOTE_IGNORED, line, "%s with no class",
                  figure->form == FORM_TEXT ? "text" : "point");
    else
        notes_add(notes, NOTE_IGNORED, line, "object that is not solid, in \"%.60s\"",
                  reader_text(figure->node->parent, "name"));
}

static void add_terrain(Reader *reader, Drawn *drawn) {
    Figure *figure = &drawn->figure;
    Material material = drawn->layer.material;
    if (drawn->layer.solid_by_default && !figure->visible)
        material.solid = false;
    // A tile's class says what it is made of wherever it is solid; a drawn shape's also makes it solid.
    if (!figure->tile.gid || *reader_class(figure->node))
        material.solid |= class_surface(figure->class_name) != SURFACE_SOLID;
    material = reader_material(material, figure->class_name, &figure->properties);
    if (!material.solid || figure->form == FORM_POINT || figure->form == FORM_TEXT)
        note_ignored(reader, figure, material.solid);

    if (!tile_first_shape(figure->tile))
        add_solids(reader, drawn, figure, material);
    for (const Node *node = tile_first_shape(figure->tile); node && !reader->failed; node = node_next(node)) {
        Figure shape = figure_read_tile_shape(reader, node, figure->tile, figure->size);
        add_solids(reader, drawn, &shape, reader_material(material, shape.class_name, &shape.properties));
        figure_free(&shape);
    }
}

void object_layers_build(Reader *reader, Drawing *drawing) {
    IdIndex index = {0};
    ARRAY_RESERVE(index, drawing->count);
    for (size_t i = 0; i < drawing->count; i++)
        ARRAY_PUSH(index, (IdEntry){drawing->items[i].id, &drawing->items[i]});
    qsort(index.items, index.count, sizeof(IdEntry), compare_ids);

    for (size_t i = 0; i < drawing->count && !reader->failed; i++) {
        const ObjectKind kind = object_kind(&drawing->items[i].figure);
        if (kind != OBJECT_KIND_COUNT)
            add_object(reader, &index, &drawing->items[i], kind);
    }
    for (size_t i = 0; i < drawing->count; i++) {
        Drawn *drawn = &drawing->items[i];
        const bool is_path = drawn->is_referred_to || name_is_one_of(drawn->figure.class_name, "path");
        if (!reader->failed && !is_path && object_kind(&drawn->figure) == OBJECT_KIND_COUNT)
            add_terrain(reader, drawn);
        figure_free(&drawn->figure);
    }
    ARRAY_FREE(index);
    ARRAY_FREE(*drawing);
}
