// Every setting, described once. Defaults, validation, profiles, the lab and the docs all read this.
#include "settings_table.h"

#include "law.h"

#define ROW(field, kind, unit_name, power, value, low, high, usual_low, usual_high, text, rule)              \
    .name = #field, .type = (kind), .unit = (unit_name), .length_power = (power), .default_value = (value),  \
    .min = (low), .max = (high), .usual_min = (usual_low), .usual_max = (usual_high), .help = (text),        \
    .refusal = #field " must be " rule, .offset = offsetof(SidecamSettings, field)
#define RANGED(field, kind, unit, power, value, low, high, usual_low, usual_high, text)                      \
    {                                                                                                        \
        ROW(field, kind, unit, power, value, low, high, usual_low, usual_high, text,                         \
            "from " #low " to " #high)                                                                       \
    }

// The numbers are: default, accepted range, usual range.
#define NUMBER(field, unit, ...) RANGED(field, SIDECAM_SETTING_NUMBER, unit, 0, __VA_ARGS__)
#define LENGTH(field, ...) RANGED(field, SIDECAM_SETTING_NUMBER, "units", 1, __VA_ARGS__)
#define SPEED(field, ...) RANGED(field, SIDECAM_SETTING_NUMBER, "units/s", 1, __VA_ARGS__)
#define LIMIT(field, value, text)                                                                            \
    {                                                                                                        \
        ROW(field, SIDECAM_SETTING_LIMIT, "units", 1, value, -1e15, 1e15, -200, 200, text,                   \
            "a number, or unbounded")                                                                        \
    }
#define SWITCH(field, value, text)                                                                           \
    { ROW(field, SIDECAM_SETTING_SWITCH, "", 0, value, 0, 1, 0, 1, text, "true or false") }
#define LAST(list) ((int)(sizeof list##_names / sizeof(const char *)) - 2)
#define CHOICE(field, list, rule, text)                                                                      \
    {                                                                                                        \
        ROW(field, SIDECAM_SETTING_CHOICE, "", 0, 0, 0, LAST(list), 0, LAST(list), text, rule),              \
            .choices = list##_names, .symbols = list##_symbols                                               \
    }

#define LAW_NAME(name, symbol, before) #name,
#define LAW_SYMBOL(name, symbol, before) #symbol,
#define LAW_WORD(name, symbol, before) before #name
static const char *const law_names[] = {SIDECAM_LAWS(LAW_NAME) NULL};
static const char *const law_symbols[] = {SIDECAM_LAWS(LAW_SYMBOL)};
static const char *const point_names[] = {"player", "cursor", "lead", NULL};
static const char *const point_symbols[] = {"SIDECAM_POINT_PLAYER", "SIDECAM_POINT_CURSOR",
                                            "SIDECAM_POINT_LEAD"};
static const char *const offset_names[] = {"fixed", "rotation", "motion", NULL};
static const char *const offset_symbols[] = {"SIDECAM_OFFSET_FIXED", "SIDECAM_OFFSET_ROTATION",
                                             "SIDECAM_OFFSET_MOTION"};
static const char *const axis_names[] = {"follow", "locked", "increasing", "decreasing", "scroll", NULL};
static const char *const axis_symbols[] = {"SIDECAM_AXIS_FOLLOW", "SIDECAM_AXIS_LOCKED",
                                           "SIDECAM_AXIS_INCREASING", "SIDECAM_AXIS_DECREASING",
                                           "SIDECAM_AXIS_SCROLL"};
static const char *const projection_names[] = {"perspective", "orthographic", NULL};
static const char *const projection_symbols[] = {"SIDECAM_PERSPECTIVE", "SIDECAM_ORTHOGRAPHIC"};
static const char *const zoom_names[] = {"dolly", "lens", NULL};
static const char *const zoom_symbols[] = {"SIDECAM_ZOOM_DOLLY", "SIDECAM_ZOOM_LENS"};
static const char *const rounding_names[] = {"nearest", "floor", NULL};
static const char *const rounding_symbols[] = {"SIDECAM_ROUNDING_NEAREST", "SIDECAM_ROUNDING_FLOOR"};

const SidecamSettingInfo sidecam__settings[] = {
    LENGTH(view.height, 18, 1e-6, 1e9, 6, 60, "How much of the play plane is seen, top to bottom, at zoom 1"),
    NUMBER(view.aspect, "", 16.0 / 9, 0.001, 1000, 0.5, 4,
           "Width over height, until the game reports its window's shape"),
    NUMBER(view.roll, "degrees", 0, -360, 360, -45, 45, "Tilts the view"),
    SWITCH(view.y_down, 0, "The game's y axis points down the screen"),

    NUMBER(safe_area.left, "", 0.01, 0, 0.45, 0, 0.4,
           "The part of the window at its left that the target stays clear of"),
    NUMBER(safe_area.top, "", 0.01, 0, 0.45, 0, 0.4,
           "The part of the window at its top that the target stays clear of"),
    NUMBER(safe_area.right, "", 0.01, 0, 0.45, 0, 0.4,
           "The part of the window at its right that the target stays clear of"),
    NUMBER(safe_area.bottom, "", 0.01, 0, 0.45, 0, 0.4,
           "The part of the window at its bottom that the target stays clear of"),
    NUMBER(safe_area.min_aspect, "", 1, 0, 1000, 0, 2,
           "The least width, in view heights: a narrower window shows more height instead"),

    CHOICE(follow.law, law, SIDECAM_LAWS(LAW_WORD), "How the view moves toward the followed point"),
    SWITCH(follow.keep_in_view, 1, "Never lets the target's body leave the view"),
    NUMBER(follow.transition, "s", 1, 0, 60, 0, 3,
           "How long a change of target, point or offset takes; a teleport takes half"),

    NUMBER(glide.time, "s", 0.3, 0.02, 60, 0.05, 1.5, "The follow time: small is tight, large is lazy"),
    NUMBER(glide.y_ratio, "", 1, 0.05, 20, 0.25, 4, "The vertical follow time, as a multiple of glide.time"),
    NUMBER(arrive.time, "s", 0.5, 0.05, 1000, 0.05, 2, "The time in which the view aims to reach the point"),
    SPEED(arrive.min_speed, 0.8, 0, 1e9, 0, 5, "Below this speed, inside the dead zone, the view stops"),
    NUMBER(lerp.factor, "", 0.5, 0, 1, 0, 1,
           "The part of the gap closed every 1/60 s: from none at 0 to all of it at 1"),
    NUMBER(damp.factor, "s", 0.5, 0, 1e6, 0, 2, "The time constant: 0 is a lock, larger is looser"),
    LENGTH(damp.precision, 0.02, 0, 1e9, 0, 0.5, "Nearer than this, the view stays still"),

    LENGTH(dead_zone.left, 3.5, 0, 1e9, 0, 16, "How far left of centre the point moves freely"),
    LENGTH(dead_zone.up, 6, 0, 1e9, 0, 9, "How far above centre the point moves freely"),
    LENGTH(dead_zone.right, 3.5, 0, 1e9, 0, 16, "How far right of centre the point moves freely"),
    LENGTH(dead_zone.down, 2, 0, 1e9, 0, 9, "How far below centre the point moves freely"),

    CHOICE(target.point, point, "player, cursor or lead",
           "Follows the player, its average with the cursor, or where it is heading"),
    NUMBER(target.lead_time, "s", 0.5, 0, 60, 0, 2, "How far ahead the lead point looks"),
    NUMBER(target.lead_vertical, "", 1, 0, 1, 0, 1,
           "The part of the lead that applies vertically: 0 ignores jumps"),
    NUMBER(target.cursor_weight, "", 0.5, 0, 0.999, 0, 0.8,
           "The cursor's share of the average: 0.5 is midway"),

    CHOICE(offset.mode, offset, "fixed, rotation or motion",
           "Adds the offset as it is, turned by the target's angle, or along its motion"),
    LENGTH(offset.x, 0, -1e9, 1e9, -16, 16,
           "Added to the followed point: rightward on screen, or forward when it is turned"),
    LENGTH(offset.y, 0, -1e9, 1e9, -9, 9,
           "Added to the followed point: upward on screen, or sideways when it is turned"),

    LENGTH(focus.distance, 0, -1e9, 1e9, 0, 14, "Looks this far ahead of the target"),
    SWITCH(focus.turns, 1, "The focus changes side when the target turns"),
    LENGTH(focus.commit, 2, 0, 1e9, 0, 8, "How far the target must go the other way to count as turning"),

    SWITCH(platform.snap, 0, "Height settles on landing and ignores jumps"),
    LENGTH(platform.rise, 5, 0, 1e9, 0, 9, "A jump higher than this is followed"),
    LENGTH(platform.fall, 1, 0, 1e9, 0, 9, "A fall this far below the last ground is followed"),
    LENGTH(platform.look_up, 5, 0, 1e9, 0, 9, "How far the view looks up a long climb"),
    LENGTH(platform.look_down, 5, 0, 1e9, 0, 9, "How far the view looks down a long fall"),

    SWITCH(recentre.enabled, 0, "Drifts to centre a target that stands still"),
    NUMBER(recentre.delay, "s", 1, 0, 1000, 0, 5, "How long the target must stand first"),
    NUMBER(recentre.time, "s", 2, 0.1, 1000, 0.2, 6, "How long the drift takes"),

    CHOICE(axis.x, axis, "follow, locked, increasing, decreasing or scroll",
           "Sideways, the view follows, stays, goes one way only, or scrolls"),
    CHOICE(axis.y, axis, "follow, locked, increasing, decreasing or scroll",
           "Vertically, the view follows, stays, goes one way only, or scrolls"),
    SPEED(axis.scroll_x, 4, -1e9, 1e9, -20, 20, "The speed when axis.x is scroll"),
    SPEED(axis.scroll_y, 2, -1e9, 1e9, -20, 20, "The speed when axis.y is scroll"),

    NUMBER(peek.time, "s", 0.5, 0, 60, 0, 2, "How long the view takes to peek, and to come back"),

    LIMIT(bounds.left, -INFINITY, "Nothing left of this is shown"),
    LIMIT(bounds.bottom, -INFINITY, "Nothing below this is shown"),
    LIMIT(bounds.right, INFINITY, "Nothing right of this is shown"),
    LIMIT(bounds.top, INFINITY, "Nothing above this is shown"),
    LENGTH(bounds.softness, 1.75, 0, 1e9, 0, 6, "The view starts to slow this far from a bound"),
    NUMBER(bounds.time, "s", 0.6, 0, 60, 0, 3, "How long new bounds, or the next room, take to ease in"),

    LENGTH(rooms.width, 0, 0, 1e9, 0, 96, "Scrolls screen by screen through rooms this wide; 0 for none"),
    LENGTH(rooms.height, 0, 0, 1e9, 0, 54, "Scrolls screen by screen through rooms this tall; 0 for none"),
    LENGTH(rooms.margin, 0.4, 0, 1e9, 0, 3,
           "How far the target must leave a room or region before it lets go"),
    LENGTH(rooms.jump, 2, 0, 1e9, 0, 9, "How much further an airborne target may rise out of it"),

    LENGTH(group.padding, 3, 0, 1e9, 0, 8, "The space kept around a group"),
    NUMBER(group.min_zoom, "", 0.4, 0.001, 1000, 0.1, 1, "The furthest that a group zooms out"),
    NUMBER(group.max_zoom, "", 1, 0.001, 1000, 0.5, 3, "The furthest that a group zooms in"),

    NUMBER(zoom.time, "s", 0.4, 0, 60, 0, 3,
           "How long a zoom or roll takes; an automatic zoom takes twice this"),
    NUMBER(zoom.min, "", 0.4, 0.001, 1000, 0.1, 1, "The furthest that the wheel zooms out"),
    NUMBER(zoom.max, "", 4, 0.001, 1000, 1, 8, "The furthest that the wheel zooms in"),
    NUMBER(zoom.at_speed, "", 1, 0.001, 1000, 0.3, 1.5,
           "The zoom when the target moves at zoom.speed: below 1 shows more"),
    SPEED(zoom.speed, 20, 1e-6, 1e9, 1, 60, "The speed at which zoom.at_speed is reached"),

    CHOICE(lens.projection, projection, "perspective or orthographic", "Whether far things look smaller"),
    NUMBER(lens.fov, "degrees", 40, 1, 170, 10, 90, "The vertical field of view at zoom 1"),
    CHOICE(lens.zoom_by, zoom, "dolly or lens", "Zooms by moving the eye, or by narrowing the field of view"),
    LENGTH(lens.depth, 500, 1e-6, 1e12, 50, 2000, "How far behind the play plane things are drawn"),

    LENGTH(shake.distance, 0.8, 0, 1e9, 0, 3, "The furthest that full trauma moves the view"),
    NUMBER(shake.roll, "degrees", 1.5, 0, 45, 0, 10, "The furthest that full trauma tilts the view"),
    NUMBER(shake.frequency, "Hz", 12, 0.1, 1000, 2, 30, "How fast the shake is"),
    NUMBER(shake.time, "s", 1, 0.01, 1000, 0.1, 4, "How long full trauma takes to die away"),
    LENGTH(shake.range, 40, 1e-6, 1e9, 5, 100, "A source this far from the view's centre is not felt"),
    RANGED(shake.seed, SIDECAM_SETTING_WHOLE, "", 0, 0, 0, 4294967295, 0, 100,
           "The same seed gives the same shake"),
    SWITCH(shake.passes_bounds, 0, "A shake may show what the bounds, rooms and outline hide"),

    SPEED(manual.speed, 24, 0, 1e9, 0, 80, "How fast keys or a stick pan the view"),
    NUMBER(manual.wheel_step, "", 1.15, 1, 10, 1, 2, "The zoom of one notch of the wheel"),
    NUMBER(manual.hold, "s", 0.6, 0, 1e6, 0, 5, "How long after a pan until following resumes"),

    RANGED(pixels.per_unit, SIDECAM_SETTING_NUMBER, "px/unit", -1, 0, 0, 1e9, 0, 64,
           "Snaps the view to a grid of pixels; 0 for none"),
    CHOICE(pixels.rounding, rounding, "nearest or floor", "How the game puts the target on a pixel"),

    NUMBER(comfort.motion, "", 1, 0, 1, 0, 1,
           "Scales shake, lead, cursor pull and automatic zoom: 0 removes them"),
};

size_t sidecam_setting_count(void) {
    return sizeof sidecam__settings / sizeof *sidecam__settings;
}
