// The camera's memory. It is in a header only so that you can own and copy a Sidecam.
// Read `settings` and `view`; all else is private and may change in any release.
#ifndef SIDECAM_STATE_H
#define SIDECAM_STATE_H

#include "scene.h"
#include "view.h"

enum { SIDECAM_MAX_LOOKS = 8, SIDECAM_MAX_QUAKES = 8 };

// A value that eases toward a goal.
typedef struct {
    double value, velocity, acceleration;
} SidecamEase;

// Arrays of two hold x and then y.

typedef struct {
    double tick, ticks_a_second;
    double rate[2];         // multiplies the fitted gains, for the follow time
    double spring_scale[2]; // multiplies the spring alone, for a lazy view
    double cruise[2];       // half views a second
} SidecamGlideGains;

// The settings in force, and what is derived from them.
typedef struct {
    SidecamSettings settings;
    SidecamBox bounds;    // in the game's axes
    SidecamBox dead_zone; // on screen
    double lens_distance; // for a view one unit high
    double aspect;        // from sidecam_set_aspect(), or 0
    SidecamVec2 half;     // of the view at zoom 1
    SidecamBox safe_area; // on screen
    SidecamGlideGains glide;
    bool from_region; // a region's settings are in force
    bool bounded, has_grid, axes_follow;
    bool changed, bounds_changed; // since time last passed
    bool resized;                 // since the last update
} SidecamConfig;

typedef struct {
    SidecamVec2 position;
    SidecamVec2 velocity;        // given or measured
    SidecamVec2 step_velocity;   // from the last two positions, even across a teleport
    SidecamVec2 motion;          // the last frame's step, less any teleport
    SidecamVec2 smooth_velocity; // of that motion
    SidecamVec2 body_velocity;   // from the last frame alone: of the target, or of the heaviest member
    SidecamBox body, group;      // on screen, from the position: the heaviest member, and all of them
    double teleport;             // the share of the last step that was no motion, 0 to 1
    SidecamVec2 last_step;       // the latest that was not zero
    double step_age;
    double lost_time; // for which the target has been refused
    uint64_t identity;
    bool present, replaced, is_group;
} SidecamSubjectState;

typedef struct {
    SidecamVec2 probe;        // the position that chooses the room
    SidecamVec2 cell, origin; // in the grid of rooms
    SidecamBox bounds;
    size_t region;    // its index + 1, or 0
    double time_left; // of a change of room
    bool confines;
} SidecamRoomState;

typedef struct {
    SidecamVec2 cursor;
    double hold; // seconds until following resumes
    bool grabbed;
} SidecamManualState;

// Each zoom is kept as a scale: 1 / zoom.
typedef struct {
    SidecamEase scale, automatic, roll;
    double chosen, automatic_goal;
    SidecamVec2 right;      // the screen's x axis in the world
    SidecamVec2 group_half; // in the last frame
    SidecamVec2 pivot;
    double pivot_time; // left, in zoom times
} SidecamZoomState;

typedef struct {
    SidecamEase ahead[2];
    double kept; // horizontal, from before the target stopped
} SidecamLeadState;

typedef struct {
    SidecamLeadState lead;
    double angle;
    double focus_travel;         // since the target was furthest on the focus's side
    double height, overrun;      // above the ground that the view follows; and how far that has been dragged
    double idle[2], recentre[2]; // seconds at rest, and the part of the dead zone given up
    size_t cue_count;
    bool looks_left, airborne, custom;
} SidecamGoalState;

typedef struct {
    SidecamVec2 wanted, extent; // in the last frame
    SidecamVec2 goal, lag;      // lag: from the best place to the goal
    SidecamVec2 heading;        // the target's velocity, smoothed
    double climb;               // its vertical velocity, smoothed over more than a jump
    SidecamEase zone_lost[2];   // across a rail
    size_t points;              // in the level's outline and rail
    bool active;
} SidecamRouteState;

typedef struct {
    double acceleration, jerk;
    double point_moved; // since the last tick
    double speed, sustained_speed, point_acceleration, gravity, body_speed;
    double box, range_low, range_high; // from the point
    double interest, alertness, travel;
    double busy,
        planned; // with foresight: how much the target is about to move, and the plan's share of the jerk
    bool awake;
} SidecamGlideAxis;

