// The match's camera. One person is followed, with lead while running and the cursor average while aiming.
// Two get a camera each, on a screen that splits when they part. More are framed as a group, which
// splits in two when it spreads too far.
#include "view/camera/director_parts.h"
#include "view/camera/parties.h"

#define AIM_LINGER 1.2    // seconds after a throw, so that the view does not swing between two throws
#define STICK_CURSOR 0.6  // a stick or key aims as if the cursor were this far from the centre
#define RIVAL_NEAR 14.0   // with nobody playing, rivals this near are framed in full...
#define RIVAL_FAR 26.0    // ...and fade out of the frame by here
#define GROUP_OFFSET 0.45 // of the upward offset: a group already holds those who are higher up
#define KNOCKED_OUT_WEIGHT 0.5
#define PAIR_CLOSE 12.0    // two people further apart than this zoom out...
#define PAIR_WIDEST 0.64   // ...as far as this, and then the screen splits
#define PARTY_WIDEST 0.2   // for several on half the screen
#define LONGEST_TRAVEL 2.0 // in view widths. It cuts to a fighter who comes back further away
#define HURT_KICK 0.7      // units, for whoever is hit
#define HIT_KICK 0.25      // for everyone who sees it
#define KNOCKOUT_TRAUMA 0.6
#define WINNING_SHOT_SECONDS 3.0
#define WINNING_SHOT_MARGIN 4.0
#define WINNING_SHOT_CLOSEST 1.6
#define WINNING_SHOT_BLEND 0.7

SidecamSettings director_match_settings(void) {
    SidecamSettings settings = sidecam_default_settings();
    settings.dead_zone.left = settings.dead_zone.right = 1.5;
    settings.dead_zone.up = 3.5;
    settings.dead_zone.down = 1;
    settings.offset.y = 3.5;
    // Clear of the cards, with room for a name over the head, and of a row of key hints.
    settings.safe_area.top = 0.16;
    settings.safe_area.bottom = 0.06;
    settings.safe_area.left = settings.safe_area.right = 0.03;
    settings.target.point = SIDECAM_POINT_LEAD;
    settings.target.lead_time = 0.6;
    settings.target.lead_vertical = 0;
    settings.target.cursor_weight = 0.3;
    settings.group.padding = 4;
    settings.group.min_zoom = 0.3;
    return settings;
}

static void jolt(Rig *rig, const Event *event) {
    const bool own = event->who == rig->fighter;
    const double felt = own ? 1 : sidecam_falloff(&rig->camera, to_camera(event->position));
    if (event->kind == EVENT_KNOCKOUT) {
        sidecam_shake(&rig->camera, KNOCKOUT_TRAUMA * felt);
        return;
    }
    const double kick = (own ? HURT_KICK : HIT_KICK) * felt * mix(0.6, 1, event->strength);
    sidecam_kick(&rig->camera, to_camera(vec2_scale(event->direction, kick)));
}

void director_notice_match(Director *director, const World *world, const Event *event) {
    if (event->kind == EVENT_RESPAWN) {
        director->lives[event->who]++;
        director->cut_next |= world->match.phase == PHASE_COUNTDOWN;
    }
    if (event->kind == EVENT_HIT || event->kind == EVENT_KNOCKOUT)
        for (int i = 0; i < DIRECTOR_MOST_VIEWS; i++)
            jolt(&director->rigs[i], event);
}

// Frames the thrower and the victim, or the victim alone after a throw too long to show closely.
static bool frame_winning_throw(SidecamShot *shot, const World *world, const DirectorFrame *frame) {
    const Match *match = &world->match;
    if (!match_round_is_over(match) || !match->winning_throw.happened ||
        match->phase_time > WINNING_SHOT_SECONDS)
        return false;
    const WinningThrow *throw = &match->winning_throw;
    const Box both = box_between(throw->from, throw->to);
    const Vec2 size = box_size(box_grow(both, WINNING_SHOT_MARGIN));
    const double fit = frame->settings.view.height / fmax(size.y, size.x / frame->aspect);
    *shot = sidecam_shot(1, to_camera(fit >= 1 ? box_centre(both) : throw->to));
    const double zoom = fit >= 1 ? fmin(fit, WINNING_SHOT_CLOSEST) : WINNING_SHOT_CLOSEST;
    shot->zoom = pow(zoom, frame->settings.comfort.motion);
    shot->blend_in = WINNING_SHOT_BLEND;
    return true;
}

// On a split screen, a camera's centre is not in the middle of the window.
static Vec2 cursor_from_centre(const Director *director, const Rig *rig, Vec2 cursor) {
    const SidecamView *shown = director_view(director, rig->fighter);
    if (director->split.apart == 0)
        return cursor;
    const Vec2 shifted =
        vec2_sub(cursor, from_camera(sidecam_world_to_screen(shown, rig->camera.view.centre)));
    return (Vec2){clamp(shifted.x, -1, 1), clamp(shifted.y, -1, 1)};
}

