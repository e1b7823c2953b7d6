#include "support/peers.h"

enum { BISECTIONS = 12 };

const char *const PEER_NAMES[PEER_COUNT] = {"Cinemachine, Phaser", "Godot",   "Phantom Camera", "arrive",
                                            "double spring",       "one euro"};

typedef struct {
    double position, velocity;
} Body;

// One axis of a peer.
typedef struct {
    Body view, middle;
    double goal, last_goal; // dragged along by the dead zone
    double target, low, high;
} Axis;

static void damped_gap(Axis *axis, double time, double dt) {
    const double nearest = clamp(axis->view.position, axis->target - axis->high, axis->target - axis->low);
    axis->view.position = mix(nearest, axis->view.position, exp(-dt / time));
}

static void eased_goal(Axis *axis, double time, double dt) {
    axis->view.position = mix(axis->view.position, axis->goal, fmin(1, dt / time));
}

static Body critically_damped(Body body, double goal, double rate, double dt) {
    const double gap = body.position - goal, push = (body.velocity + rate * gap) * dt,
                 decay = exp(-rate * dt);
    return (Body){goal + (gap + push) * decay, (body.velocity - rate * push) * decay};
}

// It stops dead if it gets there.
static void sprung_goal(Axis *axis, double time, double dt) {
    const Body next = critically_damped(axis->view, axis->goal, 2 / time, dt);
    const bool arrives = (axis->view.position - axis->goal) * (next.position - axis->goal) < 0;
    axis->view = arrives ? (Body){axis->goal, 0} : next;
}

static void arrive(Axis *axis, double time, double dt) {
    Body *view = &axis->view;
    const double gap = axis->target - view->position;
    const bool rests = gap >= axis->low && gap <= axis->high && fabs(view->velocity) < 0.8;
    view->velocity = rests ? 0 : view->velocity + 2 * (gap / time - view->velocity) / time * dt;
    view->position += view->velocity * dt;
}

// Daniel Holden's: one spring follows another.
static void double_spring(Axis *axis, double time, double dt) {
    axis->middle = critically_damped(axis->middle, axis->goal, 4 / time, dt);
    axis->view = critically_damped(axis->view, axis->middle.position, 4 / time, dt);
}

// Casiez, Roussel and Vogel's filter: a lag that shortens with the speed, here by half at 20 units/s.
static void one_euro(Axis *axis, double time, double dt) {
    Body *view = &axis->view;
    view->velocity = mix(view->velocity, (axis->goal - axis->last_goal) / dt, dt / (dt + 1 / (2 * PI)));
    view->position = mix(view->position, axis->goal, dt / (dt + time * 20 / (20 + fabs(view->velocity))));
}

static void (*const LAWS[PEER_COUNT])(Axis *axis, double time, double dt) = {
    damped_gap, eased_goal, sprung_goal, arrive, double_spring, one_euro};

static double follow(Axis *axis, Peer peer, double time, double reach, double target, double dt) {
    if (dt <= 0) {
        axis->view = axis->middle = (Body){axis->goal = target, 0};
        return target;
    }
    axis->target = target;
    axis->last_goal = axis->goal;
    axis->goal = clamp(axis->goal, target - axis->high, target - axis->low);
    LAWS[peer](axis, time, dt);
    return axis->view.position = clamp(axis->view.position, target - reach, target + reach);
}

Figures peer_figures(Peer peer, double time, bool held, const TraceSet *set) {
    const SidecamSettings settings = sidecam_default_settings();
    const Vec2 half = {settings.view.height * settings.view.aspect / 2, settings.view.height / 2};
    const Vec2 reach = held ? half : (Vec2){INFINITY, INFINITY};
    const Box zone = {{-settings.dead_zone.left, -settings.dead_zone.down},
                      {settings.dead_zone.right, settings.dead_zone.up}};
    Meter meter = {0};
    for (const Trace *trace = set->traces; trace < set->traces + set->count; trace++) {
        Axis x = {.low = zone.min.x, .high = zone.max.x}, y = {.low = zone.min.y, .high = zone.max.y};
        for (const TraceRow *row = trace->items; row < trace->items + trace->count; row++) {
            const double dt = row == trace->items ? 0 : row->t - row[-1].t;
            const Vec2 camera = {follow(&x, peer, time, reach.x, row->position.x, dt),
                                 follow(&y, peer, time, reach.y, row->position.y, dt)};
            meter_add(&meter, &(MeterFrame){row->t, camera, half, zone, row->position, true, dt <= 0});
        }
    }
    return meter_figures(&meter);
}

Figures peer_at_lag(Peer peer, bool held, const TraceSet *set, double lag) {
    double tight = PEER_SHORTEST_TIME, lazy = PEER_LONGEST_TIME;
    for (int i = 0; i < BISECTIONS; i++) {
        const double time = sqrt(tight * lazy);
        *(peer_figures(peer, time, held, set).lag < lag ? &tight : &lazy) = time;
    }
    return peer_figures(peer, lazy, held, set);
}
