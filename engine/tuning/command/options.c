#include "options.h"

#include "tuning/decimal.h"
#include "tuning/replay.h"

#include <getopt.h>
#include <math.h>
#include <string.h>
#include <strings.h>

typedef enum {
    HELP,
    OUTPUT,
    PROFILE,
    SET,
    LAW,
    FORMAT,
    CSV,
    EQUAL_LAG,
    LAG,
    FROM,
    TO,
    FORESIGHT,
    COLUMNS,
    TIME_UNIT,
    SCALE,
    OPTION_COUNT
} Option;

static const struct option LONG_OPTIONS[OPTION_COUNT + 1] = {
    [HELP] = {"help", no_argument, NULL, 'h'},
    [OUTPUT] = {"output", required_argument, NULL, 'o'},
    [PROFILE] = {"profile", required_argument, NULL, 0},
    [SET] = {"set", required_argument, NULL, 0},
    [LAW] = {"law", required_argument, NULL, 0},
    [FORMAT] = {"format", required_argument, NULL, 0},
    [CSV] = {"csv", no_argument, NULL, 0},
    [EQUAL_LAG] = {"equal-lag", no_argument, NULL, 0},
    [LAG] = {"lag", required_argument, NULL, 0},
    [FROM] = {"from", required_argument, NULL, 0},
    [TO] = {"to", required_argument, NULL, 0},
    [FORESIGHT] = {"foresight", required_argument, NULL, 0},
    [COLUMNS] = {"columns", required_argument, NULL, 0},
    [TIME_UNIT] = {"time-unit", required_argument, NULL, 0},
    [SCALE] = {"scale", required_argument, NULL, 0},
};

static const unsigned GROUPS[OPTION_COUNT] = {
    [PROFILE] = TAKES_CAMERA, [SET] = TAKES_CAMERA,      [LAW] = TAKES_CAMERA,    [FORMAT] = TAKES_FORMAT,
    [CSV] = TAKES_FORMAT,     [EQUAL_LAG] = TAKES_LAG,   [LAG] = TAKES_LAG,       [FROM] = TAKES_TIMES,
    [TO] = TAKES_TIMES,       [FORESIGHT] = TAKES_TRACE, [COLUMNS] = TAKES_TRACE, [TIME_UNIT] = TAKES_TRACE,
    [SCALE] = TAKES_TRACE,
};

static bool read_number(Option option, const char *text, double *number, Error *error) {
    return (decimal_read(text, strlen(text), number) && isfinite(*number)) ||
           fail(error, ERROR_INPUT, "--%s needs a number, not \"%.40s\"", LONG_OPTIONS[option].name, text);
}

static bool take_option(Option option, char *value, Options *options, Error *error) {
    switch (option) {
    case OUTPUT:
        options->output = strcmp(value, "-") == 0 ? NULL : value;
        return true;
    case PROFILE:
        ARRAY_PUSH(options->profiles, value);
        return true;
    case SET:
        ARRAY_PUSH(options->sets, value);
        return true;
    case LAW:
        for (const char *law = strtok(value, ", "); law; law = strtok(NULL, ", "))
            ARRAY_PUSH(options->laws, law);
        return true;
    case FORMAT:
    case CSV:
        options->format = option == CSV ? "csv" : value;
        return true;
    case EQUAL_LAG:
    case LAG:
        options->equal_lag = true;
        return option == EQUAL_LAG || read_number(option, value, &options->lag, error);
    case FROM:
    case TO:
        return read_number(option, value, option == FROM ? &options->from : &options->to, error);
    case FORESIGHT:
        return read_number(option, value, &options->foresight, error);
    case COLUMNS:
    case TIME_UNIT:
    case SCALE:
        return trace_format_set(&options->trace_format, LONG_OPTIONS[option].name, value, error);
    default:
        options->help = true;
        return true;
    }
}

static bool check_options(const Options *options, const char *command, unsigned groups, Error *error) {
    if (!(groups & TAKES_MANY_CAMERAS) && (options->profiles.count > 1 || options->laws.count > 1))
        return fail(error, ERROR_INPUT, "%s takes one profile and one law; compare and plot take several",
                    command);
    if (options->foresight < 0 || options->foresight > LONGEST_FORESIGHT)
        return fail(error, ERROR_INPUT, "--foresight must be from 0 to %g seconds", LONGEST_FORESIGHT);
    if (options->lag < 0)
        return fail(error, ERROR_INPUT, "--lag must not be negative");
    return options->from < options->to || fail(error, ERROR_INPUT, "--from must be less than --to");
}

bool options_parse(int count, char **arguments, unsigned groups, Options *options, Error *error) {
    *options = (Options){.lag = NAN, .from = -INFINITY, .to = INFINITY};
    // The leading "-" returns each trace in its place, as option 1, and the ":" leaves messages to us.
    for (int found, index = 0;
         (found = getopt_long(count, arguments, "-:ho:", LONG_OPTIONS, &index)) != -1;) {
        const Option option = found == 'h' ? HELP : found == 'o' ? OUTPUT : (Option)index;
        if (found == 1)
            ARRAY_PUSH(options->traces, optarg);
        else if (found == ':')
            return fail(error, ERROR_INPUT, "%s needs a value", arguments[optind - 1]);
        else if (found == '?' && optopt && !strchr("ho", optopt))
            return fail(error, ERROR_INPUT, "unknown option -%c; see `sidecam %s --help`", optopt,
                        arguments[0]);
        else if (found == '?')
            return fail(error, ERROR_INPUT, "unknown option %.60s; see `sidecam %s --help`",
                        arguments[optind - 1], arguments[0]);
        else if (GROUPS[option] & ~groups)
            return fail(error, ERROR_INPUT, "%s does not take --%s", arguments[0], LONG_OPTIONS[option].name);
        else if (!take_option(option, optarg, options, error))
            return false;
    }
    while (optind < count)
        ARRAY_PUSH(options->traces, arguments[optind++]);
    return check_options(options, arguments[0], groups, error);
}

void options_free(Options *options) {
    ARRAY_FREE(options->profiles);
    ARRAY_FREE(options->sets);
    ARRAY_FREE(options->laws);
    ARRAY_FREE(options->traces);
}

int options_format(const Options *options, const char *const *formats, Error *error) {
    for (int i = 0; formats[i]; i++)
        if (!options->format || strcasecmp(options->format, formats[i]) == 0)
            return i;
    fail(error, ERROR_INPUT, "unknown format \"%.40s\"; choose from", options->format);
    for (int i = 0; formats[i]; i++)
        fail(error, ERROR_INPUT, "%s %s%s", error->message, formats[i], formats[i + 1] ? "," : "");
    return -1;
}
