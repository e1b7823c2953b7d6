#include "tuning/profile.h"

#include "core/file.h"

#include <sidecam/profile.h>
#include <string.h>
#include <unistd.h>

ProfileLabel profile_label(const EmbeddedFile *profile) {
    ProfileLabel label;
    const char *summary = profile->data + strspn(profile->data, "# ");
    snprintf(label.name, sizeof label.name, "%.*s", (int)strcspn(profile->name, "."), profile->name);
    snprintf(label.summary, sizeof label.summary, "%.*s", (int)strcspn(summary, "\n"), summary);
    return label;
}

static bool could_be_name(const char *name_or_path) {
    return !strpbrk(name_or_path, "./");
}

const EmbeddedFile *profile_named(const char *name_or_path) {
    char name[sizeof(ProfileLabel){0}.name];
    snprintf(name, sizeof name, "%s", name_or_path);
    for (char *gap = strpbrk(name, " _"); gap; gap = strpbrk(gap, " _"))
        *gap = '-';
    return could_be_name(name_or_path) ? embedded_find(embedded_profiles, name) : NULL;
}

static bool fail_with_names(const char *name, Error *error) {
    fail(error, ERROR_INPUT, "there is no profile or file \"%.100s\"; the named profiles are", name);
    for (const EmbeddedFile *profile = embedded_profiles; profile->name; profile++)
        fail(error, ERROR_INPUT, "%s %s%s", error->message, profile_label(profile).name,
             profile[1].name ? "," : "");
    return false;
}

bool profile_load(const char *name_or_path, SidecamSettings *settings, Error *error) {
    const EmbeddedFile *named = profile_named(name_or_path);
    if (!named && could_be_name(name_or_path) && access(name_or_path, F_OK) != 0)
        return fail_with_names(name_or_path, error);
    if (!named)
        file_note_input(name_or_path);
    SidecamProfileError problem;
    const bool loaded = named ? sidecam_profile_parse(settings, named->data, named->size, &problem)
                              : sidecam_profile_load(settings, name_or_path, &problem);
    return loaded || fail_at(error, name_or_path, problem.line, "%s", problem.cause);
}
