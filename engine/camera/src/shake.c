#include "shake.h"

// New trauma swells over this time, so that a shake starts without a jump.
static const double ATTACK_TIME = 0.08;
static const double KICK_TIME = 0.2;
// An ease that is struck at speed v peaks at this times v / rate.
static const double KICK_PEAK = 0.839962;
enum { ROLL_CHANNEL = AXES, CHANNELS };

SidecamQuake sidecam_quake(double distance, double time) {
    return (SidecamQuake){.distance = distance, .time = time, .frequency = 12};
}

SidecamRefusal sidecam__add_trauma(SidecamShakeState *state, double trauma) {
    if (!usable_amount(trauma))
        return "trauma must be finite and not negative";
    state->trauma = min(1, state->trauma + trauma);
    state->active = true;
    return NULL;
}

SidecamRefusal sidecam__add_kick(SidecamShakeState *state, Vec2 kick) {
    if (!usable_vec(kick))
        return "a kick must be finite";
    for (int axis = X; axis < AXES; axis++)
        state->kick[axis].velocity += on_axis(kick, axis) * (EASE_RATE / KICK_TIME) / KICK_PEAK;
    state->active = true;
    return NULL;
}

// From 1 to 0 over the quake's time.
static double quake_strength(const SidecamQuakeState *state) {
    const double part = state->age / state->quake.time;
    return 1 - smoothstep(part);
}

SidecamRefusal sidecam__add_quake(SidecamShakeState *state, SidecamQuake quake) {
    if (!usable_amount(quake.distance) || !(quake.time > 0 && quake.time <= 1e6) ||
        !(quake.frequency > 0 && quake.frequency <= 1000) || !(fabs(quake.roll) <= 45) ||
        !usable_vec(quake.direction))
        return "a quake needs a finite distance of 0 or more and direction, a time above 0 and up to 1e6, a "
               "frequency above 0 and up to 1000, and a roll of at most 45";
    if (!is_zero(quake.direction))
        quake.direction = scaled(quake.direction, 1 / hypot(quake.direction.x, quake.direction.y));
    SidecamQuakeState *slot = state->quakes;
    const bool full = state->quake_count == SIDECAM_MAX_QUAKES;
    if (!full)
        slot += state->quake_count++;
    else
        for (SidecamQuakeState *other = slot + 1; other < state->quakes + SIDECAM_MAX_QUAKES; other++)
            if (other->quake.distance * quake_strength(other) < slot->quake.distance * quake_strength(slot))
                slot = other;
    if (full && quake.distance < slot->quake.distance * quake_strength(slot))
        return NULL;
    *slot = (SidecamQuakeState){.quake = quake, .serial = ++state->quakes_started};
    state->active = true;
    return NULL;
}

// A slope of either sign, and never so flat that the shake pauses.
static double slope_at(uint64_t key) {
    const double slope = (double)(int64_t)(hash(key) >> 11) * 0x1p-53 - 0.5;
    return slope + copysign(0.5, slope);
}

// Gradient noise from -1 to 1. Channels are staggered, so that they do not all cross zero together,
// or on every frame at some frequency.
static double noise(uint64_t seed, int channel, double phase) {
    const double at = phase + (channel + 0.5) / (double)CHANNELS;
    const int64_t whole = (int64_t)at;
    const uint64_t key = (seed << 32) + ((uint64_t)channel << 30) + (uint64_t)whole;
    const double part = at - (double)whole;
    return 2 * lerp(slope_at(key) * part, slope_at(key + 1) * (part - 1), smootherstep(part));
}

static void add_tremor(Shake *shake, uint64_t seed, double phase, double distance, double roll,
                       Vec2 direction) {
    const double first = noise(seed, X, phase);
    const Vec2 offset = is_zero(direction) ? (Vec2){first, noise(seed, Y, phase)} : scaled(direction, first);
    shake->offset = add_scaled(shake->offset, offset, distance);
    shake->roll += roll == 0 ? 0 : roll * noise(seed, ROLL_CHANNEL, phase);
    shake->amplitude += distance;
    shake->directed = add_scaled(shake->directed, abs_vec(direction), distance);
}

static void add_quakes(Shake *shake, SidecamShakeState *state, uint64_t seed, double dt) {
    for (uint32_t i = state->quake_count; i-- > 0;) {
        SidecamQuakeState *now = &state->quakes[i];
        now->age += dt;
        if (now->age >= now->quake.time) {
            *now = state->quakes[--state->quake_count];
            continue;
        }
        // It swells over its first quarter cycle, so that it starts without a jump.
        const double phase = now->age * now->quake.frequency,
                     strength = quake_strength(now) * smootherstep(4 * phase);
        add_tremor(shake, hash(seed ^ (uint64_t)now->serial << 32), phase, now->quake.distance * strength,
                   now->quake.roll * strength, now->quake.direction);
    }
}

Shake sidecam__shake(SidecamShakeState *state, const Frame *frame) {
    const SidecamSettings *settings = frame->settings;
    double rumble = frame->input->rumble;
    Shake shake = {.amplitude = 0};
    if (!state->active && rumble == 0)
        return state->now = shake;
    if (!(rumble >= 0 && rumble <= 1)) {
        *frame->refused = "the rumble must be from 0 to 1";
        rumble = 0;
    }
    const double decay = frame->dt / settings->shake.time, midway = max(0, state->trauma - decay / 2);
    state->trauma = max(0, state->trauma - decay);
    state->phase += settings->shake.frequency * min(frame->dt, settings->shake.time);
    ease_toward(&state->strength, min(1, midway * midway + rumble), ATTACK_TIME, frame->dt, EPSILON);
    for (int axis = X; axis < AXES; axis++)
        ease_toward(&state->kick[axis], 0, KICK_TIME, frame->dt, EPSILON * settings->view.height);

    const uint64_t seed = (uint64_t)settings->shake.seed;
    const double strength = clamp(state->strength.value, 0, 1);
    // Pixel art rolls only when a quake asks for it.
    const double roll = settings->pixels.per_unit > 0 ? 0 : settings->shake.roll;
    shake.offset = (Vec2){state->kick[X].value, state->kick[Y].value};
    shake.directed = abs_vec(shake.offset);
    shake.amplitude = max(fabs(shake.offset.x), fabs(shake.offset.y));
    if (strength > 0)
        add_tremor(&shake, seed, state->phase, settings->shake.distance * strength, roll * strength,
                   (Vec2){0, 0});
    add_quakes(&shake, state, seed, frame->dt);
    state->active = state->trauma > 0 || state->quake_count > 0 || !eased(state->strength, 0) ||
                    !eased(state->kick[X], 0) || !eased(state->kick[Y], 0);
    const double comfort = settings->comfort.motion;
    return state->now = (Shake){scaled(shake.offset, comfort), shake.roll * comfort,
                                shake.amplitude * comfort, scaled(shake.directed, comfort)};
}
