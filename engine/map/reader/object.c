#include "map/reader/object.h"

#include "map/convex.h"
#include "map/notes.h"
#include "map/reader/traits.h"

static const struct {
    const char *name, *spellings;
    Vec2 size; // of a body that was drawn as a point or a line
} CLASSES[OBJECT_KIND_COUNT] = {
    [OBJECT_SPAWN] = {"spawn", "spawn spawn_point player player_spawn player_start start hero", {0, 0}},
    [OBJECT_CRATE] = {"crate", "crate", {1, 1}},
    [OBJECT_MOVING_PLATFORM] = {"moving_platform", "moving_platform", {3, 0.5}},
    [OBJECT_FORT] = {"fort", "fort", {1, 2}},
    [OBJECT_PICKUP] = {"pickup", "pickup", {0, 0}},
    [OBJECT_FLAG] = {"flag", "flag", {0, 0}},
    [OBJECT_FINISH] = {"finish", "finish", {0, 0}},
    [OBJECT_CAVE] = {"cave", "cave", {0, 0}},
    [OBJECT_SIGN] = {"sign", "sign", {0, 0}},
    [OBJECT_HOUSE_FRONT] = {"house_front", "house_front", {4, 4}},
    [OBJECT_BOUNDS] = {"bounds", "bounds camera_bounds", {0, 0}},
    [OBJECT_REGION] = {"region", "region camera_region", {0, 0}},
    [OBJECT_CUE] = {"cue", "cue camera_cue", {0, 0}},
    [OBJECT_RAIL] = {"rail", "rail camera_rail", {0, 0}},
    [OBJECT_TRIGGER] = {"camera_trigger", "camera_trigger", {0, 0}},
};

static const double SMALLEST_BODY = 0.05, USUAL_SPEED = 3, FASTEST = 100, USUAL_TRAVEL = 4;

ObjectKind object_kind(const Figure *figure) {
    // Many maps mark the start with no more than a name, but a shape named "start" is more likely a floor.
    const bool is_floor =
        figure->form != FORM_POINT && !figure->tile.gid && name_is_one_of(figure->name, "start");
    if (!*figure->class_name && !is_floor && name_is_one_of(figure->name, CLASSES[OBJECT_SPAWN].spellings))
        return OBJECT_SPAWN;
    ObjectKind kind = 0;
    while (kind < OBJECT_KIND_COUNT && !name_is_one_of(figure->class_name, CLASSES[kind].spellings))
        kind++;
    return kind;
}

const char *object_kind_name(ObjectKind kind) {
    return CLASSES[kind].name;
}

double object_number(Reader *reader, const Figure *figure, const char *name, double otherwise) {
    const char *text = property_text(&figure->properties, name, "");
    const double number = property_number(&figure->properties, name, NAN);
    if (fabs(number) <= INT32_MAX)
        return number;
    if (*text)
        reader_fail(reader, figure->node, "the property %s is \"%.40s\". Make it a number, such as 2.5", name,
                    text);
    return otherwise;
}

static void set_rectangle(MapObject *object, Vec2 centre, Vec2 size) {
    const Solid rectangle = convex_box(box_around(centre, vec2_scale(size, 0.5)), SURFACE_SOLID);
    object->outline.count = 0;
    for (int i = 0; i < rectangle.count; i++)
        ARRAY_PUSH(object->outline, rectangle.points[i]);
    object->closed = true;
    object->centre = centre;
    object->size = size;
    object->angle = 0;
}

// Makes the path start at the platform's centre, with no step of no length.
static void anchor_path(MapObject *platform) {
    Points *path = &platform->path;
    const Vec2 shift = vec2_sub(platform->centre, path->items[0]);
    size_t kept = 0;
    for (size_t i = 0; i < path->count; i++) {
        const Vec2 point = i ? vec2_add(path->items[i], shift) : platform->centre;
        if (kept == 0 || vec2_distance(point, path->items[kept - 1]) > 1e-6)
            path->items[kept++] = point;
    }
    path->count = kept;
}

