// `sidecam`: runs the camera over recorded motion.
#include "commands.h"

#include "core/file.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>

#define LAW_HELP "  --law NAME               glide, arrive, lock, lerp or damp\n"
#define TRACE_HELP "  --foresight SECONDS      let the camera see that far into the trace\n" TRACE_FORMAT_HELP
#define MANY_CAMERAS_HELP                                                                                    \
    "\nRepeat --profile and --law, or write --law glide,arrive, to have each profile under each law.\n"

typedef struct {
    const char *name, *arguments, *summary, *help;
    bool (*run)(Job *job, Error *error);
    unsigned groups;
    size_t most_traces;
    bool beside_other_laws;
} Command;

static const Command COMMANDS[] = {
    {"follow", "[OPTIONS] TRACE", "Print the view for each row of a trace, as t,x,y,width,height", "",
     command_follow, TAKES_CAMERA | TAKES_TRACE, 1, false},
    {"compare", "[OPTIONS] TRACE...", "Print the lag, jerk and other figures of cameras side by side",
     "  --equal-lag              first tune each camera to the lag of the first\n"
     "  --lag UNITS              first tune each camera to this lag\n"
     "  --csv, --format csv      print CSV in place of a table\n" MANY_CAMERAS_HELP
     "With no --law and at most one profile, every law is compared.\n\n"
     "  lag     how far the target strays past the dead zone: RMS, in units\n"
     "  jerk    RMS of the view's jerk, units/s^3: lower is smoother\n"
     "  accel   RMS of its acceleration, units/s^2\n"
     "  travel  its mean speed, units/s: how much it sways\n"
     "  lost    frames with the target outside the view\n"
     "  edge    per cent of frames with it in the outer 15% of the way from the centre\n",
     command_compare, TAKES_CAMERA | TAKES_TRACE | TAKES_MANY_CAMERAS | TAKES_FORMAT | TAKES_LAG, SIZE_MAX,
     true},
    {"plot", "[OPTIONS] TRACE", "Draw the target and the camera against time, as an SVG",
     "  --from SECONDS           leave out what comes before\n"
     "  --to SECONDS             leave out what comes after\n" MANY_CAMERAS_HELP,
     command_plot, TAKES_CAMERA | TAKES_TRACE | TAKES_MANY_CAMERAS | TAKES_TIMES, 1, false},
    {"settings", "[OPTIONS]", "Print every setting, as a commented profile",
     "  --format ini|c|markdown  a profile, C code for what differs from the defaults, or the reference\n",
     command_settings, TAKES_CAMERA | TAKES_FORMAT, 0, false},
    {"profiles", "", "List the named profiles", "", command_profiles, 0, 0, false},
};

static void print_overview(FILE *stream) {
    fputs("Usage: sidecam COMMAND [OPTIONS]\n\nRuns Sidecam's follow camera over recorded motion.\n\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(stream, "  %-10s%s\n", COMMANDS[i].name, COMMANDS[i].summary);
    fputs("\nCamera options:\n" CAMERA_OPTIONS_HELP LAW_HELP "\nTrace options:\n" TRACE_HELP "\n"
          "A trace is a CSV file with the columns t, x and y; `-` is standard input.\n"
          "`snowfight demo --trace FILE` records one. `sidecam COMMAND --help` says more, and\n"
          "`sidecam --version` prints the version.\n",
          stream);
}

static void print_help(const Command *command) {
    printf("Usage: sidecam %s %s\n\n%s.%s\n\n%s%s  -o, --output FILE        write to FILE, replacing it only "
           "on success\n%s",
           command->name, command->arguments, command->summary,
           command->most_traces > 0
               ? "\nA trace is a CSV file with the columns t, x and y; `-` is standard input."
               : "",
           command->groups & TAKES_CAMERA ? CAMERA_OPTIONS_HELP LAW_HELP : "",
           command->groups & TAKES_TRACE ? TRACE_HELP : "", command->help);
}

bool job_flush(Job *job, Error *error) {
    return (fflush(job->output) == 0 && !ferror(job->output)) ||
           fail(error, ERROR_SYSTEM, "%s: cannot write: %s",
                job->options.output ? job->options.output : "standard output", strerror(errno));
}

static bool check_traces(const Command *command, const Options *options, Error *error) {
    const Words *traces = &options->traces;
    if (traces->count == 0 && command->most_traces > 0)
        return fail(error, ERROR_INPUT, "%s needs a trace: a CSV file, or - for standard input",
                    command->name);
    if (traces->count > command->most_traces)
        return fail(error, ERROR_INPUT, "unexpected argument \"%.100s\"; usage: sidecam %s %s",
                    traces->items[command->most_traces], command->name, command->arguments);
    for (size_t i = 0; i < traces->count; i++)
        file_note_input(trace_path(traces->items[i]));
    return true;
}

static bool run_job(const Command *command, Job *job, Error *error) {
    if (!check_traces(command, &job->options, error) ||
        !cameras_choose(&job->options, command->beside_other_laws, &job->cameras, error))
        return false;
    TraceFormat *format = &job->options.trace_format;
    for (size_t i = 0; i < job->cameras.count; i++)
        format->view_height = fmax(format->view_height, job->cameras.items[i].settings.view.height);
    if (!job->options.output || (command->run == command_settings && settings_edit_their_file(&job->options)))
        return command->run(job, error);
    FileWriter writer;
    if (!file_writer_open(&writer, job->options.output, error))
        return false;
    job->output = writer.stream;
    const bool done = command->run(job, error) && file_writer_commit(&writer, error);
    file_writer_abandon(&writer);
    job->output = stdout;
    return done;
}

static bool run(int count, char **arguments, Job *job, Error *error) {
    const char *name = arguments[0];
    if (strcmp(name, "--version") == 0 || strcmp(name, "-V") == 0) {
        puts("sidecam " SIDECAM_PROJECT_VERSION);
        return true;
    }
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_overview(stdout);
        return true;
    }
    for (const Command *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS); command++) {
        if (strcmp(name, command->name) != 0)
            continue;
        if (!options_parse(count, arguments, command->groups, &job->options, error))
            return false;
        if (job->options.help)
            print_help(command);
        return job->options.help || run_job(command, job, error);
    }
    return fail(error, ERROR_INPUT, "unknown command \"%.60s\"; see `sidecam --help`", name);
}

int main(int count, char **arguments) {
    if (count < 2) {
        print_overview(stderr);
        return ERROR_INPUT;
    }
    Job job = {.output = stdout};
    Error error;
    const bool done = run(count - 1, arguments + 1, &job, &error) && job_flush(&job, &error);
    options_free(&job.options);
    ARRAY_FREE(job.cameras);
    return done ? EXIT_SUCCESS : error_report(&error, "sidecam");
}
