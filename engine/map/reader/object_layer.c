#include "map/reader/object_layer.h"

#include "map/capacity.h"
#include "map/reader/object.h"
#include "map/terrain.h"

#include <limits.h>

typedef struct {
    int id;
    Drawn *drawn;
} IdEntry;
typedef ARRAY(IdEntry) IdIndex;

// A shape that is wider than this many tiles is no marker.
static const double WIDEST_START = 4;

static Box frame_of(const Figure *figure) {
    return outline_box(figure->outline.items, figure->outline.count);
}

static void check_count(Reader *reader, const Layers *layers) {
    size_t count = 0;
    for (size_t i = 0; i < layers->count; i++)
        for (const Node *object = node_child(layers->items[i].node, "object"); object;
             object = node_next(object))
            if (++count > MAP_MOST_OBJECTS)
                reader_fail(reader, object, "more objects than the limit of %d. Remove some",
                            MAP_MOST_OBJECTS);
}

static StartRank start_rank(const Reader *reader, const Drawn *drawn) {
    const Figure *figure = &drawn->figure;
    if (drawn->kind != OBJECT_SPAWN && drawn->kind != OBJECT_KIND_COUNT)
        return START_NOT;
    const char *class_name =
        *figure->class_name ? figure->class_name : property_text(&figure->properties, "type class", "");
    const StartRank rank =
        words_start_rank(figure->name, class_name, reader_text(drawn->layer->node, "name"));
    const bool is_floor =
        box_size(frame_of(figure)).x > WIDEST_START * reader->tile_size.x && !figure->tile.gid;
    return drawn->kind != OBJECT_SPAWN && (is_floor || meaning_is_terrain(words_meaning(class_name)))
               ? START_NOT
               : rank;
}

// Another game has its own words for the player's start, and may use ours for other things.
static void keep_likeliest_spawns(const Reader *reader, Drawing *drawing) {
    StartRank *ranks = memory_new(drawing->count, sizeof *ranks), best = START_PERHAPS;
    for (size_t i = 0; i < drawing->count; i++) {
        ranks[i] = start_rank(reader, &drawing->items[i]);
        best = ranks[i] > best ? ranks[i] : best;
    }
    for (size_t i = 0; i < drawing->count; i++) {
        Drawn *drawn = &drawing->items[i];
        drawn->is_marker = ranks[i] != START_NOT || drawn->kind == OBJECT_SPAWN;
        if (drawn->is_marker)
            drawn->kind = ranks[i] == best ? OBJECT_SPAWN : OBJECT_KIND_COUNT;
    }
    free(ranks);
}

void object_layers_collect(Reader *reader, Layers *layers, const TilesetUses *tilesets, Drawing *drawing) {
    check_count(reader, layers);
    for (size_t i = 0; i < layers->count; i++) {
        Layer *layer = &layers->items[i];
        const Node *each = layer->kind == LAYER_OBJECTS ? node_child(layer->node, "object") : NULL;
        for (; each && !reader->failed; each = node_next(each)) {
            const Figure figure = figure_read(reader, each, tilesets);
            ARRAY_PUSH(*drawing, (Drawn){.figure = figure,
                                         .layer = layer,
                                         .id = (int)reader_integer(reader, each, "id", 0, INT_MAX),
                                         .kind = object_kind(&figure),
                                         .is_marker = figure.tile.is_editors ||
                                                      name_is_one_of(figure.class_name, "path")});
        }
    }
    if (reader->map->foreign && !reader->failed)
        keep_likeliest_spawns(reader, drawing);
}

// A picture has empty margins, so its collision shapes are the better measure.
static double body_height(Reader *reader, const Figure *figure) {
    Box box = box_empty();
    for (const Node *node = tile_first_shape(figure->tile); node && !reader->failed; node = node_next(node)) {
        Figure shape = figure_read_tile_shape(reader, node, figure->tile, figure->size);
        box = box_union(box, frame_of(&shape));
        figure_free(&shape);
    }
    return box_size(box_size(box).y > 0 ? box : frame_of(figure)).y;
}

double drawing_hero_height(Reader *reader, const Drawing *drawing) {
    for (size_t i = 0; i < drawing->count && !reader->failed; i++) {
        if (drawing->items[i].kind != OBJECT_SPAWN)
            continue;
        const double height = body_height(reader, &drawing->items[i].figure) / reader->tile_size.y;
        return height >= MAP_SHORTEST_HERO && height <= MAP_TALLEST_HERO ? height : 0;
    }
    return 0;
}

