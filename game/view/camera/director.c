#include "view/camera/director.h"

#include "view/camera/director_parts.h"

#define FLYER_ID UINT32_MAX
#define HORIZON_SHARE 0.55 // of the camera's offset, by which the horizon follows the ground down the screen

void director_start(Director *director) {
    *director = (Director){0};
    for (int i = 0; i < DIRECTOR_MOST_VIEWS; i++)
        director->rigs[i] = (Rig){.camera = sidecam_new(), .fighter = NOBODY};
}

SidecamTarget director_fighter_target(const Director *director, const World *world, int fighter,
                                      double blend) {
    const Fighter *body = &world->fighters[fighter];
    return (SidecamTarget){.position = to_camera(pose_position(body->pose, blend)),
                           .size = {FIGHTER_WIDTH, FIGHTER_HEIGHT},
                           .velocity = to_camera(body->velocity),
                           .has_velocity = true,
                           .airborne = !body->grounded,
                           .angle = body->facing < 0 ? 180 : 0,
                           .id = director->lives[fighter] * MAX_FIGHTERS + (uint32_t)fighter};
}

static SidecamTarget flyer_target(const Flyer *flyer, double blend) {
    return (SidecamTarget){.position = to_camera(pose_position(flyer->pose, blend)),
                           .size = {2 * FLYER_RADIUS, 2 * FLYER_RADIUS},
                           .velocity = to_camera(flyer->velocity),
                           .has_velocity = true,
                           .angle = degrees(pose_angle(flyer->pose, blend)),
                           .id = FLYER_ID};
}

void director_run_rig(Rig *rig, const SidecamSettings *settings, double aspect) {
    sidecam_configure(&rig->camera, settings);
    sidecam_set_aspect(&rig->camera, aspect);
    if (rig->cut)
        sidecam_snap(&rig->camera);
    sidecam_update(&rig->camera, rig->input);
}

void director_notice(Director *director, const World *world) {
    for (size_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        director_notice_race(director, event);
        if (world->match.setup.mode->filming != FILM_TOUR)
            director_notice_match(director, world, event);
        else if (event->kind == EVENT_RESPAWN && event->who == director->rigs[0].fighter)
            director->cut_next = true;
    }
}

static void update_demo(Director *director, const World *world, const DirectorFrame *frame) {
    Rig *rig = &director->rigs[0];
    rig->fighter = frame->follow_flyer ? NOBODY : 0;
    rig->input = (SidecamInput){.dt = frame->dt,
                                .target = frame->follow_flyer
                                              ? flyer_target(&world->flyer, frame->blend)
                                              : director_fighter_target(director, world, 0, frame->blend),
                                .cursor = to_camera(frame->cursor),
                                .manual = frame->manual,
                                .peek = {0, PEEK_DISTANCE * frame->peek}};
    SidecamSettings settings = frame->settings;
    level_camera_direct(frame->level, &rig->camera, &settings, &rig->input);
    director_run_rig(rig, &settings, frame->aspect);
    const SidecamSplit *split = level_camera_split(frame->level, &rig->camera);
    director->split = split ? *split : (SidecamSplit){.views = {rig->camera.view}};
}

void director_update(Director *director, const World *world, const DirectorFrame *frame) {
    for (int i = 0; i < DIRECTOR_MOST_VIEWS; i++)
        director->rigs[i].cut = director->cut_next;
    director->cut_next = false;
    director->horizon_drop =
        HORIZON_SHARE * clamp(2 * frame->settings.offset.y / frame->settings.view.height, 0, 1);
    if (frame->replay)
        director_update_replay(director, frame);
    else if (world->match.setup.mode->filming == FILM_TOUR)
        update_demo(director, world, frame);
    else if (world->match.setup.mode->filming == FILM_RACE)
        director_update_race(director, world, frame);
    else
        director_update_match(director, world, frame);
}

void director_restart(Director *director) {
    director->cut_next = true;
    for (int i = 0; i < DIRECTOR_MOST_VIEWS; i++)
        sidecam_zoom_to(&director->rigs[i].camera, 1);
}

static int view_count(const Director *director) {
    return director->split.apart > 0 ? 2 : 1;
}

const SidecamView *director_view(const Director *director, int fighter) {
    return &director->split.views[view_count(director) > 1 && !(director->rigs[0].party >> fighter & 1)];
}

Vec2 director_pointer(const Director *director, int fighter, Vec2 cursor) {
    return from_camera(sidecam_screen_to_world(director_view(director, fighter), to_camera(cursor)));
}

Vec2 director_keep_in_view(const Director *director, Vec2 point, double part) {
    const SidecamView *view = &director->split.views[0];
    const SidecamVec2 place = sidecam_world_to_screen(view, to_camera(point));
    if (!(fmax(fabs(place.x), fabs(place.y)) > part))
        return point;
    return from_camera(sidecam_screen_to_world(
        view, (SidecamVec2){clamp(place.x, -part, part), clamp(place.y, -part, part)}));
}

int director_shots(const Director *director, PixelRect viewport, SceneShot shots[DIRECTOR_MOST_VIEWS]) {
    const SidecamSplit *split = &director->split;
    const int count = view_count(director);
    const Vec2 half = {viewport.width / 2.0, viewport.height / 2.0};
    // A normal scales the opposite way to a point.
    const Vec2 normal = vec2_unit((Vec2){split->normal.x / half.x, split->normal.y / half.y});
    for (int i = 0; i < count; i++)
        shots[i] = (SceneShot){.view = &split->views[i],
                               .viewport = viewport,
                               .horizon_drop = director->horizon_drop,
                               .split_point = {split->point.x * half.x, split->point.y * half.y},
                               .split_normal = vec2_scale(normal, count == 1 ? 0 : 2 * i - 1)};
    return count;
}

int director_seen(const Director *director, Box seen[DIRECTOR_MOST_VIEWS]) {
    const SidecamSplit *split = &director->split;
    const int count = view_count(director);
    for (int i = 0; i < count; i++) {
        const SidecamView *view = &split->views[count > 1 && split->normal.x < 0 ? 1 - i : i];
        // Each half of a split screen is taken as upright.
        const double left = count > 1 && i == 1 ? 0 : -1, right = count > 1 && i == 0 ? 0 : 1;
        seen[i] =
            box_include(box_empty(), from_camera(sidecam_screen_to_world(view, (SidecamVec2){left, -1})));
        seen[i] = box_include(seen[i], from_camera(sidecam_screen_to_world(view, (SidecamVec2){right, 1})));
    }
    return count;
}
