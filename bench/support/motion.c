#include "support/motion.h"

#include "core/random.h"

const char *const MOTION_NAMES[MOTION_COUNT] = {"runner", "jumper", "brawler", "speeder", "violent"};

// The speeder's view is 224 pixels high.
static const double PIXEL = 18.0 / 224;

typedef struct {
    Random random;
    Vec2 position, velocity, knock;
    double speed, gravity; // its own, for the whole trace
    double stick, stick_time, stun_time;
    double ground;
    double vigour;            // 1, or 2 for the jumper and the violent brawler
    double slope, slope_time; // of the ground
} Actor;

static bool happens(Actor *actor, double times_a_second) {
    return random_chance(&actor->random, times_a_second * FRAME);
}

static void jump(Actor *actor, double height) {
    actor->velocity.y = sqrt(2 * actor->gravity * height);
}

static void choose_as_runner(Actor *actor) {
    if (actor->stick_time <= 0) {
        const double roll = random_between(&actor->random, 0, 1);
        actor->stick = roll < 0.65 ? 1 : roll < 0.85 ? 0 : -1;
        actor->stick_time = random_between(&actor->random, 0.2, 3);
    }
    if (actor->position.y > actor->ground)
        return;
    const bool jumper = actor->vigour > 1;
    if (happens(actor, actor->vigour)) {
        const double height = random_between(&actor->random, jumper ? 3.2 : 1.5, 4.5);
        const double change = round(random_between(&actor->random, jumper ? -8.5 : -3, height - 0.6));
        jump(actor, height);
        actor->ground += actor->stick == 0 || (jumper && random_chance(&actor->random, 0.3)) ? 0 : change;
    } else if (actor->stick != 0 && !jumper && happens(actor, 0.15)) {
        actor->ground -= random_between(&actor->random, 2, 20);
    }
}

static void choose_as_brawler(Actor *actor) {
    if (actor->stick_time <= 0) {
        const bool off_stage = fabs(actor->position.x) > 10;
        actor->stick = off_stage ? -copysign(1, actor->position.x) : random_below(&actor->random, 3) - 1;
        actor->stick_time = random_between(&actor->random, 0.1, 0.9);
    }
    if (happens(actor, 0.2 * actor->vigour)) {
        const double strength = 10 + 55 * pow(random_between(&actor->random, 0, 1), 3 / actor->vigour);
        actor->knock = vec2_rotate((Vec2){strength, 0}, radians(random_between(&actor->random, 15, 165)));
        actor->velocity = (Vec2){0, 0};
        actor->stun_time = strength / 50;
        actor->ground = 0;
    } else if (actor->stun_time <= 0 && actor->position.y <= actor->ground && happens(actor, 1.2)) {
        const double height = random_chance(&actor->random, 0.5) ? 1.6 : 4.6;
        jump(actor, height);
        actor->ground = actor->position.y + height > 4 && random_chance(&actor->random, 0.3) ? 4 : 0;
    }
}

static void move(Actor *actor) {
    const double grip = actor->stun_time > 0 ? 0 : actor->position.y <= actor->ground ? 100 : 45;
    actor->velocity.x += clamp(actor->stick * actor->speed - actor->velocity.x, -grip * FRAME, grip * FRAME);
    actor->velocity.y = fmax(actor->velocity.y - actor->gravity * FRAME, -26);
    actor->knock = vec2_scale(vec2_unit(actor->knock), fmax(0, vec2_length(actor->knock) - 25 * FRAME));

    const bool above = actor->position.y >= actor->ground;
    actor->position = vec2_add(actor->position, vec2_scale(vec2_add(actor->velocity, actor->knock), FRAME));
    if (above && actor->position.y < actor->ground) {
        actor->position.y = actor->ground;
        actor->velocity.y = actor->knock.y = 0;
    } else if (!above && actor->velocity.y < 0) {
        actor->ground = fmin(actor->ground, actor->position.y);
    }
    actor->stick_time -= FRAME;
    actor->stun_time -= FRAME;
}

