// Scores glide on plain motions, at many sizes so that it cannot be fitted to one.
#include "goals.h"

enum { PLANNED_POINTS = 30 };

typedef struct {
    SidecamSettings settings;
    double foresight; // seconds
} Setup;

// Where the target is at time t, along one line.
typedef struct {
    double speed, run_time;          // it runs,
    double width, pace_speed, pause; // and then paces back and forth, if there is a width
    double rate, grid;               // of its physics, and of its positions; 0 for smooth
    double speeding_time;            // that it takes to reach its speed
} Walk;

typedef struct {
    double back, last_move; // all that the view moved backward, and when it last moved
    double greatest_gap, last_gap;
    double slowest, fastest, late_travel; // after `settled`
} Outcome;

static double walked(const Walk *walk, double t) {
    t = walk->rate > 0 ? floor(t * walk->rate + 1e-9) / walk->rate : t;
    const double speeding = fmin(t, walk->speeding_time);
    double place = walk->speed * (fmin(t, walk->run_time) - speeding +
                                  (speeding > 0 ? speeding * speeding / (2 * walk->speeding_time) : 0));
    if (walk->width > 0 && t > walk->run_time) {
        const double leg = walk->width / walk->pace_speed,
                     phase = fmod(t - walk->run_time, 2 * (leg + walk->pause));
        place -= walk->width * (clamp((phase - walk->pause) / leg, 0, 1) -
                                clamp((phase - 2 * walk->pause - leg) / leg, 0, 1));
    }
    return walk->grid > 0 ? floor(place / walk->grid + 1e-9) * walk->grid : place;
}

static Outcome follow(const Setup *setup, Walk walk, Vec2 way, double rate, double settled, double seconds) {
    Sidecam camera = sidecam_new();
    sidecam_configure(&camera, &setup->settings);
    const double foresight = setup->foresight;
    Outcome outcome = {.slowest = INFINITY, .fastest = -INFINITY};
    double last = 0;
    for (int frame = 0; frame < seconds * rate; frame++) {
        const double t = frame / rate, place = walked(&walk, t);
        SidecamVec2 coming[PLANNED_POINTS];
        for (int i = 0; i < PLANNED_POINTS && foresight > 0; i++) {
            const double later = walked(&walk, t + foresight * (i + 1) / PLANNED_POINTS);
            coming[i] = (SidecamVec2){way.x * later, way.y * later};
        }
        const SidecamForesight known = {coming, foresight > 0 ? PLANNED_POINTS : 0,
                                        foresight / PLANNED_POINTS};
        const SidecamView view =
            sidecam_update(&camera, (SidecamInput){.dt = 1 / rate,
                                                   .target.position = {way.x * place, way.y * place},
                                                   .foresight = known});
        const double centre = view.centre.x * way.x + view.centre.y * way.y, step = centre - last;
        outcome.back += fmax(0, -step);
        outcome.last_move = step != 0 ? t : outcome.last_move;
        outcome.greatest_gap = fmax(outcome.greatest_gap, outcome.last_gap = place - centre);
        if (t > settled) {
            outcome.slowest = fmin(outcome.slowest, step * rate);
            outcome.fastest = fmax(outcome.fastest, step * rate);
            outcome.late_travel += fabs(step);
        }
        last = centre;
    }
    return outcome;
}

static const Vec2 RIGHT = {1, 0}, UP = {0, 1}, DOWN = {0, -1};

static double stop_cost(const Setup *setup, const char *zone, double most_back, double longest,
                        FILE *report) {
    static const double SPEEDS[] = {3, 7, 12, 21}, TIMES[] = {0.5, 1, 3};
    const Vec2 ways[] = {RIGHT, UP, DOWN};
    double back = 0, rest = 0;
    for (size_t i = 0; i < 36; i++) {
        const Walk walk = {.speed = SPEEDS[i % 4], .run_time = TIMES[i / 4 % 3]};
        const Outcome stop = follow(setup, walk, ways[i / 12], 60, 0, walk.run_time + 4);
        back = fmax(back, stop.back);
        rest = fmax(rest, stop.last_move - walk.run_time);
    }
    if (report)
        fprintf(report, "stops with %s dead zone\n", zone);
    return cost_above("swing back, units", back, most_back, 0.15, report) +
           cost_above("seconds to a dead stop", rest, longest, 1, report);
}

