#include "view/camera/level_camera.h"

#include "view/camera/overrides.h"
#include "view/camera/triggers.h"

static const double FAR = 1e6, USUAL_CUE_RADIUS = 10, USUAL_CUE_CORE = 0.4, USUAL_RAIL_REACH = 6,
                    LONGEST_TRANSITION = 60;

typedef struct {
    const MapObject *object;
    SidecamPath outline; // none for an upright rectangle
} Bounds;

// A region with follow settings of its own.
typedef struct {
    size_t region;
    Overrides overrides;
    SidecamSettings settings; // the user's with those over them, made anew each frame
} OwnSettings;

struct LevelCamera {
    const Map *map;
    ARRAY(SidecamVec2) points; // of every path; reserved at the start, so they never move
    ARRAY(SidecamRegion) regions;
    ARRAY(OwnSettings) own_settings;
    ARRAY(SidecamCue) cues;
    ARRAY(Bounds) bounds;
    size_t present_bounds;
    SidecamLevel lists;
    Triggers *triggers;
};

static SidecamBox camera_box(Box box) {
    return (SidecamBox){to_camera(box.min), to_camera(box.max)};
}

static SidecamPath add_path(LevelCamera *level, const MapObject *object, bool returns_to_start) {
    const size_t first = level->points.count, count = object->outline.count + returns_to_start;
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(level->points, to_camera(object->outline.items[i % object->outline.count]));
    return (SidecamPath){level->points.items + first, count};
}

static bool is_upright_rectangle(const MapObject *object) {
    bool upright = object->outline.count == 4;
    for (size_t i = 0; upright && i < 4; i++) {
        const Vec2 side = vec2_sub(object->outline.items[(i + 1) % 4], object->outline.items[i]);
        upright = fmin(fabs(side.x), fabs(side.y)) < 1e-9;
    }
    return upright;
}

static void add_bounds(LevelCamera *level, const MapObject *object) {
    const SidecamPath outline =
        is_upright_rectangle(object) ? (SidecamPath){0} : add_path(level, object, false);
    ARRAY_PUSH(level->bounds, (Bounds){object, outline});
}

// It must be the next to be added.
static SidecamRegion read_region(LevelCamera *level, PropertyCheck *check, const MapObject *object,
                                 Box area) {
    SidecamRegion region = sidecam_region(camera_box(area));
    region.priority = (int)property_between(check, object, "priority", 0, -FAR, FAR);
    region.zoom = property_zoom(check, object);
    region.offset.x = property_between(check, object, "offset_x", 0, -FAR, FAR);
    region.offset.y = property_between(check, object, "offset_y", 0, -FAR, FAR);
    region.confines = property_flag(&object->properties, "room", false);
    region.bounds = camera_box(box_grow(area, property_between(check, object, "overlap", 0, 0, FAR)));
    region.anchors_x = property_flag(&object->properties, "anchor_x", false);
    region.anchors_y = property_flag(&object->properties, "anchor_y", false);
    region.transition =
        property_between(check, object, "transition", region.transition, 0, LONGEST_TRANSITION);
    const OwnSettings own = {.region = level->regions.count, .overrides = overrides_read(check, object)};
    if (own.overrides.count > 0)
        ARRAY_PUSH(level->own_settings, own);
    return region;
}

static void add_region(LevelCamera *level, PropertyCheck *check, const MapObject *object) {
    const SidecamRegion region = read_region(level, check, object, object->box);
    ARRAY_PUSH(level->regions, region);
}

// A rail holds in a region of its own, a little larger than itself.
static void add_rail(LevelCamera *level, PropertyCheck *check, const MapObject *object) {
    const double reach = property_between(check, object, "reach", USUAL_RAIL_REACH, 0, FAR);
    SidecamRegion region = read_region(level, check, object, box_grow(object->box, reach));
    region.rail = add_path(level, object, object->closed);
    ARRAY_PUSH(level->regions, region);
}

static SidecamCue read_cue(PropertyCheck *check, const MapObject *object) {
    const double drawn = fmax(object->size.x, object->size.y) / 2;
    const double outer = drawn > 0 ? drawn : USUAL_CUE_RADIUS;
    const double core = property_between(check, object, "core", USUAL_CUE_CORE, 0, 0.99);
    SidecamCue cue = sidecam_cue(to_camera(object->centre), core * outer, outer);
    cue.pull = property_between(check, object, "pull", cue.pull, -1, 1);
    cue.zoom = property_zoom(check, object);
    return cue;
}

