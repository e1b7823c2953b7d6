// The camera's settings. Start from sidecam_default_settings() and change what you need.
//
// A field has the name that it has in a profile: settings.dead_zone.left is `dead_zone.left`.
// Lengths are in your game's units, times in seconds and angles in degrees. A length marked
// "on screen" is given at zoom 1, with y up. It keeps its size and direction on screen under any zoom, roll
// and view.y_down.
#ifndef SIDECAM_SETTINGS_H
#define SIDECAM_SETTINGS_H

#include "types.h"

typedef enum {
    SIDECAM_LAW_GLIDE,  // the smoothest; brakes early to keep the target in view
    SIDECAM_LAW_ARRIVE, // the constant acceleration that would arrive in a set time
    SIDECAM_LAW_LOCK,   // no lag at all
    SIDECAM_LAW_LERP,   // closes a fixed part of the gap every 1/60 s
    SIDECAM_LAW_DAMP,   // closes the gap with a time constant
} SidecamLaw;

typedef enum {
    SIDECAM_POINT_PLAYER, // the target's position
    SIDECAM_POINT_CURSOR, // part way from the target to what the cursor points at
    SIDECAM_POINT_LEAD,   // where the target's velocity is taking it
} SidecamPoint;

typedef enum {
    SIDECAM_OFFSET_FIXED,    // as it is
    SIDECAM_OFFSET_ROTATION, // turned by the target's angle
    SIDECAM_OFFSET_MOTION,   // along the velocity, and scaled by the speed / 60
} SidecamOffsetMode;

typedef enum {
    SIDECAM_AXIS_FOLLOW,
    SIDECAM_AXIS_LOCKED,     // stays where it is
    SIDECAM_AXIS_INCREASING, // follows, but never back
    SIDECAM_AXIS_DECREASING,
    SIDECAM_AXIS_SCROLL, // moves at a set speed, whatever the target does
} SidecamAxisMode;

typedef enum { SIDECAM_PERSPECTIVE, SIDECAM_ORTHOGRAPHIC } SidecamProjection;
typedef enum { SIDECAM_ZOOM_DOLLY, SIDECAM_ZOOM_LENS } SidecamZoomMethod;
typedef enum { SIDECAM_ROUNDING_NEAREST, SIDECAM_ROUNDING_FLOOR } SidecamRounding;

