// Seeded matches between bots: do they end, does anyone get stuck, and does skill tell?
//
//     bots_bench                        the standard tables
//     bots_bench modes                  that of Avalanche and Flag alone
//     bots_bench MAP LINE_UP MATCHES    one row, such as: bots_bench my.tmx "h e" 20
#include "modes.h"
#include "referee.h"

#include "assets/assets.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static const char *const ARENAS[] = {"village", "lake", "peak"};
static const double HARD_MUST_WIN = 0.8;
enum { STYLE_MATCHES = 20 };

typedef struct {
    int matches, unfinished, stuck, first_team_wins;
    int rounds, rounds_timed_out, falls, throws, hits;
    double seconds, longest, longest_stall, longest_lull;
} Totals;

static void add(Totals *totals, const Verdict *verdict) {
    totals->matches++;
    totals->unfinished += verdict->winner == NOBODY;
    totals->stuck += verdict->longest_stall >= STUCK_SECONDS;
    totals->first_team_wins += verdict->winner == 0;
    totals->rounds += verdict->rounds;
    totals->rounds_timed_out += verdict->rounds_timed_out;
    totals->falls += verdict->falls;
    totals->throws += verdict->tallies[0].throws;
    totals->hits += verdict->tallies[0].hits;
    totals->seconds += verdict->seconds;
    totals->longest = fmax(totals->longest, verdict->seconds);
    totals->longest_stall = fmax(totals->longest_stall, verdict->longest_stall);
    totals->longest_lull = fmax(totals->longest_lull, verdict->longest_lull);
}

static Map *open_map(const char *name) {
    Error error;
    Map *map = assets_load_map(name, &error);
    if (!map)
        exit(error_report(&error, "bots_bench"));
    return map;
}

static Totals play_row(const char *name, const char *line_up, int matches) {
    Map *map = open_map(name);
    Totals t = {0};
    for (int seed = 1; seed <= matches; seed++) {
        const Verdict verdict = referee_match(map, line_up, (uint64_t)seed);
        add(&t, &verdict);
    }
    map_free(map);
    printf("%-8s %-8s %7d %5.0f%% %5.0f%% %6.0f %7.0f %9.0f%% %6.1f %6.1f %6.1f %6d\n", name, line_up,
           t.matches, 100.0 * t.first_team_wins / t.matches, 100.0 * t.hits / fmax(t.throws, 1),
           t.seconds / t.matches, t.longest, 100.0 * t.rounds_timed_out / fmax(t.rounds, 1),
           (double)t.falls / t.matches, t.longest_lull, t.longest_stall, t.stuck);
    fflush(stdout);
    return t;
}

static bool is_sound(Totals totals) {
    return totals.unfinished == 0 && totals.stuck == 0;
}

static bool play_table(void) {
    static const char *const others[] = {"h n", "n e", "n n n n", "hn hn"};
    bool passed = true;
    for (size_t i = 0; i < COUNT_OF(ARENAS); i++) {
        const Totals duels = play_row(ARENAS[i], "h e", 100);
        passed &= is_sound(duels) && duels.first_team_wins >= HARD_MUST_WIN * duels.matches;
        for (size_t other = 0; other < COUNT_OF(others); other++)
            passed &= is_sound(play_row(ARENAS[i], others[other], 5));
    }
    printf(
        "\ne, n, h: easy, normal and hard bots; a space parts teams. Wins and hits are the first bot's.\n"
        "Times are game seconds; lull and stall are the longest in any match. A lull is play with no hit.\n"
        "A stall is a bot neither throwing nor moving %g units, and one of %g s counts as stuck.\n"
        "Every match ends within %g s, none is stuck, and hard beats easy %g%% of the time or more: %s\n",
        STUCK_DISTANCE, STUCK_SECONDS, LONGEST_MATCH_SECONDS, 100 * HARD_MUST_WIN, passed ? "yes" : "NO");
    return passed;
}

static void print_style(const char *line_up) {
    Style s = {0};
    for (size_t i = 0; i < COUNT_OF(ARENAS); i++) {
        Map *map = open_map(ARENAS[i]);
        for (uint64_t seed = 1; seed <= STYLE_MATCHES; seed++) {
            const Verdict verdict = referee_match(map, line_up, seed);
            style_add(&s, &verdict.style);
        }
        map_free(map);
    }
    printf("%-8s %8.1f %6.0f%% %12.1f %9.1f %5.0f%% %6.1f\n", line_up, s.distance / s.facing_seconds,
           100 * s.close_seconds / s.facing_seconds, s.seconds / s.hits, s.hit_distance / s.hits,
           100.0 * s.lobs / s.throws, s.longest_camp);
    fflush(stdout);
}

static void print_styles(void) {
    static const char *const line_ups[] = {"e e", "n n", "h h", "n n n n"};
    printf("\nHow they fight, over %d matches on each arena\n", STYLE_MATCHES);
    puts("bots     distance   close between hits  hit from   lobs   camp");
    for (size_t i = 0; i < COUNT_OF(line_ups); i++)
        print_style(line_ups[i]);
    printf(
        "Distance is the mean to the nearest rival, and close is the share of time within %g units of one.\n"
        "A lob is thrown more steeply than %g degrees. Camp is the longest stay within %g units of a "
        "place.\n",
        CLOSE_RANGE, LOB_DEGREES, CAMP_DISTANCE);
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "modes") == 0)
        return play_modes() ? 0 : 1;
    const long matches = argc == 4 ? strtol(argv[3], NULL, 10) : 0;
    if (argc != 1 && (matches < 1 || matches > INT_MAX || !referee_accepts(argv[2]))) {
        fputs("usage: bots_bench [modes | MAP LINE_UP MATCHES], as in: bots_bench lake \"hh ee\" 20\n",
              stderr);
        return ERROR_INPUT;
    }
    puts("map      bots     matches   wins   hits   mean longest   on clock  falls   lull  stall  stuck");
    if (argc > 1)
        return is_sound(play_row(argv[1], argv[2], (int)matches)) ? 0 : 1;
    const bool passed = play_table();
    print_styles();
    return play_modes() && passed ? 0 : 1;
}
