// What the camera sees in one frame, and the questions that a game asks of it.
//
// The play plane is z = 0. The camera looks at it from z = distance, so scenery has negative z.
// "Screen" points run from -1 to 1 across the window, from its centre, with y up.
#ifndef SIDECAM_VIEW_H
#define SIDECAM_VIEW_H

#include "settings.h"

typedef enum {
    SIDECAM_SIDE_LEFT = 1,
    SIDECAM_SIDE_RIGHT = 2,
    SIDECAM_SIDE_BOTTOM = 4,
    SIDECAM_SIDE_TOP = 8,
} SidecamSide;

// What happened in a frame.
typedef enum {
    SIDECAM_EVENT_ROOM_CHANGE_STARTED = 1,
    SIDECAM_EVENT_ROOM_CHANGE_ENDED = 2,
    SIDECAM_EVENT_SHOT_ARRIVED = 4,       // the blend to `shot` is over
    SIDECAM_EVENT_SHOT_FINISHED = 8,      // `finished_shot` has given way to another, or to following
    SIDECAM_EVENT_FOLLOWING_RESUMED = 16, // the blend back from the last shot is over
} SidecamEvent;

typedef struct {
    int32_t region;      // the index of the present region, or -1
    int32_t column, row; // in the grid of rooms, counted along +x and +y from the origin; 0 with no grid
    bool changing;       // the view is sliding into this room
} SidecamRoom;

typedef struct {
    SidecamVec2 centre;
    double width, height;  // on the play plane
    double zoom;           // view.height / height
    double roll;           // degrees, from +x toward +y
    SidecamVec2 remainder; // what pixel snapping took off the centre, for smooth scrolling
    double distance;       // from the eye to the play plane
    double depth;          // drawn behind the play plane
    SidecamProjection projection;
    bool y_down;
    bool moved;                   // it differs from the last frame's
    bool in_shot;                 // a shot, or a blend to or from one, is on screen
    unsigned touching;            // the SidecamSide bits of the bounds that it rests against
    unsigned events;              // the SidecamEvent bits of this frame
    uint32_t shot, finished_shot; // the ids of the latest shot to start, and to finish
    SidecamRoom room;
    SidecamRefusal refused; // what was wrong with this frame's input, if anything
} SidecamView;

typedef enum {
    SIDECAM_CLIP_OPENGL,   // depth from -1 to 1; WebGL too
    SIDECAM_CLIP_VULKAN,   // depth from 0 to 1, and y down
    SIDECAM_CLIP_DIRECT3D, // depth from 0 to 1
    SIDECAM_CLIP_METAL,    // as Direct3D
    SIDECAM_CLIP_WEBGPU,   // as Direct3D
} SidecamClipSpace;

// Column-major.
typedef struct {
    float view[16], projection[16], view_projection[16];
} SidecamMatrices;

// For vertices given relative to `origin`. Pass {0, 0}, or in a large world a point near the view,
// so that floats keep their precision.
SIDECAM_API SidecamMatrices sidecam_matrices(const SidecamView *view, SidecamVec2 origin);
// The same for any clip space; sidecam_matrices() uses OpenGL's.
SIDECAM_API SidecamMatrices sidecam_matrices_for(const SidecamView *view, SidecamVec2 origin,
                                                 SidecamClipSpace clip_space);

SIDECAM_API SidecamVec2 sidecam_screen_to_world(const SidecamView *view, SidecamVec2 screen);
SIDECAM_API SidecamVec2 sidecam_world_to_screen(const SidecamView *view, SidecamVec2 world);

// The box around all that is seen at `depth` behind the play plane.
SIDECAM_API SidecamBox sidecam_visible(const SidecamView *view, double depth);

// For 2D games: what to add to a flat layer's position so that it scrolls as if `depth` behind the plane.
SIDECAM_API SidecamVec2 sidecam_parallax(const SidecamView *view, double depth);

#endif
