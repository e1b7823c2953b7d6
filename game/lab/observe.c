// Follows each update of the game's camera: live, for A and B, into a recording, and through a replay.
#include "lab/parts.h"

// The game puts its level's bounds into the sides that the user's settings leave open.
static Box bounds_added(const SidecamSettings *own, const SidecamSettings *game) {
    return (Box){{isinf(own->bounds.left) ? game->bounds.left : -INFINITY,
                  isinf(own->bounds.bottom) ? game->bounds.bottom : -INFINITY},
                 {isinf(own->bounds.right) ? game->bounds.right : INFINITY,
                  isinf(own->bounds.top) ? game->bounds.top : INFINITY}};
}

static SidecamSettings within(const SidecamSettings *own, Box bounds) {
    SidecamSettings settings = *own;
    settings.bounds.left = isinf(own->bounds.left) ? bounds.min.x : own->bounds.left;
    settings.bounds.bottom = isinf(own->bounds.bottom) ? bounds.min.y : own->bounds.bottom;
    settings.bounds.right = isinf(own->bounds.right) ? bounds.max.x : own->bounds.right;
    settings.bounds.top = isinf(own->bounds.top) ? bounds.max.y : own->bounds.top;
    return sidecam_check_settings(&settings) ? *own : settings;
}

SidecamSettings lab_settings_for_level(const Lab *lab, const SidecamSettings *settings) {
    SidecamSettings converted = settings_with_y(*settings, false);
    const double scale = lab_scale_of(lab, settings);
    if (scale != 1)
        sidecam_scale_settings(&converted, 1 / scale);
    return converted;
}

SidecamSettings lab_replay_settings(const Lab *lab, int side) {
    const Take *take = &lab->playback.take;
    const SidecamSettings *own = lab->drafts[side].settings;
    if (!take->recorded)
        return take->in_level ? settings_with_y(*own, false) : *own;
    const SidecamSettings settings = lab_settings_for_level(lab, own);
    return take->in_level ? within(&settings, lab->take_bounds) : settings;
}

// A game whose y points down counts it from the top of its map, as Tiled and LDtk do.
static void turn_take_upright(Lab *lab, double level_top) {
    Playback *playback = &lab->playback;
    const bool mirrored =
        playback->take.in_level && !playback->take.recorded && lab->drafts[SIDE_A].settings->view.y_down;
    if (mirrored == playback->mirrored && level_top == playback->top)
        return;
    playback->mirrored = mirrored;
    playback->top = level_top;
    playback_set_pace(playback, playback->pace);
}

static void follow_replay(Lab *lab, int side) {
    const SidecamSettings settings = lab_replay_settings(lab, side);
    playback_follow(&lab->playback, side, &settings, lab->level);
}

// A and B both run on cameras of the lab's, so that a shake, which only the game's gets, favours neither.
static void follow_live(Lab *lab, int side, const Sidecam *game, const SidecamInput *input, bool snapped) {
    Lane *lane = &lab->live[side];
    const SidecamSettings own = lab_settings_for_level(lab, lab->drafts[side].settings);
    const SidecamSettings settings =
        lab_runs_own_cameras(lab) ? within(&own, lab->level_bounds) : game->settings;
    if (!settings_equal(&lane->replay.camera.settings, &settings))
        lab->live[SIDE_A].meter = lab->live[SIDE_B].meter = (Meter){0};
    TraceRow row = trace_row_of(input, &game->view, lab->time, snapped);
    if (lab_runs_own_cameras(lab)) {
        sidecam_configure(&lane->replay.camera, &settings);
        sidecam_set_aspect(&lane->replay.camera, game->view.width / game->view.height);
        if (snapped)
            sidecam_snap(&lane->replay.camera);
        sidecam_update(&lane->replay.camera,
                       trials_apply(&lab->trials, &lane->replay.camera, *input, row.position));
    } else {
        lane->replay.camera = *game;
    }
    if (input->dt == 0 && !snapped)
        return;
    // The way to another target is no fault of the following, so it is left out of the figures.
    const SidecamVec2 place = sidecam_world_to_screen(&lane->replay.camera.view, input->target.position);
    lane->travelling =
        input->target.id != lane->target_id || (lane->travelling && fmax(fabs(place.x), fabs(place.y)) > 1);
    lane->target_id = input->target.id;
    row.has_target &= !lane->travelling;
    lane_note(lane, &row);
}

void lab_set_level_top(Lab *lab, double top) {
    lab->level_top = top;
}

void lab_observe(Lab *lab, const Sidecam *camera, const SidecamInput *input, bool snapped) {
    lab->level = input->level;
    lab->level_bounds = bounds_added(lab->drafts[SIDE_A].settings, &camera->settings);
    if (lab->mode == MODE_REPLAY)
        turn_take_upright(lab, lab->level_top);
    if (lab->mode == MODE_RECORDING)
        lab->take_bounds = box_union(lab->take_bounds, lab->level_bounds);
    lab->time += input->dt;
    for (int side = 0; side < lab_side_count(lab); side++) {
        follow_live(lab, side, camera, input, snapped);
        if (lab->mode == MODE_REPLAY)
            follow_replay(lab, side);
    }
    trials_note(&lab->trials, &lab->live[lab->side].replay.camera.view);
    // A trace has one target, so going over to another is a cut in it.
    const bool cut = snapped || input->target.id != lab->followed_id;
    lab->followed_id = input->target.id;
    if (lab->mode == MODE_RECORDING && (input->dt > 0 || cut))
        take_record(&lab->playback.take, input, &camera->view, cut);
}