Vec2 drawn_to_world(const Reader *reader, const Drawn *drawn, Vec2 point) {
    return reader_to_world(reader, vec2_add(drawn->layer->offset, figure_place(&drawn->figure, point)));
}

static void move_to_world(const Reader *reader, const Drawn *drawn, Points *outline) {
    for (size_t i = 0; i < outline->count; i++)
        outline->items[i] = drawn_to_world(reader, drawn, outline->items[i]);
}

static Points world_outline(Reader *reader, const Drawn *drawn) {
    Points outline = {0};
    for (size_t i = 0; i < drawn->figure.outline.count; i++)
        ARRAY_PUSH(outline, drawn_to_world(reader, drawn, drawn->figure.outline.items[i]));
    reader_spend(reader, drawn->figure.node, outline.count * sizeof(Vec2));
    reader_check_reach(reader, drawn->figure.node, outline.items, outline.count);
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

static MapObject read_object(Reader *reader, const IdIndex *index, Drawn *drawn) {
    const ObjectKind kind = drawn->kind;
    Figure *figure = &drawn->figure;
    const Box frame = frame_of(figure);
    const Vec2 centre = drawn_to_world(reader, drawn, box_centre(frame));
    const Vec2 across =
        vec2_sub(drawn_to_world(reader, drawn, (Vec2){frame.max.x, box_centre(frame).y}), centre);
    const Vec2 up = vec2_sub(drawn_to_world(reader, drawn, (Vec2){box_centre(frame).x, frame.min.y}), centre);
    MapObject object = {
        .kind = kind,
        .line = figure->node->line,
        .name = memory_copy_text(figure->name),
        .class_name = memory_copy_text(figure->class_name),
        .outline = world_outline(reader, drawn),
        .closed = figure->form == FORM_AREA || figure->form == FORM_TEXT,
        .centre = centre,
        .size = {2 * vec2_length(across), 2 * vec2_length(up)},
        .angle = atan2(across.y, across.x),
    };
    Drawn *referent = find_referent(reader, index, figure, kind);
    if (referent) {
        referent->is_marker |= kind == OBJECT_MOVING_PLATFORM || referent->figure.form == FORM_POINT;
        object.path = world_outline(reader, referent);
        object.loops = referent->figure.form == FORM_AREA;
    }
    object_complete(reader, figure, &object);
    object.properties = figure->properties;
    figure->properties = (Properties){0};
    return object;
}

// Another game may have a class of the same name as ours, with other properties. That spoils only the object.
static void add_object(Reader *reader, const IdIndex *index, Drawn *drawn) {
    Error error;
    Reader trial = *reader;
    trial.error = reader->map->foreign ? &error : reader->error;
    MapObject object = read_object(&trial, index, drawn);
    reader->effort_left = trial.effort_left;
    reader->failed = trial.failed && !reader->map->foreign;
    reader_spend(reader, drawn->figure.node, 0);
    if (!trial.failed) {
        ARRAY_PUSH(reader->map->objects, object);
        return;
    }
    if (reader->map->foreign)
        notes_add(reader->map->notes, NOTE_WARNING, 0, "left out a %s: %.280s", object_kind_name(drawn->kind),
                  error.message);
    object_free(&object);
    drawn->kind = OBJECT_KIND_COUNT;
    drawn->is_marker = true;
}

static bool could_be_terrain(const Drawn *drawn) {
    const Form form = drawn->figure.form;
    return drawn->kind == OBJECT_KIND_COUNT && !drawn->is_marker && (form == FORM_AREA || form == FORM_LINE);
}

static Thing thing_of(const Reader *reader, const Figure *figure) {
    return (Thing){.kind = figure->tile.gid ? THING_TILE_OBJECT : THING_SHAPE,
                   .traits = traits_read(reader, figure->class_name, &figure->properties),
                   .name = figure->name,
                   .hidden = !figure->visible,
                   .class_is_its_tiles = figure->tile.gid && !*reader_class(figure->node),
                   .width = box_size(frame_of(figure)).x / reader->tile_size.x};
}

void object_layers_survey(Reader *reader, Drawing *drawing) {
    IdIndex index = {0};
    ARRAY_RESERVE(index, drawing->count);
    for (size_t i = 0; i < drawing->count; i++)
        ARRAY_PUSH(index, (IdEntry){drawing->items[i].id, &drawing->items[i]});
    qsort(index.items, index.count, sizeof(IdEntry), compare_ids);
    for (size_t i = 0; i < drawing->count && !reader->failed; i++)
        if (drawing->items[i].kind != OBJECT_KIND_COUNT)
            add_object(reader, &index, &drawing->items[i]);
    ARRAY_FREE(index);

    for (size_t i = 0; i < drawing->count && !reader->failed; i++) {
        Drawn *drawn = &drawing->items[i];
        figure_unflatten(&drawn->figure);
        if (!could_be_terrain(drawn))
            continue;
        drawn->thing = thing_of(reader, &drawn->figure);
        solidity_survey(reader, drawn->layer, &drawn->thing);
    }
}

static void add_solids(Reader *reader, const Drawn *drawn, Figure *shape, Surface surface) {
    MapTerrain *terrain = reader->map->terrain;
    const size_t first = terrain->shapes.count;
    move_to_world(reader, drawn, &shape->outline);
    figure_add_shapes(reader, shape, surface);
    for (size_t i = first; i < terrain->shapes.count; i++)
        terrain_place(terrain, i, (Vec2){0, 0});
}

static void add_terrain(Reader *reader, Drawn *drawn) {
    Figure *figure = &drawn->figure;
    const Surface surface = traits_surface(drawn->thing.traits, drawn->layer->surface);
    if (!tile_first_shape(figure->tile))
        add_solids(reader, drawn, figure, surface);
    for (const Node *node = tile_first_shape(figure->tile); node && !reader->failed; node = node_next(node)) {
        Figure shape = figure_read_tile_shape(reader, node, figure->tile, figure->size);
        const Traits traits = traits_read(reader, shape.class_name, &shape.properties);
        if (traits_shape_is_solid(reader, traits))
            add_solids(reader, drawn, &shape, traits_surface(traits, surface));
        figure_free(&shape);
    }
}

static void note_ignored(Reader *reader, const Drawn *drawn) {
    MapNotes *notes = reader->map->notes;
    const Figure *figure = &drawn->figure;
    const long line = figure->node->line;
    // In a layer that is named as solid it may well be the ground, under a word that we do not know.
    if (drawn->thing.name && *figure->class_name && drawn->thing.traits.meaning == MEANS_NOTHING &&
        drawn->thing.traits.solid == UNSAID && drawn->layer->solidity == SOLID_UNLESS_MARKED &&
        (drawn->layer->named_solid || meaning_is_terrain(drawn->layer->meaning)) &&
        !reader->map->layers.items[drawn->layer->listing].chosen_by_class)
        notes_add(notes, NOTE_WARNING, line,
                  "objects of the unknown class \"%.60s\" are not solid. If they should be, use --solid "
                  "\"%.100s:%.60s\"",
                  figure->class_name, drawn->layer->path, figure->class_name);
    if (*figure->class_name && !meaning_is_terrain(drawn->thing.traits.meaning))
        notes_add(notes, NOTE_IGNORED, line, "object of the unknown class \"%.60s\"", figure->class_name);
    else if (figure->form == FORM_TEXT || figure->form == FORM_POINT)
        notes_add(notes, NOTE_IGNORED, line, "%s with no class",
                  figure->form == FORM_TEXT ? "text" : "point");
    else
        notes_add(notes, NOTE_IGNORED, line, "object that is not solid, in \"%.100s\"", drawn->layer->path);
}

void object_layers_build(Reader *reader, Drawing *drawing, const Choices *choices) {
    for (size_t i = 0; i < drawing->count && !reader->failed; i++) {
        Drawn *drawn = &drawing->items[i];
        if (could_be_terrain(drawn) && solidity_of(reader, choices, drawn->layer, &drawn->thing))
            add_terrain(reader, drawn);
        else if (drawn->kind == OBJECT_KIND_COUNT && !drawn->is_marker)
            note_ignored(reader, drawn);
    }
}

void drawing_free(Drawing *drawing) {
    for (size_t i = 0; i < drawing->count; i++)
        figure_free(&drawing->items[i].figure);
    ARRAY_FREE(*drawing);
}
