// Searches for glide's constants, on generated play and on each folder of traces that is named.
#include "glide_constants.h"
#include "goals.h"
#include "search.h"
#include "support/motion.h"

#include <glob.h>
#include <string.h>

// This program has its own copy of the library, which reads these.
double sidecam__glide_constants[GLIDE_COUNT] = {GLIDE_CONSTANTS(GLIDE_VALUE)};
#define GLIDE_TEXT(name, value) #name,
static const char *const FIT_NAMES[GLIDE_COUNT] = {GLIDE_CONSTANTS(GLIDE_TEXT)};

// The benchmark uses the seeds below this one, so that it measures play that the fit has not seen.
enum { FIRST_SEED = 1000, GENERATED_TRACES = 9 };
static const double GENERATED_SECONDS = 60, FAST_DISPLAY = 144;
// Made-up play counts for less than recorded play, but for the jumper, which stands for every platformer.
static const double GENERATED_WEIGHT = 0.2, JUMPER_WEIGHT = 2;

typedef struct {
    ARRAY(Play) plays;
    size_t free[GLIDE_COUNT], free_count; // the constants that are searched
    bool foresight;
} Fit;

static long option(const char *name, long otherwise) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : otherwise;
}

// Adds it, and a part of it as a fast display would draw it.
static void add_play(Fit *fit, Play play) {
    Play fast = {.weight = play.weight / 2, .generated = play.generated};
    snprintf(fast.name, sizeof fast.name, "%.40s at 144 Hz", play.name);
    for (size_t i = 0; i < play.traces.count; i += play.generated ? 6 : 3)
        ARRAY_PUSH(fast.traces, motion_resample(&play.traces.items[i], FAST_DISPLAY));
    play_measure_peers(&play);
    play_measure_peers(&fast);
    ARRAY_PUSH(fit->plays, play);
    ARRAY_PUSH(fit->plays, fast);
}

static bool add_folder(Fit *fit, const char *folder) {
    Play play = {.weight = 1, .own_rate = true};
    snprintf(play.name, sizeof play.name, "%s", folder + (strlen(folder) > 40 ? strlen(folder) - 40 : 0));
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/*.csv", folder);
    glob_t files;
    Error error = {.message = "it holds no .csv file"};
    bool loaded = glob(pattern, 0, NULL, &files) == 0;
    for (size_t i = 0; loaded && i < files.gl_pathc; i++) {
        Trace trace = {0};
        loaded = trace_load(files.gl_pathv[i], &trace, &error);
        // Times that were rounded in the file would show as jerk.
        for (size_t k = 1; k + 1 < trace.count; k++)
            trace.items[k].t =
                mix(trace.items[0].t, trace.items[trace.count - 1].t, (double)k / (double)(trace.count - 1));
        ARRAY_PUSH(play.traces, trace);
    }
    globfree(&files);
    if (loaded)
        add_play(fit, play);
    else
        fprintf(stderr, "fit: %s: %s\n", folder, error.message);
    return loaded;
}

static double total_cost(const Fit *fit, FILE *report) {
    double cost = behaviour_cost(fit->foresight ? 0.5 : 0, report);
    for (const Play *play = fit->plays.items; play < fit->plays.items + fit->plays.count; play++) {
        if (!fit->foresight)
            cost += play_cost(play, report);
        else if (play->own_rate)
            cost += foresight_cost(play, 0.5, report);
    }
    return cost;
}

// The search is over logarithms, so that constants stay positive and each step is a ratio.
static double cost_at(const double *point, void *context) {
    const Fit *fit = context;
    for (size_t i = 0; i < fit->free_count; i++)
        sidecam__glide_constants[fit->free[i]] = exp(point[i]);
    return total_cost(fit, NULL);
}

static void search_constants(Fit *fit) {
    double point[MAX_DIMENSIONS];
    for (size_t i = 0; i < fit->free_count; i++)
        point[i] = log(sidecam__glide_constants[fit->free[i]]);
    const Search search = {cost_at,
                           fit,
                           fit->free_count,
                           0.01 * (double)option("FIT_SPREAD", 10),
                           (int)option("FIT_GENERATIONS", 100),
                           (uint64_t)option("FIT_SEED", 1)};
    search_minimum(&search, point);
    cost_at(point, fit);
}

static void print_constants(const Fit *fit) {
    const double cost = total_cost(fit, stdout);
    printf("\ncost %.3f. For glide_constants.h, each with the cost if it is 0, a quarter, and four times:\n",
           cost);
    for (size_t i = 0; i < fit->free_count; i++) {
        double *constant = &sidecam__glide_constants[fit->free[i]];
        const double value = *constant, factors[] = {0, 0.25, 4};
        char row[64];
        snprintf(row, sizeof row, "ROW(%s, %.3g)", FIT_NAMES[fit->free[i]], value);
        printf("    %-36s", row);
        for (size_t k = 0; k < COUNT_OF(factors) && option("FIT_ABLATE", 1); k++) {
            *constant = value * factors[k];
            printf(" %8.3f", fmin(total_cost(fit, NULL), 999));
        }
        putchar('\n');
        *constant = value;
    }
}

int main(int argc, char **argv) {
    static Fit fit;
    fit.foresight = option("FIT_FORESIGHT", 0) != 0;
    for (int i = 1; i < argc; i++)
        if (!add_folder(&fit, argv[i]))
            return 2;
    for (Motion motion = 0; motion < MOTION_COUNT; motion++) {
        Play play = {.weight = motion == MOTION_JUMPER ? JUMPER_WEIGHT : GENERATED_WEIGHT,
                     .own_rate = true,
                     .generated = true};
        snprintf(play.name, sizeof play.name, "%s", MOTION_NAMES[motion]);
        for (uint64_t i = 0; i < GENERATED_TRACES; i++)
            ARRAY_PUSH(play.traces, motion_generate(motion, FIRST_SEED + i, GENERATED_SECONDS));
        add_play(&fit, play);
    }
    const char *without = getenv("FIT_WITHOUT");
    for (size_t i = 0; i < GLIDE_COUNT; i++) {
        if (without && strcmp(without, FIT_NAMES[i]) == 0)
            sidecam__glide_constants[i] = 0;
        if (sidecam__glide_constants[i] > 0 && (strncmp(FIT_NAMES[i], "PREVIEW_", 8) == 0) == fit.foresight)
            fit.free[fit.free_count++] = i;
    }
    search_constants(&fit);
    print_constants(&fit);
    return fflush(stdout) != 0;
}
