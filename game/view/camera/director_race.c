// The race's camera: one view for everyone. It frames the racers, the ground ahead of the leader and the wall
// behind the last, leads them, pulls back as they gather speed, and is pushed along by the wall.
#include "sim/modes/avalanche.h"
#include "view/camera/director_parts.h"

#define LOOK_AHEAD 12.0 // of the leader, at rest
#define LOOK_BACK 13.0  // toward the wall, from the last
#define WALL_SHOWN 9.0  // at most
#define LEAD_SECONDS 0.65
#define FULL_SPEED_ZOOM 0.72
#define WIDE_SPREAD 24.0    // racers this far apart have pulled it back enough
#define DOWNHILL_OFFSET 0.6 // of the usual upward offset, since the ground ahead falls away
#define RUMBLE_TRAUMA 0.45
enum { AHEAD_ID = UINT16_MAX, BEHIND_ID };

void director_notice_race(Director *director, const Event *event) {
    if (event->kind == EVENT_RUMBLE)
        sidecam_shake(&director->rigs[0].camera, RUMBLE_TRAUMA * event->strength * event->strength);
}

// Once the round is over, only its winners are watched.
static bool is_watched(const World *world, int fighter) {
    if (match_round_is_over(&world->match))
        return world->fighters[fighter].team == world->match.round_winner;
    return !world->fighters[fighter].out;
}

static void add_member(Rig *rig, uint32_t id, Vec2 position, SidecamVec2 size) {
    SidecamMember *member = &rig->members[rig->input.member_count++];
    *member = sidecam_member(id, to_camera(position));
    member->size = size;
}

// Returns how far the racers are strung out.
static double frame_racers(const Director *director, Rig *rig, const World *world, double blend) {
    const Race *race = race_of(world);
    Vec2 first = {-race->way * INFINITY, 0}, last = {race->way * INFINITY, 0};
    for (int i = 0; i < world->fighter_count; i++) {
        if (!is_watched(world, i))
            continue;
        const SidecamTarget body = director_fighter_target(director, world, i, blend);
        const Vec2 position = from_camera(body.position);
        add_member(rig, body.id, position, body.size);
        first = race_distance(race, position.x) > race_distance(race, first.x) ? position : first;
        last = race_distance(race, position.x) < race_distance(race, last.x) ? position : last;
    }
    if (rig->input.member_count == 0 || match_round_is_over(&world->match))
        return 0;
    const double gap = fmin(race->way * (last.x - pose_position(race->wall, blend).x), LOOK_BACK);
    add_member(rig, AHEAD_ID, (Vec2){first.x + race->way * LOOK_AHEAD, first.y}, (SidecamVec2){0});
    add_member(rig, BEHIND_ID, (Vec2){last.x - race->way * gap, last.y}, (SidecamVec2){0});
    return fabs(first.x - last.x);
}

void director_update_race(Director *director, const World *world, const DirectorFrame *frame) {
    const Race *race = race_of(world);
    Rig *rig = &director->rigs[0];
    rig->fighter = NOBODY;
    rig->input = (SidecamInput){.dt = frame->dt,
                                .follow = SIDECAM_FOLLOW_GROUP,
                                .members = rig->members,
                                .target = director_fighter_target(director, world, 0, frame->blend)};
    const double spread = frame_racers(director, rig, world, frame->blend);

    SidecamSettings settings = frame->settings;
    settings.dead_zone.left = settings.dead_zone.right = 0;
    settings.offset.y *= DOWNHILL_OFFSET;
    settings.target.lead_time = LEAD_SECONDS;
    settings.group.padding = 2;
    settings.zoom.at_speed = mix(FULL_SPEED_ZOOM, 1, fmin(spread / WIDE_SPREAD, 1));
    settings.zoom.speed = FASTEST_SLIDE;
    level_camera_frame(frame->level, &settings, &rig->input);
    const double edge = pose_position(race->wall, frame->blend).x - race->way * WALL_SHOWN;
    if (race->way > 0)
        settings.bounds.left = clamp(edge, settings.bounds.left, settings.bounds.right);
    else
        settings.bounds.right = clamp(edge, settings.bounds.left, settings.bounds.right);
    director_run_rig(rig, &settings, frame->aspect);
    director->split = (SidecamSplit){.views = {rig->camera.view}};
}