static void choose_as_speeder(Actor *actor) {
    Random *random = &actor->random;
    if (actor->stick_time <= 0) {
        const double roll = random_between(random, 0, 1);
        actor->stick = roll < 0.72 ? 1 : roll < 0.9 ? 0 : -1;
        actor->stick_time = random_between(random, 0.4, actor->stick > 0 ? 5 : 1.5);
    }
    if (actor->slope_time <= 0) {
        actor->slope = random_chance(random, 0.4) ? 0 : random_between(random, -0.7, 0.45);
        actor->slope_time = random_between(random, 0.3, 1.5);
    }
    if (actor->position.y > actor->ground)
        return;
    if (happens(actor, 0.5))
        jump(actor, random_between(random, 3, 7.5));
    else if (happens(actor, 0.05))
        jump(actor, random_between(random, 14, 36));
    else if (happens(actor, 0.03))
        actor->velocity.x = random_between(random, 40, 70);
    else if (happens(actor, 0.08))
        actor->velocity.x = 0;
    else if (happens(actor, 0.12))
        actor->ground -= random_between(random, 4, 40);
}

// It gathers speed slowly, and more of it downhill.
static void roll(Actor *actor) {
    const bool grounded = actor->position.y <= actor->ground;
    const double grip = (actor->stick * actor->velocity.x < 0 ? 70 : 14) * FRAME;
    actor->velocity.x += clamp(actor->stick * 2.6 * actor->speed - actor->velocity.x, -grip, grip);
    if (grounded && actor->velocity.y <= 0) {
        actor->velocity.x -= fabs(actor->velocity.x) > 3 ? 35 * actor->slope * FRAME : 0;
        actor->position.y = actor->ground += actor->slope * actor->velocity.x * FRAME;
        actor->velocity.y = 0;
    } else {
        actor->velocity.y = fmax(actor->velocity.y - actor->gravity * FRAME, -70);
        actor->position.y = fmax(actor->position.y + actor->velocity.y * FRAME, actor->ground);
    }
    actor->position.x += actor->velocity.x * FRAME;
    actor->stick_time -= FRAME;
    actor->slope_time -= FRAME;
}

Trace motion_generate(Motion motion, uint64_t seed, double seconds) {
    Actor actor = {.random = {seed}, .vigour = motion == MOTION_JUMPER || motion == MOTION_VIOLENT ? 2 : 1};
    actor.speed = random_between(&actor.random, 8, 15);
    actor.gravity = random_between(&actor.random, 35, 80);
    Trace trace = {0};
    for (long frame = 0; frame < lround(seconds / FRAME); frame++) {
        TraceRow row = {.t = (double)frame * FRAME, .position = actor.position, .has_target = true};
        if (motion == MOTION_SPEEDER) {
            row.position =
                (Vec2){floor(row.position.x / PIXEL) * PIXEL, floor(row.position.y / PIXEL) * PIXEL};
            choose_as_speeder(&actor);
            roll(&actor);
        } else {
            (motion <= MOTION_JUMPER ? choose_as_runner : choose_as_brawler)(&actor);
            move(&actor);
        }
        ARRAY_PUSH(trace, row);
    }
    return trace;
}

Trace motion_resample(const Trace *trace, double rate) {
    Trace drawn = {0};
    for (size_t i = 1; i < trace->count; i++) {
        const TraceRow *from = &trace->items[i - 1], *to = &trace->items[i];
        for (double t; (t = trace->items[0].t + (double)drawn.count / rate) < to->t;) {
            const double part = (t - from->t) / (to->t - from->t);
            const Vec2 position = {mix(from->position.x, to->position.x, part),
                                   mix(from->position.y, to->position.y, part)};
            ARRAY_PUSH(drawn, (TraceRow){.t = t, .position = position, .has_target = true});
        }
    }
    return drawn;
}