static void complete_platform(Reader *reader, const Figure *figure, MapObject *platform) {
    platform->speed = object_number(reader, figure, "speed", USUAL_SPEED);
    if (platform->speed < 0 || platform->speed > FASTEST)
        reader_fail(reader, figure->node, "the speed is %g. Make it from 0 to %g tiles a second",
                    platform->speed, FASTEST);
    platform->surface = traits_surface(traits_read(reader, "", &figure->properties), SURFACE_SOLID);
    if (platform->path.count == 0) {
        ARRAY_PUSH(platform->path, (Vec2){0, 0});
        ARRAY_PUSH(platform->path,
                   (Vec2){object_number(reader, figure, "dx", 0), object_number(reader, figure, "dy", 0)});
    }
    anchor_path(platform);
    if (platform->path.count == 1) {
        ARRAY_PUSH(platform->path, vec2_add(platform->centre, (Vec2){USUAL_TRAVEL, 0}));
        notes_add(reader->map->notes, NOTE_ASSUMED, platform->line,
                  "dx = %g for a moving platform with no path, dx or dy", USUAL_TRAVEL);
    }
    reader_check_reach(reader, figure->node, platform->path.items, platform->path.count);
}

static void check_form(Reader *reader, const Figure *figure, const MapObject *object) {
    const ObjectKind kind = object->kind;
    const bool has_area = object->closed && object->size.x > 0 && object->size.y > 0;
    if ((kind == OBJECT_BOUNDS || kind == OBJECT_REGION || kind == OBJECT_TRIGGER) && !has_area)
        reader_fail(reader, figure->node, "this %s has no area. Draw it as a rectangle or a polygon",
                    CLASSES[kind].name);
    if (kind == OBJECT_RAIL && object->outline.count < 2)
        reader_fail(reader, figure->node, "this rail has no length. Draw it as a polyline");
}

void object_complete(Reader *reader, const Figure *figure, MapObject *object) {
    check_form(reader, figure, object);
    const Vec2 usual = CLASSES[object->kind].size;
    if (object->kind == OBJECT_MOVING_PLATFORM && figure->form == FORM_LINE && object->path.count == 0) {
        object->path = object->outline;
        object->outline = (Points){0};
        set_rectangle(object, object->path.items[0], usual);
    } else if (usual.x > 0 && (!object->closed || fmin(object->size.x, object->size.y) < SMALLEST_BODY)) {
        set_rectangle(object, vec2_add(object->centre, (Vec2){0, usual.y / 2}), usual);
    }
    if (object->closed && outline_area(object->outline.items, object->outline.count) < 0)
        outline_reverse(&object->outline);
    object->box = outline_box(object->outline.items, object->outline.count);
    object->feet = (Vec2){box_centre(object->box).x, object->box.min.y};
    if (object->kind == OBJECT_MOVING_PLATFORM)
        complete_platform(reader, figure, object);
}

void object_free(MapObject *object) {
    free(object->name);
    free(object->class_name);
    properties_free(&object->properties);
    ARRAY_FREE(object->outline);
    ARRAY_FREE(object->path);
}

const MapObject *map_next_object(const Map *map, ObjectKind kind, const MapObject *after) {
    for (size_t i = after ? (size_t)(after - map->objects.items) + 1 : 0; i < map->objects.count; i++)
        if (map->objects.items[i].kind == kind)
            return &map->objects.items[i];
    return NULL;
}

bool map_object_contains(const MapObject *object, Vec2 point) {
    if (!object->closed || !box_contains(object->box, point))
        return false;
    bool inside = false;
    for (size_t i = 0; i < object->outline.count; i++) {
        const Vec2 a = object->outline.items[i], b = object->outline.items[(i + 1) % object->outline.count];
        if ((a.y > point.y) != (b.y > point.y) && point.x < mix(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            inside = !inside;
    }
    return inside;
}
