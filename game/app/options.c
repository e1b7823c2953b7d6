#include "app/options.h"

#include "map/properties.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_SIDE = 16384 };

const char options_help[] =
    "Usage: snowfight demo [OPTIONS]   run and jump while the camera follows (the default)\n"
    "       snowfight play [OPTIONS]   the snowball fight\n"
    "       snowfight check MAP        report what is understood of a map\n"
    "\n"
    "  --map FILE               a Tiled map or LDtk project, reloaded when saved; or one of\n"
    "                           demo, village, lake, peak, pines, glacier or crags\n"
    "  --solid LAYER[:CLASS]    makes this layer solid, or only that class in it; repeatable\n"
    "  --hero TILES|map         scales the body to a hero this tall (2), or to the map's own\n"
    "  --mode NAME              what is played: fight, avalanche or flag\n" CAMERA_OPTIONS_HELP
    "  --lab                    start with the camera lab open\n"
    "  --replay TRACE           open a recorded trace in the lab\n" TRACE_FORMAT_HELP
    "  --size WxH               the window's size in pixels (1280x720)\n"
    "  --quality low|high       overrides the choice made from the graphics device\n"
    "  --tour                   play by itself: a script in the demo, bots in the game\n"
    "  --seed N                 the luck of a match\n"
    "  --seconds N              exit after N seconds of game time\n"
    "  --fixed                  advance 1/60 s a frame, with no wait between frames\n"
    "  --headless               as --fixed, with no window; needs --seconds or --tour\n"
    "  --screenshot FILE.png    save the last frame\n"
    "  --trace FILE             record target and camera as CSV; - is standard output\n"
    "  --stats                  print frame times and memory at the end, and each match's winner\n"
    "  --help, --version\n"
    "\n"
    "Bad input or usage exits with status 2, and any other failure with 1.\n";

static const struct option known_options[] = {{"map", required_argument, NULL, 'm'},
                                              {"solid", required_argument, NULL, 'S'},
                                              {"hero", required_argument, NULL, 'H'},
                                              {"mode", required_argument, NULL, 'g'},
                                              {"profile", required_argument, NULL, 'p'},
                                              {"set", required_argument, NULL, 'e'},
                                              {"lab", no_argument, NULL, 'l'},
                                              {"replay", required_argument, NULL, 'r'},
                                              {"columns", required_argument, NULL, 'C'},
                                              {"time-unit", required_argument, NULL, 'U'},
                                              {"scale", required_argument, NULL, 'F'},
                                              {"size", required_argument, NULL, 'z'},
                                              {"quality", required_argument, NULL, 'q'},
                                              {"tour", no_argument, NULL, 'o'},
                                              {"seed", required_argument, NULL, 'd'},
                                              {"seconds", required_argument, NULL, 'n'},
                                              {"fixed", no_argument, NULL, 'f'},
                                              {"headless", no_argument, NULL, 'x'},
                                              {"screenshot", required_argument, NULL, 'c'},
                                              {"trace", required_argument, NULL, 't'},
                                              {"stats", no_argument, NULL, 's'},
                                              {"help", no_argument, NULL, 'h'},
                                              {"version", no_argument, NULL, 'V'},
                                              {0}};

// What getopt_long returns for an argument that is no option, and for a missing value.
enum { WORD = 1, MISSING_VALUE = ':' };

static bool read_size(Options *options, const char *text, Error *error) {
    char *end;
    const long width = strtol(text, &end, 10);
    const long height = tolower((unsigned char)*end) == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < 1 || height < 1 || width > LARGEST_SIDE || height > LARGEST_SIDE)
        return fail(error, ERROR_INPUT, "--size must be like 1280x720, each side from 1 to %d, not \"%s\"",
                    LARGEST_SIDE, text);
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool read_seconds(Options *options, const char *text, Error *error) {
    char *end;
    options->seconds = strtod(text, &end);
    if (end == text || *end || !isfinite(options->seconds) || options->seconds < 0)
        return fail(error, ERROR_INPUT, "--seconds must be a number from 0 up, such as 2.5, not \"%s\"",
                    text);
    return true;
}

static bool read_seed(Options *options, const char *text, Error *error) {
    char *end;
    errno = 0;
    options->seed = strtoull(text, &end, 10);
    options->has_seed = true;
    if (!isdigit((unsigned char)text[0]) || *end || errno)
        return fail(error, ERROR_INPUT, "--seed must be a whole number from 0 to 2^64 - 1, not \"%s\"", text);
    return true;
}

static bool read_quality(Options *options, const char *text, Error *error) {
    const bool low = strcasecmp(text, "low") == 0;
    if (!low && strcasecmp(text, "high") != 0)
        return fail(error, ERROR_INPUT, "--quality must be low or high, not \"%s\"", text);
    options->quality = low ? QUALITY_LOW : QUALITY_HIGH;
    return true;
}

