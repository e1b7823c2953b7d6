// Scores glide on play, against the peers at equal lag. The goals leave some room for play that is not seen.
#include "goals.h"

static TraceSet set_of(const Play *play) {
    return (TraceSet){.traces = play->traces.items, .count = play->traces.count};
}

double cost_above(const char *name, double value, double most, double scale, FILE *report) {
    if (report)
        fprintf(report, "  %-44s %8.3g%s\n", name, value, value > most ? "  over" : "");
    return fmax(0, value - most) / scale;
}

static Figures glide_figures(const Play *play, double foresight) {
    const SidecamSettings settings = sidecam_default_settings();
    TraceSet set = set_of(play);
    set.foresight = foresight;
    return replay_figures(&settings, &set);
}

void play_measure_peers(Play *play) {
    const TraceSet set = set_of(play);
    for (int i = 0; i < PEER_COUNT * 2 * PEER_TIMES; i++) {
        const int peer = i / PEER_TIMES / 2, held = i / PEER_TIMES % 2, step = i % PEER_TIMES;
        const double time =
            PEER_SHORTEST_TIME * pow(PEER_LONGEST_TIME / PEER_SHORTEST_TIME, step / (PEER_TIMES - 1.0));
        play->peers[peer][held][step] = peer_figures((Peer)peer, time, held, &set);
    }
    play->arrive = peer_figures(PEER_ARRIVE, 0.5, true, &set);
    play->live = glide_figures(play, 0);
}

static Figures peer_like(const Play *play, Peer peer, bool held, double lag) {
    const Figures *tight = play->peers[peer][held];
    while (tight + 2 < play->peers[peer][held] + PEER_TIMES && tight[1].lag < lag)
        tight++;
    const double part = clamp((lag - tight[0].lag) / (tight[1].lag - tight[0].lag), 0, 1);
    return (Figures){.jerk = tight[0].jerk * pow(tight[1].jerk / tight[0].jerk, part),
                     .travel = mix(tight[0].travel, tight[1].travel, part),
                     .lost = lround(mix((double)tight[0].lost, (double)tight[1].lost, part))};
}

double play_cost(const Play *play, FILE *report) {
    const Figures glide = glide_figures(play, 0);
    double held = INFINITY, playable = INFINITY, frames = 0;
    for (size_t i = 0; i < play->traces.count; i++)
        frames += (double)play->traces.items[i].count;
    for (Peer peer = 0; peer < PEER_COUNT; peer++) {
        const Figures loose = peer_like(play, peer, false, glide.lag);
        held = fmin(held, peer_like(play, peer, true, glide.lag).jerk);
        playable = (double)loose.lost < 0.004 * frames ? fmin(playable, loose.jerk) : playable;
    }
    if (report)
        fprintf(report, "%s: lag %.2f, jerk %.0f; best held peer's jerk / ours %.2f\n", play->name, glide.lag,
                glide.jerk, held / glide.jerk);
    // The square gives the worst play the most say.
    double cost = pow(3 * glide.jerk / held, 2) + 2 * fmax(0, 3.3 * glide.jerk / held - 1);
    cost += cost_above("jerk / best playable free peer's", glide.jerk / playable, 1 / 1.58,
                       play->generated ? 1 : 0.03, report);
    if (play->own_rate) {
        const double sway = glide.travel / peer_like(play, PEER_PHANTOM, true, glide.lag).travel;
        cost += cost_above("per cent of frames at the edge", glide.edge, 1.7, 2, report) +
                cost_above("sway / Phantom Camera's", sway, 1.488, 0.03, report) +
                cost_above("lag / arrive's", glide.lag / play->arrive.lag, 0.59, 0.01, report) +
                cost_above("jerk / arrive's", glide.jerk / play->arrive.jerk, 0.66, 0.3, report);
    }
    return play->weight * cost;
}

double foresight_cost(const Play *play, double seconds, FILE *report) {
    const Figures glide = glide_figures(play, seconds);
    if (report)
        fprintf(report, "%s with %g s of foresight: lag %.2f, jerk %.0f; live jerk / ours %.2f\n", play->name,
                seconds, glide.lag, glide.jerk, play->live.jerk / glide.jerk);
    return play->weight *
           (pow(5 * glide.jerk / play->live.jerk, 2) +
            cost_above("lag / live lag", glide.lag / play->live.lag, 0.93, 0.2, report) +
            cost_above("sway / live sway", glide.travel / play->live.travel, 1.05, 0.3, report) +
            cost_above("per cent of frames at the edge", glide.edge, 1.5, 2, report));
}
