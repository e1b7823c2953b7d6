#include "modes.h"

#include "referee.h"

#include "assets/assets.h"
#include "sim/modes/avalanche.h"
#include "sim/modes/flag.h"

#include <stdio.h>

enum { LINE_UPS = 5, MATCHES = 100 };

typedef struct {
    const GameMode *mode;
    EventKind goal; // what it is played for
    double stuck_seconds;
    const char *line_ups[LINE_UPS];
} Trial;

// The wall would bury a racer long before STUCK_SECONDS.
static const Trial TRIALS[] = {
    {&avalanche_mode, EVENT_FINISH, STUCK_RACER_SECONDS, {"e", "h e", "n n", "h n e n", "hn hn"}},
    {&flag_mode, EVENT_CAPTURE, STUCK_SECONDS, {"e e", "h e", "n n", "h ee", "hn hn"}},
};

static bool play_row(const Trial *trial, const char *arena, const char *line_up, int matches) {
    Error error;
    Map *map = assets_load_map(arena, &error);
    if (!map)
        exit(error_report(&error, "bots_bench"));
    int ended = 0, stuck = 0, wins = 0, rounds = 0, goals = 0, knockouts = 0;
    double seconds = 0, longest = 0, stall = 0;
    for (int seed = 1; seed <= matches; seed++) {
        const Verdict verdict = referee_play(trial->mode, map, line_up, (uint64_t)seed);
        ended += verdict.winner != NOBODY;
        stuck += verdict.longest_stall >= trial->stuck_seconds;
        wins += verdict.winner == 0;
        rounds += verdict.rounds;
        goals += verdict.events[trial->goal];
        knockouts += verdict.events[EVENT_KNOCKOUT];
        seconds += verdict.seconds;
        longest = fmax(longest, verdict.seconds);
        stall = fmax(stall, verdict.longest_stall);
    }
    map_free(map);
    printf("%-9s %-8s %-8s %7d %6d %5.0f%% %6.0f %7.0f %6.2f %6.2f %6.1f %6d\n", trial->mode->name, arena,
           line_up, matches, ended, 100.0 * wins / matches, seconds / matches, longest,
           goals / fmax(rounds, 1), knockouts / fmax(rounds, 1), stall, stuck);
    fflush(stdout);
    return ended == matches && stuck == 0 && goals >= rounds;
}

bool play_modes(void) {
    puts("\nmode      map      bots     matches  ended   wins   mean longest  goals   outs  stall  stuck");
    bool passed = true;
    for (const Trial *trial = TRIALS; trial < TRIALS + COUNT_OF(TRIALS); trial++) {
        const int arenas = mode_arena_count(trial->mode);
        for (int arena = 0; arena < arenas; arena++)
            for (int i = 0; i < LINE_UPS; i++)
                passed &= play_row(trial, trial->mode->arenas[arena], trial->line_ups[i],
                                   MATCHES / arenas / LINE_UPS);
    }
    printf(
        "Goals (finishes or captures) and outs are for each round. A racer is stuck after a stall of %g s.\n"
        "In %d matches of each mode every match ends, none is stuck, and rounds average a goal or more: %s\n",
        STUCK_RACER_SECONDS, MATCHES, passed ? "yes" : "NO");
    return passed;
}
