// Sidecam: a side-view follow camera.
//
//     Sidecam camera = sidecam_new();
//     while (playing) {
//         SidecamView view = sidecam_update(&camera, (SidecamInput){.dt = dt, .target.position = {x, y}});
//         draw(view.centre, view.width, view.height); // or sidecam_matrices(&view, origin)
//     }
//
// A camera is plain data that you own and may copy. The library has no globals, allocation, clock or
// I/O, and only sidecam_update() advances time. Give it the position at which the target is drawn:
// with fixed-step physics, the interpolated one.
//
// An update picks a point that the level allows, and follows it. Shots, shake and pixel snapping then act
// on the result, in that order, so they never disturb the following.
#ifndef SIDECAM_H
#define SIDECAM_H

#include "scene.h"
#include "settings.h"
#include "state.h"
#include "view.h"

// Only the position is needed.
typedef struct {
    SidecamVec2 position; // of its centre
    SidecamVec2 size;     // of the body that is kept in view
    SidecamVec2 velocity;
    bool has_velocity; // else it is estimated
    bool airborne;     // for platform snapping, and so that a jump does not change the room
    double angle;      // degrees from +x toward +y, for the rotation offset
    uint32_t id;       // change it when you follow something else, and the view travels there
    int facing;        // -1 left or 1 right, for the focus; 0 leaves that to its motion
} SidecamTarget;

typedef enum {
    SIDECAM_FOLLOW_TARGET,
    SIDECAM_FOLLOW_GROUP,   // the members, zooming to fit; an empty group holds its framing
    SIDECAM_FOLLOW_NOTHING, // eases to rest, and leaves the view to sidecam_place()
    SIDECAM_FOLLOW_STOP,    // the same, but it stops sharply, as when the player dies
} SidecamSubject;

// Control by hand. Following waits for it, and resumes manual.hold seconds after.
typedef struct {
    bool grabbed;     // the world moves with the cursor
    SidecamVec2 push; // keys or stick, -1 to 1, y up
    double wheel;     // notches this frame; zooms about the cursor
} SidecamManual;

// One frame. Whatever you leave zeroed takes no part.
typedef struct {
    double dt; // seconds; 0 pauses
    SidecamSubject follow;
    SidecamTarget target;
    SidecamVec2 cursor; // on screen, -1 to 1, y up
    bool has_point;     // follow `point` instead of target.point, still keeping the target in view
    SidecamVec2 point;
    SidecamManual manual;
    const SidecamLevel *level;
    const SidecamMember *members;
    size_t member_count;
    const SidecamShot *shots;
    size_t shot_count;
    SidecamVec2 peek;           // how far the player looks away, on screen
    double rumble;              // a steady shake, from 0 to 1, as a part of shake.distance
    SidecamForesight foresight; // where the target will be, if you know
} SidecamInput;

// A camera with the default settings. Its first frame is already framed.
SIDECAM_API Sidecam sidecam_new(void);

// Changes the settings, at any time: the view eases to them. Read them as camera.settings.
SIDECAM_API SidecamRefusal sidecam_configure(Sidecam *camera, const SidecamSettings *settings);

SIDECAM_API SidecamView sidecam_update(Sidecam *camera, SidecamInput input);

// The calls below take effect in the next update.

// The window's width / height. From now on it outranks view.aspect.
SIDECAM_API SidecamRefusal sidecam_set_aspect(Sidecam *camera, double aspect);

// Cuts: forgets all motion, blends and shake, so that the next frame is settled on its target.
SIDECAM_API void sidecam_snap(Sidecam *camera);

// The whole world has moved by `shift`, as with a floating origin. The bounds in the settings move too.
SIDECAM_API SidecamRefusal sidecam_warp(Sidecam *camera, SidecamVec2 shift);

// Another controller has put the view here. Following takes over from there.
SIDECAM_API SidecamRefusal sidecam_place(Sidecam *camera, SidecamVec2 centre);

// Eases to a zoom (2 halves the view) on top of any automatic one. The target keeps its place on screen.
SIDECAM_API SidecamRefusal sidecam_zoom_to(Sidecam *camera, double zoom);
// The same, but `pivot` keeps its place. Following waits for it, unless the pivot is the moving target.
SIDECAM_API SidecamRefusal sidecam_zoom_about(Sidecam *camera, double zoom, SidecamVec2 pivot);

// Blends to the shot, holds it for `hold` seconds, and blends back.
SIDECAM_API SidecamRefusal sidecam_look_at(Sidecam *camera, SidecamShot shot, double hold);
// The same, after the looks already asked for. Up to 8 may be waiting or on screen.
SIDECAM_API SidecamRefusal sidecam_look_next(Sidecam *camera, SidecamShot shot, double hold);

// Adds trauma, up to 1. The view shakes with its square, and it dies away.
SIDECAM_API SidecamRefusal sidecam_shake(Sidecam *camera, double trauma);
// Starts a shake of its own. When 8 are under way, the weakest gives way.
SIDECAM_API SidecamRefusal sidecam_add_quake(Sidecam *camera, SidecamQuake quake);
// Knocks the view about this far, on screen, and lets it spring back.
SIDECAM_API SidecamRefusal sidecam_kick(Sidecam *camera, SidecamVec2 kick);
// How strongly something at `source` is felt, 1 to 0. Multiply a shake or kick by it.
SIDECAM_API double sidecam_falloff(const Sidecam *camera, SidecamVec2 source);

// Two cameras' views on one screen. They are the same while the targets are near, and part smoothly.
// Draw views[0] over the whole window where dot(screen - point, normal) < 0, and views[1] elsewhere.
typedef struct {
    SidecamView views[2];
    SidecamVec2 point, normal; // of the dividing line, on screen
    double apart;              // 0 while merged (draw one view), rising to 1: for the divider's opacity
    SidecamHalfState private_halves[2];
} SidecamSplit;

// Call it after updating both cameras, with the same `dt` and `level`. Zero `split` at the start.
SIDECAM_API void sidecam_split(SidecamSplit *split, const Sidecam *first, const Sidecam *second, double dt,
                               const SidecamLevel *level);

typedef enum {
    SIDECAM_SHAPE_DEAD_ZONE,    // box
    SIDECAM_SHAPE_KEEP_IN_VIEW, // box that the target's centre stays in
    SIDECAM_SHAPE_TARGET,       // box of the body, or of the group
    SIDECAM_SHAPE_POINT,        // the followed point, at box.min
    SIDECAM_SHAPE_LEAD,         // line from box.min (the target) to box.max (the followed point)
    SIDECAM_SHAPE_BOUNDS,       // box; an open side lies well outside the view
    SIDECAM_SHAPE_OUTLINE,      // closed path
    SIDECAM_SHAPE_REGION,       // box
    SIDECAM_SHAPE_CUE,          // circle that fills the box; one for each radius
    SIDECAM_SHAPE_RAIL,         // open path
} SidecamShapeKind;

typedef struct {
    SidecamShapeKind kind;
    bool active; // it acts on the view now
    SidecamBox box;
    SidecamPath path;
} SidecamShape;

// Describes the last update for a debug overlay, in world units. `level` may be NULL.
// Fills at most `capacity` shapes, and returns how many there are.
SIDECAM_API size_t sidecam_debug_shapes(const Sidecam *camera, const SidecamLevel *level,
                                        SidecamShape *shapes, size_t capacity);

#endif
