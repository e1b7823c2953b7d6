// What the fit asks of glide, as costs. With a report, each goal is printed to it.
#pragma once

#include "support/peers.h"

#include <stdio.h>

// The cost of a figure that is above `most`: its excess in parts of `scale`.
double cost_above(const char *name, double value, double most, double scale, FILE *report);

// Stillness, sight ahead, and smoothness behind a target that moves in steps.
double behaviour_cost(double foresight, FILE *report);

enum { PEER_TIMES = 16 };

// One kind of play at one frame rate, and how the peers do on it.
typedef struct {
    char name[64];
    ARRAY(Trace) traces;
    double weight;
    bool generated;
    bool own_rate;                            // only then are the edge, sway and lag judged
    Figures peers[PEER_COUNT][2][PEER_TIMES]; // free and held, from tight to lazy
    Figures arrive;                           // held, at its default time
    Figures live;                             // glide's, as it is fitted now
} Play;

// Call it once the traces are there.
void play_measure_peers(Play *play);
double play_cost(const Play *play, FILE *report);
// The cost of following it with that many seconds of foresight.
double foresight_cost(const Play *play, double seconds, FILE *report);