typedef struct {
    double velocity[2]; // on screen
    SidecamGlideAxis glide[2];
    double tick_left; // seconds
} SidecamLawState;

typedef struct {
    SidecamEase offset[2];
    double time_left[2];
} SidecamTransitionState;

typedef struct {
    SidecamVec2 position, velocity;
    bool in_view[2]; // on each of the screen's axes
} SidecamMotion;

typedef struct {
    SidecamMotion follower, shown; // shown adds the peek and the transition
    SidecamLawState law;
    SidecamTransitionState transition;
    SidecamVec2 point, peek;
    SidecamBox dead_zone;    // in the last frame
    SidecamBox bounds;       // likewise
    SidecamBox goal_zone;    // for the overlay: the dead zone and the point before any limit,
    SidecamVec2 goal_offset; // from the subject
    double dt;               // of the last frame
    SidecamLaw last_law;
    double settling;      // seconds for which a jump still hides changes of velocity
    bool kept_in_view[2]; // the subject was to be kept in view
    bool following, placed;
    bool cut; // the view jumped in the last frame
} SidecamFollowState;

typedef struct {
    SidecamVec2 centre;
    double scale, roll;
} SidecamPose;

typedef struct {
    SidecamShot shot;
    double time_left;
} SidecamLook;

typedef struct {
    SidecamPose pose, velocity;
    SidecamPose from, from_velocity, coast_times; // as a blend began; and how long each part coasts on
    SidecamVec2 push;                             // by which its bounds move the shot
    double fitted_scale;                          // the part of its scale that they leave
    SidecamTransitionState transition;            // eases a change of that push
    double elapsed, duration, blend_out;
    SidecamEasing easing;
    uint64_t source; // 0 while following
    uint32_t shot, finished_shot;
    bool arriving; // the blend to the present source is not over
    uint32_t look_count, looks_done;
    SidecamLook looks[SIDECAM_MAX_LOOKS];
} SidecamShotState;

typedef struct {
    SidecamQuake quake;
    double age;
    uint32_t serial;
} SidecamQuakeState;

typedef struct {
    SidecamVec2 offset;   // on screen, at zoom 1
    double roll;          // degrees, anticlockwise on screen
    double amplitude;     // the furthest that the offset could now be
    SidecamVec2 directed; // the same on each axis, for the shakes that keep to a direction
} SidecamShakeSample;

typedef struct {
    SidecamShakeSample now;
    double trauma, phase;
    SidecamEase strength, kick[2];
    bool active;
    uint32_t quake_count, quakes_started;
    SidecamQuakeState quakes[SIDECAM_MAX_QUAKES];
} SidecamShakeState;

typedef struct {
    double edge, snapped; // of the view
    double gap;           // from the snapped edge to the drawn target, in pixels
    double still_time;
} SidecamPixelAxis;

typedef struct {
    SidecamPixelAxis axes[2];
    double pixels_a_unit;
} SidecamPixelState;

typedef struct {
    SidecamBox clearance; // that a shake has round the view
    bool shaking;
    bool easing; // new bounds do not bind yet
    SidecamPixelState pixels;
} SidecamOutputState;

typedef struct {
    SidecamEase correction[2], place[2];
    SidecamOutputState output;
    bool started;
} SidecamHalfState;

// One member for each stage. All zeros is a camera that has seen nothing.
typedef struct {
    bool started;    // it has been updated
    bool framed;     // it has had something to frame
    bool cut;        // the view jumped in the last frame
    unsigned events; // the ends of what a snap cut short, for the next update
    SidecamSubjectState subject;
    SidecamRoomState room;
    SidecamManualState manual;
    SidecamZoomState zoom;
    SidecamGoalState goal;
    SidecamRouteState route;
    SidecamFollowState follow;
    SidecamOutputState output;
    SidecamShotState shots;
    SidecamShakeState shake;
} SidecamState;

typedef struct {
    SidecamSettings settings;
    SidecamView view; // of the last update
    SidecamConfig config;
    SidecamState state;
} Sidecam;

#endif
