// Camera direction: what libsidecam is asked to look at, in the demo and in a match.
//
// Each frame: director_notice() after every tick, one director_update(), then director_shots() to draw.
#pragma once

#include "view/camera/level_camera.h"
#include "view/scene.h"

#include <sidecam/sidecam.h>

enum { DIRECTOR_MOST_VIEWS = 2 };

// Someone who is playing, and so must see their fighter.
typedef struct {
    int fighter;
    bool has_mouse;
} Viewer;

// What a replay is about.
typedef struct {
    Vec2 position;
    SidecamForesight foresight;
    bool is_throw;
} ReplaySubject;

typedef struct {
    double dt, blend; // `blend` is how far through the last tick the world is drawn
    double aspect;
    SidecamSettings settings;
    LevelCamera *level;
    Vec2 cursor; // on screen, -1 to 1, y up
    SidecamManual manual;
    double peek; // down to up, -1 to 1
    Viewer viewers[MAX_FIGHTERS];
    int viewer_count; // with none, it follows the first fighter and whoever is near
    bool follow_flyer;
    const ReplaySubject *replay; // is filmed instead of the match, if there is one
} DirectorFrame;

// One camera, and what it was last told.
typedef struct {
    Sidecam camera;
    SidecamInput input;
    SidecamMember members[MAX_FIGHTERS + 2]; // a race frames two places as well
    int fighter;                             // whom it follows; NOBODY for a group or the flyer
    unsigned party;                          // the people who see by it, a bit for each fighter
    SidecamLevel level;                      // for a group of people: the map's, less its regions
    bool cut;                                // its last update began with a snap
} Rig;

typedef struct {
    Rig rigs[DIRECTOR_MOST_VIEWS];
    SidecamSplit split; // what is shown: views[0] alone while `apart` is 0
    SidecamShot winning_shot;
    uint32_t lives[MAX_FIGHTERS]; // a fighter who respawns is a new target, to which the view travels
    bool cut_next;
    bool parted;         // see parties.h
    double wipe;         // how far the right party's half has slid in, 0 to 1
    double horizon_drop; // as in SceneShot
} Director;

void director_start(Director *director);
// The match's own defaults, under any profile.
SidecamSettings director_match_settings(void);

// Cuts to the target, and undoes any zooming by hand.
void director_restart(Director *director);
void director_notice(Director *director, const World *world);
void director_update(Director *director, const World *world, const DirectorFrame *frame);

// The view in which a fighter is played.
const SidecamView *director_view(const Director *director, int fighter);
// The world point under the cursor in that view. It moves with the camera while the mouse lies still.
Vec2 director_pointer(const Director *director, int fighter, Vec2 cursor);
// The nearest point in the middle `part` of the first view's width and height.
Vec2 director_keep_in_view(const Director *director, Vec2 point, double part);
// These two return how many they filled. The boxes are the parts of the play plane on screen, left first.
int director_shots(const Director *director, PixelRect viewport, SceneShot shots[DIRECTOR_MOST_VIEWS]);
int director_seen(const Director *director, Box seen[DIRECTOR_MOST_VIEWS]);
