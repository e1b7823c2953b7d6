#include "view/camera/parties.h"

#include "view/camera/camera_point.h"
#include "view/model/space.h"

#define GROUP_PARTS 64.0 // three or four people split the screen when they are this far apart...
#define GROUP_MEETS 50.0 // ...and share it again from here
#define CHANGE_COST 8.0
#define WIPE_IN_SECONDS 0.35
#define WIPE_OUT_SECONDS 0.9

typedef struct {
    unsigned fighters; // a bit for each
    double spread;     // along x
} Party;

static double viewer_x(const World *world, const DirectorFrame *frame, int viewer) {
    return pose_position(world->fighters[frame->viewers[viewer].fighter].pose, frame->blend).x;
}

// The people at or left of an x, or else those right of it.
static Party party_beside(const World *world, const DirectorFrame *frame, double x, bool left) {
    Party party = {0};
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < frame->viewer_count; i++)
        if ((viewer_x(world, frame, i) <= x) == left) {
            low = fmin(low, viewer_x(world, frame, i));
            high = fmax(high, viewer_x(world, frame, i));
            party = (Party){party.fighters | 1u << frame->viewers[i].fighter, high - low};
        }
    return party;
}

// The division that leaves the wider party narrowest. The present one is preferred.
static void divide(const Director *director, const World *world, const DirectorFrame *frame,
                   unsigned parties[DIRECTOR_MOST_VIEWS]) {
    double least = INFINITY;
    for (int i = 0; i < frame->viewer_count; i++) {
        const double x = viewer_x(world, frame, i);
        const Party left = party_beside(world, frame, x, true), right = party_beside(world, frame, x, false);
        const double cost =
            fmax(left.spread, right.spread) + (right.fighters == director->rigs[1].party ? 0 : CHANGE_COST);
        if (right.fighters && cost < least) {
            least = cost;
            parties[0] = left.fighters;
            parties[1] = right.fighters;
        }
    }
}

// Someone who changes halves, or comes back after a knock-out, cannot wait for the view to travel to them.
static bool needs_cut(const Rig *rig, const World *world, unsigned party, double dt) {
    for (int i = 0; i < world->fighter_count; i++) {
        const Fighter *fighter = &world->fighters[i];
        const SidecamVec2 place =
            sidecam_world_to_screen(&rig->camera.view, to_camera(fighter->pose.position));
        const bool changed = party != rig->party || fighter->safe_for >= RESPAWN_SAFE_SECONDS - dt;
        if (party >> i & 1 && changed && fmax(fabs(place.x), fabs(place.y)) > 1)
            return true;
    }
    return false;
}

void parties_update(Director *director, const World *world, const DirectorFrame *frame) {
    const Party all = party_beside(world, frame, INFINITY, true);
    const bool round_starts = director->rigs[0].cut;
    unsigned parties[DIRECTOR_MOST_VIEWS] = {all.fighters, all.fighters};
    divide(director, world, frame, parties);
    director->parted = all.spread >= (director->parted ? GROUP_MEETS : GROUP_PARTS);
    parties[0] = director->parted ? parties[0] : all.fighters;
    for (int i = 0; i < DIRECTOR_MOST_VIEWS; i++) {
        Rig *rig = &director->rigs[i];
        rig->cut |= director->parted && needs_cut(rig, world, parties[i], frame->dt);
        rig->party = parties[i];
    }
    const double step = frame->dt / (director->parted ? WIPE_IN_SECONDS : -WIPE_OUT_SECONDS);
    director->wipe = round_starts ? director->parted : clamp(director->wipe + step, 0, 1);
}

static double right_share(const Director *director) {
    return smooth_step(0, 1, director->wipe) / 2;
}

double parties_share(const Director *director, int rig) {
    return rig == 0 ? 1 - right_share(director) : 0.5;
}

SidecamSplit parties_split(const Director *director, double aspect) {
    const double right = right_share(director), middles[] = {-right, 1 - right};
    SidecamSplit split = {.point = {1 - 2 * right, 0}, .normal = {1, 0}, .apart = director->wipe};
    for (int i = 0; i < DIRECTOR_MOST_VIEWS; i++) {
        SidecamView *view = &split.views[i];
        *view = director->rigs[i].camera.view;
        view->width = view->height * aspect;
        view->centre = sidecam_screen_to_world(view, (SidecamVec2){-middles[i], 0});
    }
    return split;
}