typedef struct {
    struct {
        double height; // of the play plane, at zoom 1
        double aspect; // width / height, until sidecam_set_aspect() is called
        double roll;
        bool y_down; // your y axis points down the screen
    } view;
    struct {
        double left, top, right, bottom; // margins that the target stays clear of, as parts of the window
        double min_aspect;               // a narrower window shows more height instead of less width
    } safe_area;
    struct {
        SidecamLaw law;
        bool keep_in_view;
        double transition; // the time that a change of target, point or offset takes
    } follow;
    struct {
        double time;    // the main knob: small is tight, large is lazy
        double y_ratio; // the vertical time, as a multiple of `time`
    } glide;
    struct {
        double time, min_speed;
    } arrive;
    struct {
        double factor;
    } lerp;
    struct {
        double factor, precision;
    } damp;
    struct {
        double left, up, right, down; // from the centre, on screen
    } dead_zone;
    struct {
        SidecamPoint point;
        double lead_time;
        double lead_vertical; // the part of the lead that applies vertically
        double cursor_weight;
    } target;
    struct {
        SidecamOffsetMode mode;
        double x, y; // on screen
    } offset;
    struct {
        double distance; // how far ahead of the target to look, on screen
        bool turns;      // changes side when the target has gone `commit` the other way
        double commit;
    } focus;
    struct {
        bool snap;                 // height follows the ground that the target last stood on
        double rise, fall;         // how far it may leave that height before the view follows, on screen
        double look_up, look_down; // how far the view looks into a long climb or fall, on screen
    } platform;
    struct {
        bool enabled; // drifts to take out the offset that the dead zone leaves
        double delay, time;
    } recentre;
    struct {
        SidecamAxisMode x, y;
        double scroll_x, scroll_y;
    } axis;
    struct {
        double time; // that input.peek takes to move the view
    } peek;
    struct {
        double left, bottom, right, top; // an infinite side is open
        double softness;                 // the distance over which the view slows, on screen
        double time;                     // that new bounds take to ease in
    } bounds;
    struct {
        double width, height; // of a grid of rooms, for screen-by-screen scrolling; 0 for none
        double margin;        // how far the target must leave a room or region before it lets go
        double jump;          // how much further it may jump out of the top
    } rooms;
    struct {
        double padding; // around the members, on screen
        double min_zoom, max_zoom;
    } group;
    struct {
        double time;
        double min, max;        // limits of the wheel
        double at_speed, speed; // the automatic zoom reached at that speed of the target
    } zoom;
    struct {
        SidecamProjection projection;
        double fov; // vertical, at zoom 1
        SidecamZoomMethod zoom_by;
        double depth; // how far behind the play plane things are drawn
    } lens;
    struct {
        double distance, roll; // at full trauma; the distance is on screen
        double frequency;
        double time;  // that full trauma takes to die away
        double range; // from the view's centre, at which a source is no longer felt
        double seed;
        bool passes_bounds; // it may show what the bounds, rooms and outline hide
    } shake;
    struct {
        double speed;      // of a pan by keys or stick, on screen
        double wheel_step; // the zoom of one notch
        double hold;       // the time until following resumes
    } manual;
    struct {
        double per_unit;          // snaps the view to this many pixels a unit; 0 for none
        SidecamRounding rounding; // how your game puts the target on a pixel
    } pixels;
    struct {
        double motion; // scales shake, lead, cursor pull and automatic zoom; 0 removes them
    } comfort;
} SidecamSettings;

SIDECAM_API SidecamSettings sidecam_default_settings(void);

// Converts every length and speed to other units: 60 gives 60 pixels for each unit.
SIDECAM_API void sidecam_scale_settings(SidecamSettings *settings, double factor);

// Converts the settings to your game's units and y direction, so that they look the same on screen.
SIDECAM_API SidecamRefusal sidecam_convert_settings(SidecamSettings *settings, double view_height,
                                                    bool y_down);

// Refuses a value outside its range, or two that contradict each other.
SIDECAM_API SidecamRefusal sidecam_check_settings(const SidecamSettings *settings);

// The rest is for tools, such as an inspector or a file reader: a table that describes every setting.

typedef enum {
    SIDECAM_SETTING_NUMBER,
    SIDECAM_SETTING_WHOLE,  // a number with no fraction
    SIDECAM_SETTING_LIMIT,  // a number that may be infinite, for "unbounded"
    SIDECAM_SETTING_SWITCH, // 0 or 1
    SIDECAM_SETTING_CHOICE, // an index into `choices`
} SidecamSettingType;

typedef struct {
    const char *name; // "section.key"; a section's settings are adjacent
    SidecamSettingType type;
    const char *unit; // "" if it has none
    int length_power; // 1 for lengths and speeds, -1 for "per unit", else 0
    double default_value;
    double min, max;             // accepted, inclusive
    double usual_min, usual_max; // for a slider, when view.height has its default
    const char *const *choices;  // of a choice, its names and then NULL
    const char *const *symbols;  // of a choice, its C enumerators
    const char *help;
    SidecamRefusal refusal; // what a value out of range is told
    size_t offset;          // in SidecamSettings
} SidecamSettingInfo;

SIDECAM_API size_t sidecam_setting_count(void);
SIDECAM_API const SidecamSettingInfo *sidecam_setting_at(size_t index);
// By its exact name; NULL if there is none.
SIDECAM_API const SidecamSettingInfo *sidecam_setting_find(const char *name);
SIDECAM_API double sidecam_setting_get(const SidecamSettings *settings, const SidecamSettingInfo *info);
SIDECAM_API SidecamRefusal sidecam_setting_set(SidecamSettings *settings, const SidecamSettingInfo *info,
                                               double value);

#endif
