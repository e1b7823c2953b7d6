#include "commands.h"

#include "core/file.h"
#include "tuning/profile.h"

#include <strings.h>

bool settings_edit_their_file(const Options *options) {
    const char *profile = options->profiles.count > 0 ? options->profiles.items[0] : NULL;
    return options->output && profile && !profile_named(profile) && file_is_same(options->output, profile) &&
           (!options->format || strcasecmp(options->format, "ini") == 0);
}

bool command_settings(Job *job, Error *error) {
    enum { INI, CODE, MARKDOWN };
    static const char *const FORMATS[] = {[INI] = "ini", [CODE] = "c", [MARKDOWN] = "markdown", NULL};
    const SidecamSettings *settings = &job->cameras.items[0].settings;
    const SidecamSettings defaults = sidecam_default_settings();
    if (settings_edit_their_file(&job->options))
        return profile_save(job->options.output, settings, &defaults, error);
    const int format = options_format(&job->options, FORMATS, error);
    if (format == INI)
        profile_write(job->output, settings);
    if (format == MARKDOWN)
        profile_write_reference(job->output);
    if (format == CODE) {
        char *code = profile_as_code(settings);
        fputs(code, job->output);
        free(code);
    }
    return format >= 0;
}

bool command_profiles(Job *job, Error *error) {
    (void)error;
    for (const EmbeddedFile *profile = embedded_profiles; profile->name; profile++) {
        const ProfileLabel label = profile_label(profile);
        fprintf(job->output, "%-16s%s\n", label.name, label.summary);
    }
    return true;
}