LevelCamera *level_camera_new(const Map *map, Error *error) {
    LevelCamera *level = memory_new(1, sizeof *level);
    level->map = map;
    size_t most_points = 0;
    for (size_t i = 0; i < map->objects.count; i++)
        most_points += map->objects.items[i].outline.count + 1;
    ARRAY_RESERVE(level->points, most_points);

    PropertyCheck check = {.map = map, .error = error};
    for (size_t i = 0; i < map->objects.count; i++) {
        const MapObject *object = &map->objects.items[i];
        if (object->kind == OBJECT_BOUNDS)
            add_bounds(level, object);
        else if (object->kind == OBJECT_REGION)
            add_region(level, &check, object);
        else if (object->kind == OBJECT_RAIL)
            add_rail(level, &check, object);
        else if (object->kind == OBJECT_CUE)
            ARRAY_PUSH(level->cues, read_cue(&check, object));
    }
    level->lists = (SidecamLevel){.regions = level->regions.items,
                                  .region_count = level->regions.count,
                                  .cues = level->cues.items,
                                  .cue_count = level->cues.count};
    level->triggers = triggers_new(&check);
    if (!check.failed)
        return level;
    level_camera_free(level);
    return NULL;
}

void level_camera_free(LevelCamera *level) {
    if (!level)
        return;
    triggers_free(level->triggers);
    ARRAY_FREE(level->points);
    ARRAY_FREE(level->regions);
    for (size_t i = 0; i < level->own_settings.count; i++)
        ARRAY_FREE(level->own_settings.items[i].overrides);
    ARRAY_FREE(level->own_settings);
    ARRAY_FREE(level->cues);
    ARRAY_FREE(level->bounds);
    free(level);
}

// The present bounds hold until the target is outside them and inside others.
static const Bounds *bounds_around(LevelCamera *level, Vec2 target) {
    for (size_t i = 0; i < level->bounds.count; i++) {
        const size_t index = (level->present_bounds + i) % level->bounds.count;
        if (map_object_contains(level->bounds.items[index].object, target)) {
            level->present_bounds = index;
            break;
        }
    }
    return level->bounds.count ? &level->bounds.items[level->present_bounds] : NULL;
}

static void close_open_sides(double *low, double *high, double map_low, double map_high) {
    if (isinf(*low) && (isinf(*high) || map_low <= *high))
        *low = map_low;
    if (isinf(*high) && (isinf(*low) || map_high >= *low))
        *high = map_high;
}

void level_camera_frame(LevelCamera *level, SidecamSettings *settings, SidecamInput *input) {
    const Bounds *bounds = bounds_around(level, from_camera(input->target.position));
    const Box extent = level->map->extent;
    const Box box = bounds ? bounds->object->box : (Box){extent.min, {extent.max.x, INFINITY}};
    level->lists.outline = bounds ? bounds->outline : (SidecamPath){0};
    input->level = &level->lists;
    for (size_t i = 0; i < level->own_settings.count; i++) {
        OwnSettings *own = &level->own_settings.items[i];
        own->settings = overrides_apply(&own->overrides, settings);
        level->regions.items[own->region].settings = &own->settings;
    }
    if (level->lists.outline.count || settings->view.y_down)
        return;
    close_open_sides(&settings->bounds.left, &settings->bounds.right, box.min.x, box.max.x);
    close_open_sides(&settings->bounds.bottom, &settings->bounds.top, box.min.y, box.max.y);
}

void level_camera_direct(LevelCamera *level, Sidecam *camera, SidecamSettings *settings,
                         SidecamInput *input) {
    level_camera_frame(level, settings, input);
    triggers_act(level->triggers, camera, settings, input);
}

const SidecamSplit *level_camera_split(LevelCamera *level, const Sidecam *camera) {
    return triggers_split(level->triggers, camera);
}

const char *level_camera_caption(LevelCamera *level, const SidecamView *view) {
    return triggers_caption(level->triggers, view);
}
