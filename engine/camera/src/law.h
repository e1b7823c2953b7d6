// The law stage: moves the follower toward its point. Laws work along the screen's axes.
#pragma once

#include "foresight.h"

// One row for each law, in the order of SidecamLaw, with what stands before its name in a list.
// law_NAME.c defines sidecam__law_NAME.
#define SIDECAM_LAWS(ROW)                                                                                    \
    ROW(glide, SIDECAM_LAW_GLIDE, "")                                                                        \
    ROW(arrive, SIDECAM_LAW_ARRIVE, ", ")                                                                    \
    ROW(lock, SIDECAM_LAW_LOCK, ", ")                                                                        \
    ROW(lerp, SIDECAM_LAW_LERP, ", ")                                                                        \
    ROW(damp, SIDECAM_LAW_DAMP, " or ")

// The classic laws are defined at this frame time.
static const double CLASSIC_FRAME = 1.0 / 60;

// Positions are as they will be when the frame ends, from where the view was when it began.
typedef struct {
    double dt, per_second;
    Vec2 gap, point_step; // to the point, and how far that moves in this frame
    Box dead_zone;        // for the gap
    Box in_view;          // the centres that keep the subject in view; a side may be open
    Vec2 body_step;
    Vec2 half;                 // of the view
    bool guards[AXES];         // the subject is in view now, and must stay so
    double height, per_height; // the unit of the law's own lengths
    const Preview *preview;    // NULL without foresight
} LawInput;

// What a law does when its target teleports.
typedef enum {
    TELEPORT_TRAVELS, // a transition takes the view there
    TELEPORT_FORMULA, // it answers a short one by its formula, and a transition takes ever more of a longer
                      // one
    TELEPORT_CUTS,    // it cuts, to a new target too
} TeleportResponse;

typedef struct {
    // Returns the view's step, and leaves its velocity in the state. Limits may change that between frames.
    Vec2 (*step)(SidecamLawState *state, const SidecamConfig *config, const LawInput *input);
    TeleportResponse teleport;
    // The rest may be NULL.
    void (*configure)(SidecamConfig *config);
    // For a law that can use foresight: the most seconds of it.
    double (*foresight)(const SidecamConfig *config);
    // For a law whose speed is set by the gap: the seconds by which it trails a steady run.
    double (*trail)(const SidecamSettings *settings);
} Law;

#define DECLARE_LAW(name, symbol, before) extern const Law sidecam__law_##name;
SIDECAM_LAWS(DECLARE_LAW)

static inline const Law *sidecam__law(SidecamLaw law) {
#define LAW_ROW(name, symbol, before) [symbol] = &sidecam__law_##name,
    static const Law *const laws[] = {SIDECAM_LAWS(LAW_ROW)};
    return laws[law];
}

// How far the law is moving by a plan that keeps the subject in view, from 0 to 1.
static inline double foreseen_share(const SidecamLawState *state) {
    return max(state->glide[X].planned, state->glide[Y].planned);
}

static inline Vec2 law_acceleration(const SidecamLawState *state) {
    return (Vec2){state->glide[X].acceleration, state->glide[Y].acceleration};
}

// Tells the law that a limit has changed the view's velocity. It gives up any acceleration against that.
static inline void correct_law(SidecamLawState *state, Vec2 change) {
    state->velocity[X] += change.x;
    state->velocity[Y] += change.y;
    const double against = dot(law_acceleration(state), change);
    if (against < 0) {
        state->glide[X].acceleration -= change.x * against / dot(change, change);
        state->glide[Y].acceleration -= change.y * against / dot(change, change);
    }
}

// For laws that leave the part `left` of the gap open in each classic frame, and ignore a gap under
// `precision`.
Vec2 sidecam__close_gap(SidecamLawState *state, const LawInput *input, double left, double precision);