static bool read_mode(Options *options, const char *text, Error *error) {
    options->mode = mode_named(text);
    char names[256] = "";
    for (int i = 0; i < mode_count; i++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s",
                 i == 0                ? ""
                 : i == mode_count - 1 ? " or "
                                       : ", ",
                 modes[i]->name);
    return options->mode || fail(error, ERROR_INPUT, "--mode must be %s, not \"%s\"", names, text);
}

bool options_read_hero(const char *text, double *height) {
    const double tiles = text_number(text, NAN);
    const bool is_maps = strcasecmp(text, "map") == 0;
    if (!is_maps && !(tiles >= MAP_SHORTEST_HERO && tiles <= MAP_TALLEST_HERO))
        return false;
    *height = is_maps ? MAP_OWN_HERO : tiles;
    return true;
}

static bool read_word(Options *options, int words_before, const char *word, Error *error) {
    static const char *const jobs[] = {
        [JOB_DEMO] = "demo", [JOB_PLAY] = "play", [JOB_CHECK] = "check", [JOB_HELP] = "help"};
    if (words_before == 0) {
        for (options->job = 0; options->job < COUNT_OF(jobs); options->job++)
            if (strcmp(word, jobs[options->job]) == 0)
                return true;
        return fail(error, ERROR_INPUT, "\"%s\" is no command; use demo, play or check", word);
    }
    if (options->job != JOB_CHECK)
        return fail(error, ERROR_INPUT, "unexpected \"%s\"; a map goes after --map", word);
    if (options->map)
        return fail(error, ERROR_INPUT, "check takes one map, and \"%s\" is a second", word);
    options->map = word;
    return true;
}

static bool read_option(Options *options, int option, const char *value, Error *error) {
    options->lab |= option == 'l';
    options->tour |= option == 'o';
    options->stats |= option == 's';
    options->headless |= option == 'x';
    options->fixed |= option == 'f' || option == 'x';
    switch (option) {
    case 'z':
        return read_size(options, value, error);
    case 'n':
        return read_seconds(options, value, error);
    case 'd':
        return read_seed(options, value, error);
    case 'g':
        return read_mode(options, value, error);
    case 'q':
        return read_quality(options, value, error);
    case 'C':
    case 'U':
    case 'F':
        return trace_format_set(&options->replay_format,
                                option == 'C'   ? "columns"
                                : option == 'U' ? "time-unit"
                                                : "scale",
                                value, error);
    case 'e':
        ARRAY_PUSH(options->camera.sets, value);
        break;
    case 'p':
        options->camera.profile = value;
        break;
    case 'S':
        ARRAY_PUSH(options->solids, value);
        break;
    case 'H':
        return options_read_hero(value, &options->hero_height) ||
               fail(error, ERROR_INPUT, "--hero must be map, or a height in tiles from %g to %g, not \"%s\"",
                    MAP_SHORTEST_HERO, MAP_TALLEST_HERO, value);
    case 'm':
        options->map = value;
        break;
    case 'r':
        options->replay = value;
        break;
    case 'c':
        options->screenshot = value;
        break;
    case 't':
        options->trace = value;
        break;
    }
    return true;
}

static bool check_together(const Options *options, Error *error) {
    if (options->job == JOB_CHECK)
        return options->map || fail(error, ERROR_INPUT, "check needs a map: snowfight check MAP");
    if (!options->map && (options->solids.count || options->hero_height != 0))
        return fail(error, ERROR_INPUT, "--solid and --hero are for the map that --map names");
    if (!options->headless)
        return true;
    if (options->screenshot || options->replay)
        return fail(error, ERROR_INPUT, "--headless draws nothing, so %s cannot work; use --fixed instead",
                    options->screenshot ? "--screenshot" : "--replay");
    if (!options->tour && isinf(options->seconds))
        return fail(error, ERROR_INPUT, "--headless would never end; add --seconds N or --tour");
    return true;
}

bool options_parse(Options *options, int count, char **arguments, Error *error) {
    *options = (Options){.job = JOB_DEMO, .seconds = INFINITY};
    optind = 0; // starts getopt afresh
    for (int words = 0;;) {
        const char *argument = arguments[optind > 0 ? optind : count > 0];
        const int option = getopt_long(count, arguments, "-:hV", known_options, NULL);
        if (option == -1)
            return optind < count ? fail(error, ERROR_INPUT, "unexpected \"%s\"", arguments[optind])
                                  : check_together(options, error);
        if (option == 'h' || option == 'V') {
            options->job = option == 'h' ? JOB_HELP : JOB_VERSION;
            return true;
        }
        if (option == '?')
            return fail(error, ERROR_INPUT, "unknown option \"%s\"; --help lists them", argument);
        if (option == MISSING_VALUE)
            return fail(error, ERROR_INPUT, "%s needs a value", argument);
        if (!(option == WORD ? read_word(options, words++, optarg, error)
                             : read_option(options, option, optarg, error)))
            return false;
    }
}

void options_free(Options *options) {
    ARRAY_FREE(options->camera.sets);
    ARRAY_FREE(options->solids);
}