static void follow_viewer(const Director *director, Rig *rig, SidecamSettings *settings, const World *world,
                          Viewer viewer, const DirectorFrame *frame) {
    const Fighter *fighter = &world->fighters[viewer.fighter];
    rig->fighter = viewer.fighter;
    rig->party = 1u << viewer.fighter;
    rig->cut |= fabs(fighter->pose.position.x - rig->camera.view.centre.x) >
                    LONGEST_TRAVEL * rig->camera.view.width &&
                rig->camera.view.width > 0;
    rig->input.cursor = to_camera(viewer.has_mouse ? cursor_from_centre(director, rig, frame->cursor)
                                                   : vec2_scale(fighter->aim, STICK_CURSOR));
    if (fighter->charging || (fighter->tally.throws > 0 && fighter->since_throw < AIM_LINGER))
        settings->target.point = SIDECAM_POINT_CURSOR;
    // A slide goes downhill faster than the view would follow.
    if (fighter->sliding)
        settings->target.lead_vertical = 1;
    // Being knocked across the arena is not running.
    if (fighter->out)
        settings->target.point = SIDECAM_POINT_PLAYER;
}

static double fighters_distance(const World *world, int first, int second, double blend) {
    return vec2_distance(pose_position(world->fighters[first].pose, blend),
                         pose_position(world->fighters[second].pose, blend));
}

static double group_weight(const Rig *rig, const World *world, const DirectorFrame *frame, int fighter) {
    const double weight = world->fighters[fighter].out ? KNOCKED_OUT_WEIGHT : 1;
    if (frame->viewer_count > 0)
        return rig->party >> fighter & 1 ? weight : 0;
    const double distance = fighters_distance(world, 0, fighter, frame->blend);
    return fighter == 0 ? 1 : weight * clamp((RIVAL_FAR - distance) / (RIVAL_FAR - RIVAL_NEAR), 0, 1);
}

static void follow_group(const Director *director, Rig *rig, SidecamSettings *settings, const World *world,
                         const DirectorFrame *frame) {
    rig->fighter = NOBODY;
    rig->input.follow = SIDECAM_FOLLOW_GROUP;
    rig->input.members = rig->members;
    settings->offset.y *= GROUP_OFFSET;
    settings->target.point = SIDECAM_POINT_PLAYER;
    for (int i = 0; i < world->fighter_count; i++) {
        const SidecamTarget body = director_fighter_target(director, world, i, frame->blend);
        SidecamMember member = sidecam_member(body.id, body.position);
        member.size = body.size;
        member.weight = group_weight(rig, world, frame, i);
        if (member.weight > 0)
            rig->members[rig->input.member_count++] = member;
    }
}

static double pair_zoom(const World *world, const DirectorFrame *frame) {
    const double distance =
        fighters_distance(world, frame->viewers[0].fighter, frame->viewers[1].fighter, frame->blend);
    return pow(fmax(PAIR_CLOSE / fmax(distance, PAIR_CLOSE), PAIR_WIDEST), frame->settings.comfort.motion);
}

void director_update_match(Director *director, const World *world, const DirectorFrame *frame) {
    const bool winning = frame_winning_throw(&director->winning_shot, world, frame);
    const bool as_group = frame->viewer_count < 1 || frame->viewer_count > DIRECTOR_MOST_VIEWS;
    const int rig_count = (int)clamp(frame->viewer_count, 1, DIRECTOR_MOST_VIEWS);
    const bool as_parties = frame->viewer_count > DIRECTOR_MOST_VIEWS;
    if (as_parties)
        parties_update(director, world, frame);
    for (int i = 0; i < rig_count; i++) {
        Rig *rig = &director->rigs[i];
        const Viewer viewer = frame->viewers[i];
        SidecamSettings settings = frame->settings;
        rig->input =
            (SidecamInput){.dt = frame->dt,
                           .target = director_fighter_target(director, world, viewer.fighter, frame->blend),
                           .shots = &director->winning_shot,
                           .shot_count = winning};
        if (as_group)
            follow_group(director, rig, &settings, world, frame);
        else
            follow_viewer(director, rig, &settings, world, viewer, frame);
        level_camera_frame(frame->level, &settings, &rig->input);
        if (frame->viewer_count == 2) {
            sidecam_zoom_to(&rig->camera, pair_zoom(world, frame));
        } else if (as_parties) {
            if (i > 0 || director->parted) {
                settings.target.point = frame->settings.target.point;
                settings.group.max_zoom = PAIR_WIDEST;
                settings.group.min_zoom = fmin(settings.group.min_zoom, PARTY_WIDEST);
            }
            // A room would shut out whoever is not in it.
            rig->level = (SidecamLevel){.outline = rig->input.level->outline};
            rig->input.level = &rig->level;
        }
        director_run_rig(rig, &settings, frame->aspect * (as_parties ? parties_share(director, i) : 1));
    }
    const Rig *rigs = director->rigs;
    if (as_parties)
        director->split = parties_split(director, frame->aspect);
    else if (rig_count == 2)
        sidecam_split(&director->split, &rigs[0].camera, &rigs[1].camera, frame->dt, rigs[0].input.level);
    else
        director->split = (SidecamSplit){.views = {rigs[0].camera.view}};
}
