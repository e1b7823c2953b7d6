// glide beside each peer at equal lag, on generated play whose seeds the fit does not use.
#include "smoothness.h"

#include "support/motion.h"
#include "support/peers.h"

enum { TRACES = 12 };
static const double SECONDS = 90, FAST_DISPLAY = 144, FORESIGHT = 0.5;

static void print_row(const char *name, const char *kind, Figures figures, Figures glide) {
    printf("  %-20s %-9s %6.2f %7.0f %7.2f %7.2f %6ld %8.2f\n", name, kind, figures.lag, figures.jerk,
           figures.travel, figures.edge, figures.lost, figures.jerk / glide.jerk);
}

static void print_set(const char *name, double rate, TraceSet set) {
    const SidecamSettings settings = sidecam_default_settings();
    const Figures glide = replay_figures(&settings, &set);
    printf("%-8s at %3.0f Hz, %2.0f minutes %11s %7s %7s %7s %6s %8s\n", name, rate, TRACES * SECONDS / 60,
           "lag", "jerk", "sway", "edge %", "lost", "x jerk");
    print_row("glide", "", glide, glide);
    double best = INFINITY;
    for (Peer peer = 0; peer < PEER_COUNT; peer++) {
        const Figures held = peer_at_lag(peer, true, &set, glide.lag);
        print_row(PEER_NAMES[peer], "free", peer_at_lag(peer, false, &set, glide.lag), glide);
        print_row(PEER_NAMES[peer], "held", held, glide);
        best = fmin(best, held.jerk);
    }
    set.foresight = FORESIGHT;
    print_row("glide", "foresight", replay_figures(&settings, &set), glide);
    printf("  best held peer's jerk / glide's: %.2f\n\n", best / glide.jerk);
    fflush(stdout);
}

void print_smoothness(void) {
    for (Motion motion = 0; motion < MOTION_COUNT; motion++) {
        Trace traces[TRACES], drawn[TRACES];
        for (size_t i = 0; i < TRACES; i++) {
            traces[i] = motion_generate(motion, i + 1, SECONDS);
            drawn[i] = motion_resample(&traces[i], FAST_DISPLAY);
        }
        print_set(MOTION_NAMES[motion], 1 / FRAME, (TraceSet){.traces = traces, .count = TRACES});
        print_set(MOTION_NAMES[motion], FAST_DISPLAY, (TraceSet){.traces = drawn, .count = TRACES});
        for (size_t i = 0; i < TRACES; i++) {
            ARRAY_FREE(traces[i]);
            ARRAY_FREE(drawn[i]);
        }
    }
}
