#include "room.h"

// A slide lasts at most this part of the time in which the subject would cross the new room, or a fall
// through several rooms would outrun the view.
static const double MAX_CROSSING = 0.7;

SidecamRegion sidecam_region(SidecamBox area) {
    return (SidecamRegion){
        .area = area, .zoom = 1, .bounds = area, .anchor = box_centre(area), .transition = -1};
}

static bool contains(Box box, Vec2 point) {
    return point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y && point.y <= box.max.y;
}

// The present area reaches a margin further than the others, so that a border cannot flicker.
static bool still_holds(Box area, Vec2 probe, double margin) {
    return contains(box_grown(area, (Vec2){margin, margin}), probe);
}

static bool accept_region(const SidecamRegion *region, const Frame *frame) {
    const Box bounds = region->bounds;
    const bool ordered = bounds.min.x <= bounds.max.x && bounds.min.y <= bounds.max.y &&
                         max(bounds.min.x, bounds.min.y) <= MAX_COORDINATE &&
                         min(bounds.max.x, bounds.max.y) >= -MAX_COORDINATE;
    if (usable_zoom(region->zoom) && usable_vec(region->offset) && usable(region->transition) &&
        (!region->anchors_x || usable(region->anchor.x)) &&
        (!region->anchors_y || usable(region->anchor.y)) && (!region->confines || ordered))
        return true;
    *frame->refused = "a region needs a zoom from 0.001 to 1000, a finite offset, anchor and transition, and "
                      "bounds with min <= max";
    return false;
}

static const SidecamRegion *present_region(const SidecamRoomState *state, const Frame *frame) {
    const SidecamLevel *level = frame->input->level;
    if (state->region == 0 || state->region > level->region_count)
        return NULL;
    const SidecamRegion *region = &level->regions[state->region - 1];
    return still_holds(region->area, state->probe, frame->settings->rooms.margin) &&
                   accept_region(region, frame)
               ? region
               : NULL;
}

static const SidecamRegion *choose_region(const SidecamRoomState *state, const Frame *frame) {
    const SidecamLevel *level = frame->input->level;
    const SidecamRegion *best = present_region(state, frame);
    for (size_t i = 0; i < level->region_count; i++) {
        const SidecamRegion *region = &level->regions[i];
        if (contains(region->area, state->probe) && (!best || region->priority > best->priority) &&
            accept_region(region, frame))
            best = region;
    }
    return best;
}

static Box cell_box(const SidecamRoomState *state, Vec2 size) {
    Box box = open_box();
    for (int axis = X; axis < AXES; axis++) {
        const double side = on_axis(size, axis);
        const double low = on_axis(state->origin, axis) + on_axis(state->cell, axis) * side;
        if (side > 0) {
            set_axis(&box.min, axis, low);
            set_axis(&box.max, axis, low + side);
        }
    }
    return box;
}

static Box choose_cell(SidecamRoomState *state, const Frame *frame) {
    const Vec2 size = {frame->settings->rooms.width, frame->settings->rooms.height};
    const Box box = cell_box(state, size);
    if (!frame->fresh && still_holds(box, state->probe, frame->settings->rooms.margin))
        return box;
    const Vec2 place = sub(state->probe, state->origin);
    state->cell = (Vec2){size.x > 0 ? floor(place.x / size.x) : 0, size.y > 0 ? floor(place.y / size.y) : 0};
    return cell_box(state, size);
}

// In the air, the probe trails a rise by up to rooms.jump, so that a jump does not change the room.
static Vec2 move_probe(Vec2 probe, const Frame *frame, const Subject *subject) {
    const bool jumps = frame->input->target.airborne && !subject->is_group && !subject->replaced &&
                       subject->teleport == 0 && !frame->fresh;
    const double up = up_sign(frame->settings->view.y_down), height = up * subject->position.y;
    const double trail = jumps ? frame->settings->rooms.jump : 0;
    return (Vec2){subject->position.x, up * clamp(up * probe.y, height - trail, height)};
}

static double crossing_time(Box room, Vec2 velocity) {
    return min((room.max.x - room.min.x) / max(fabs(velocity.x), 1e-9),
               (room.max.y - room.min.y) / max(fabs(velocity.y), 1e-9));
}

static unsigned time_change(SidecamRoomState *state, const Frame *frame, bool starts, double time) {
    const bool changing = starts || state->time_left > 0;
    // The tolerance keeps a whole number of frames from ending one late.
    state->time_left = max(0, (starts ? time * (1 - 1e-9) : state->time_left) - frame->dt);
    return (starts ? SIDECAM_EVENT_ROOM_CHANGE_STARTED : 0u) |
           (changing && state->time_left == 0 ? SIDECAM_EVENT_ROOM_CHANGE_ENDED : 0u);
}

Room sidecam__find_room(SidecamRoomState *state, const Frame *frame, const Subject *subject) {
    const SidecamLevel *level = frame->input->level;
    const bool has_regions = level && level->region_count > 0;
    Room room = {.bounds = open_box()};
    if (!has_regions && !frame->config->has_grid && state->region == 0 && !state->confines &&
        state->time_left == 0)
        return room;
    if (paused(frame))
        return (Room){.region = has_regions ? present_region(state, frame) : NULL,
                      .bounds = state->bounds,
                      .confines = state->confines};

    const Vec2 last_cell = state->cell;
    state->probe = move_probe(state->probe, frame, subject);
    if (frame->config->has_grid)
        room.bounds = choose_cell(state, frame);
    else
        state->cell = (Vec2){0, 0};
    room.region = has_regions ? choose_region(state, frame) : NULL;
    const bool own_bounds = room.region && room.region->confines;
    if (own_bounds)
        room.bounds = room.region->bounds;
    room.confines = own_bounds || frame->config->has_grid;

    const size_t region = room.region ? (size_t)(room.region - level->regions) + 1 : 0;
    const bool resized =
        room.confines != state->confines || (room.confines && !same_box(room.bounds, state->bounds));
    const bool entered = region != state->region || !same(state->cell, last_cell);
    room.changed = (resized || entered) && !frame->fresh;
    room.left = room.changed && state->confines && subject->teleport == 0 &&
                !contains(state->bounds, subject->position);
    room.time = room.region && room.region->transition >= 0 ? room.region->transition
                : resized                                   ? frame->settings->bounds.time
                                                            : frame->settings->follow.transition;
    if (room.left)
        room.time = min(room.time, MAX_CROSSING * crossing_time(room.bounds, subject->smooth_velocity));
    room.events = time_change(state, frame, room.changed && entered && resized, room.time);
    state->region = region;
    state->bounds = room.bounds;
    state->confines = room.confines;
    return room;
}
