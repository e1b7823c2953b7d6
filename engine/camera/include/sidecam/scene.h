// What a game may describe to the camera beyond one target: its level, a group, and shots.
// Start each from its function, which fills in the defaults. All lists stay yours, and may change
// from frame to frame.
#ifndef SIDECAM_SCENE_H
#define SIDECAM_SCENE_H

#include "settings.h"

// An area that frames the view in its own way while the target is inside.
typedef struct {
    SidecamBox area;
    int priority;       // where regions overlap the highest wins, and then the one entered first
    double zoom;        // 1
    SidecamVec2 offset; // added to the followed point, on screen
    bool confines;      // the view stays within `bounds`: a room
    SidecamBox bounds;  // the area
    bool anchors_x, anchors_y;
    SidecamVec2 anchor; // where the view is held on those axes; the area's centre
    SidecamPath rail;   // the view's centre stays on it; none
    double transition;  // seconds that the view takes to enter it; -1 leaves that to the settings
    // Its sections from `follow` to `axis` replace the camera's while the target is here; NULL.
    const SidecamSettings *settings;
} SidecamRegion;

// A point that draws the view, or pushes it away, as the target comes near.
typedef struct {
    SidecamVec2 position;
    double inner_radius, outer_radius; // full effect inside the one, none outside the other
    double pull;                       // 1 centres on it; 0.5, the default, goes half way; negative repels
    double zoom;                       // 1
} SidecamCue;

typedef struct {
    SidecamPath outline; // the view stays inside this polygon, which may be concave, in either winding
    SidecamPath rail;    // the view's centre stays on it, except in a region that has its own
    const SidecamRegion *regions;
    size_t region_count;
    const SidecamCue *cues;
    size_t cue_count;
} SidecamLevel;

// One of several things to keep in view together. The framing eases as members join and leave.
typedef struct {
    uint32_t id; // tells members apart
    SidecamVec2 position, size;
    double weight; // 1; more draws the centre to it, and less fades it out of the frame
} SidecamMember;

// How a blend spends its time. Only those that start and end slowly keep the velocity continuous.
typedef enum {
    SIDECAM_EASING_SMOOTH, // starts and ends with no speed or acceleration
    SIDECAM_EASING_IN_OUT, // starts and ends with no speed
    SIDECAM_EASING_IN,     // starts slowly and ends at full speed
    SIDECAM_EASING_OUT,    // starts at full speed and ends slowly
    SIDECAM_EASING_LINEAR,
} SidecamEasing;

// A view of your choosing, which takes over from following. It may move: give it another camera's view.
typedef struct {
    uint32_t id;  // tells shots apart
    int priority; // the highest is shown; following has 0 and wins a tie; 1
    SidecamVec2 centre;
    double zoom, roll;          // 1 and 0
    double blend_in, blend_out; // seconds from the view before it, and back to following; 1. 0 cuts
    SidecamEasing easing;       // of both blends
    bool stays_in_room;         // it keeps to the present room and the outline, as following does
} SidecamShot;

// A shake with its own character. Several may overlap.
typedef struct {
    double distance;       // the furthest that it moves the view, on screen
    double time;           // seconds until it has died away
    double frequency;      // Hz; 12
    double roll;           // the furthest that it tilts the view; 0
    SidecamVec2 direction; // on screen: it keeps to this line. {0, 0}, the default, shakes every way
} SidecamQuake;

// Where the target will be: points[i] is its position (i + 1) * interval seconds after this frame.
typedef struct {
    const SidecamVec2 *points;
    size_t count;
    double interval;
} SidecamForesight;

SIDECAM_API SidecamRegion sidecam_region(SidecamBox area);
SIDECAM_API SidecamCue sidecam_cue(SidecamVec2 position, double inner_radius, double outer_radius);
SIDECAM_API SidecamMember sidecam_member(uint32_t id, SidecamVec2 position);
SIDECAM_API SidecamShot sidecam_shot(uint32_t id, SidecamVec2 centre);
SIDECAM_API SidecamQuake sidecam_quake(double distance, double time);

#endif
