#include "words.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_PROFILE = 1 << 20 };

typedef struct {
    SidecamSettings settings;
    int contradicting_line; // since which two settings have contradicted each other, or 0
    bool converting;        // it takes only the lines of [units], or else only the others
} Reader;

static bool take_setting(void *context, const IniEntry *entry, SidecamProfileError *error) {
    Reader *reader = context;
    if (sidecam__is_conversion(entry->name) != reader->converting)
        return true;
    if (!sidecam__assign(&reader->settings, entry->name, sidecam__word(entry->value, strlen(entry->value)),
                         error))
        return false;
    if (!sidecam_check_settings(&reader->settings))
        reader->contradicting_line = 0;
    else if (reader->contradicting_line == 0)
        reader->contradicting_line = entry->line;
    return true;
}

bool sidecam_profile_parse(SidecamSettings *settings, const char *text, size_t size,
                           SidecamProfileError *error) {
    if (size > LARGEST_PROFILE)
        return sidecam__complain(error, 0, "larger than the limit of 1 MiB");
    // The file's own values are in its units already, so [units] is read first, wherever it stands. A fault
    // in that pass is reported only if the other finds none on an earlier line.
    Reader reader = {.settings = *settings, .converting = true};
    SidecamProfileError first;
    const bool converted = sidecam__read_entries(text, size, take_setting, &reader, &first);
    reader.converting = false;
    const bool read = sidecam__read_entries(text, size, take_setting, &reader, error);
    if (!converted && error && (read || first.line < error->line))
        *error = first;
    if (!converted || !read)
        return false;
    const SidecamRefusal refusal = sidecam_check_settings(&reader.settings);
    if (refusal)
        return sidecam__complain(error, reader.contradicting_line, "%s", refusal);
    *settings = reader.settings;
    return true;
}

bool sidecam_profile_load(SidecamSettings *settings, const char *path, SidecamProfileError *error) {
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return sidecam__complain(error, 0, "cannot open: %s", strerror(errno));
    char *text = malloc(LARGEST_PROFILE + 1);
    const size_t size = text ? fread(text, 1, LARGEST_PROFILE + 1, stream) : 0;
    const bool loaded = !text || ferror(stream)
                            ? sidecam__complain(error, 0, "cannot read: %s", strerror(errno))
                            : sidecam_profile_parse(settings, text, size, error);
    free(text);
    fclose(stream);
    return loaded;
}