static double pacing_cost(const Setup *setup, FILE *report) {
    double rest = 0;
    for (int i = 0; i < 12; i++) {
        const Walk walk = {10, 3, 3.5 + i % 4 * 0.9, i % 3 == 0 ? 2.2 : i % 3 * 5, i % 5 * 0.25, 0, 0, 0};
        rest = fmax(rest, follow(setup, walk, RIGHT, 60, 0, 16).last_move - walk.run_time);
    }
    return cost_above("seconds to rest behind someone who paces", rest, 7.2, 1, report);
}

static double ripple(const Setup *setup, Walk walk, Vec2 way, double rate, double settled) {
    walk.run_time = INFINITY;
    const Outcome outcome = follow(setup, walk, way, rate, settled, settled + 3);
    return outcome.fastest - outcome.slowest;
}

double behaviour_cost(double foresight, FILE *report) {
    const Setup usual = {sidecam_default_settings(), foresight};
    Setup narrow = usual, none = usual;
    narrow.settings.dead_zone.left = narrow.settings.dead_zone.right = narrow.settings.dead_zone.up =
        narrow.settings.dead_zone.down = 1.2;
    none.settings.dead_zone.left = none.settings.dead_zone.right = none.settings.dead_zone.up =
        none.settings.dead_zone.down = 0;
    const double stops = 2 * stop_cost(&usual, "the default", 0.06, foresight > 0 ? 2.5 : 1.85, report) +
                         stop_cost(&narrow, "a narrow", 0.06, 2.5, report) +
                         stop_cost(&none, "no", 0.03, 2.5, report);
    const Outcome fall =
        follow(&usual, (Walk){.speed = 30, .run_time = INFINITY, .speeding_time = 0.6}, DOWN, 60, 0, 6);
    const Outcome run = follow(&usual, (Walk){.speed = 60, .run_time = INFINITY}, RIGHT, 60, 0, 6);
    const Outcome landing = follow(&usual, (Walk){.speed = 36, .run_time = 2}, DOWN, 60, 0, 6);
    const Outcome leap = follow(&usual, (Walk){.speed = 20, .run_time = 0.5}, UP, 60, 0, 4);
    return stops + cost_above("swing back after a long fall", landing.back, 0.3, 2, report) +
           cost_above("swing back after a leap", leap.back, 0.08, 0.3, report) + pacing_cost(&usual, report) +
           cost_above("greatest gap as a fall begins", fall.greatest_gap, 8, 0.6, report) +
           cost_above("gap in a fall at 30 units/s", fall.last_gap, 4.8, 0.5, report) +
           cost_above("gap in a run at 60 units/s", run.last_gap, 8.7, 1, report) +
           cost_above("drift in a run at 10 units/s", ripple(&usual, (Walk){.speed = 10}, RIGHT, 60, 5),
                      0.002, 0.1, report) +
           cost_above("ripple at 144 Hz behind 50 Hz physics",
                      ripple(&usual, (Walk){.speed = 40, .rate = 50}, DOWN, 144, 5), 1.5, 2, report) +
           cost_above("ripple up stairs", ripple(&usual, (Walk){.speed = 5, .grid = 1}, UP, 60, 6), 1, 2,
                      report) +
           cost_above("ripple down stairs", ripple(&usual, (Walk){.speed = 5, .grid = 1}, DOWN, 60, 6), 1, 2,
                      report) +
           cost_above("ripple behind 30 Hz physics",
                      ripple(&usual, (Walk){.speed = 20, .rate = 30}, DOWN, 60, 5), 0.6, 2, report) +
           cost_above("ripple behind a walk on whole pixels",
                      ripple(&usual, (Walk){.speed = 0.5, .grid = 0.1}, RIGHT, 60, 16), 0.18, 0.3, report);
}
