#include "app/preferences.h"

#include "core/memory.h"
#include "tuning/ini_file.h"

#include <string.h>

static const char *const quality_names[] = {
    [QUALITY_AUTO] = "auto", [QUALITY_LOW] = "low", [QUALITY_HIGH] = "high"};
static const char *const flag_names[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};

Preferences preferences_default(void) {
    return (Preferences){.volume = 80, .quality = QUALITY_AUTO, .bindings = bindings_default()};
}

bool preferences_equal(const Preferences *a, const Preferences *b) {
    return a->volume == b->volume && a->quality == b->quality && a->reduced_motion == b->reduced_motion &&
           a->fullscreen == b->fullscreen && memcmp(&a->bindings, &b->bindings, sizeof a->bindings) == 0;
}

bool preferences_path(char path[PATH_CAPACITY]) {
    // The XDG specification says to ignore a relative path.
    const char *config = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    const bool configured = config && config[0] == '/';
    if (!configured && !(home && home[0]))
        return false;
    return snprintf(path, PATH_CAPACITY, "%s%s/snowfight/preferences.ini", configured ? config : home,
                    configured ? "" : "/.config") < PATH_CAPACITY;
}

static bool read_choice(const char *value, const char *const *names, int count, int *chosen) {
    for (*chosen = 0; *chosen < count; ++*chosen)
        if (strcmp(value, names[*chosen]) == 0)
            return true;
    return false;
}

// These return what is wrong, or NULL.
static const char *read_flag(const char *value, bool *flag) {
    int chosen;
    if (!read_choice(value, flag_names, COUNT_OF(flag_names), &chosen))
        return "must be true or false";
    *flag = chosen % 2;
    return NULL;
}

static const char *read_option(Preferences *preferences, const char *name, const char *value) {
    if (strcmp(name, "reduced_motion") == 0)
        return read_flag(value, &preferences->reduced_motion);
    if (strcmp(name, "fullscreen") == 0)
        return read_flag(value, &preferences->fullscreen);
    if (strcmp(name, "quality") == 0) {
        int chosen;
        if (!read_choice(value, quality_names, COUNT_OF(quality_names), &chosen))
            return "must be auto, low or high";
        preferences->quality = (Quality)chosen;
        return NULL;
    }
    if (strcmp(name, "volume") == 0) {
        char *end;
        const long volume = strtol(value, &end, 10);
        if (end == value || end[strspn(end, " %")] || volume < 0 || volume > 100)
            return "must be a whole number from 0 to 100";
        preferences->volume = (int)volume;
        return NULL;
    }
    return "is not one of volume, quality, reduced_motion and fullscreen";
}

static char *trim(char *text) {
    const char *padding = " \t\"'";
    for (size_t end = strlen(text); end > 0 && strchr(padding, text[end - 1]); end--)
        text[end - 1] = '\0';
    return text + strspn(text, padding);
}

static const char *read_codes(Layout layout, const char *value, int codes[BINDINGS_PER_ACTION]) {
    char list[sizeof(Word)], *rest;
    snprintf(list, sizeof list, "%s", value);
    memset(codes, 0, BINDINGS_PER_ACTION * sizeof *codes);
    int slot = 0;
    for (char *name = strtok_r(list, ",", &rest); name; name = strtok_r(NULL, ",", &rest), slot++) {
        if (slot == BINDINGS_PER_ACTION)
            return "can have two keys at most";
        if (!binding_find(layout, trim(name), &codes[slot]))
            return "names an unknown key or button";
        if (binding_is_reserved(layout, codes[slot]))
            return "cannot be Escape, Tab, F1, F11 or Start";
    }
    return NULL;
}

static const char *read_entry(Preferences *preferences, const char *section, const char *name,
                              const char *value) {
    if (strcmp(section, "options") == 0)
        return read_option(preferences, name, value);
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        if (strcmp(section, layout_names[layout].name) != 0)
            continue;
        for (Action action = 0; action < ACTION_COUNT; action++)
            if (strcmp(name, action_names[action].name) == 0)
                return read_codes(layout, value, preferences->bindings.codes[layout][action]);
        return "is not an action";
    }
    return "is not under [options], [keys_and_mouse], [keys_only] or [pad]";
}

static bool take_entry(void *context, const IniEntry *entry, SidecamProfileError *error) {
    const char *whole = entry->name.text, *dot = strchr(whole, '.'), *name = dot ? dot + 1 : whole;
    const Word section = sidecam__word(whole, dot ? (size_t)(dot - whole) : 0);
    const char *problem =
        read_entry(context, section.text, name, sidecam__word(entry->value, strlen(entry->value)).text);
    return !problem || sidecam__complain(error, 0, "%s %s", name, problem);
}

bool preferences_load(const char *path, Preferences *preferences, Error *error) {
    Preferences read = *preferences = preferences_default();
    IniFile file;
    if (!ini_file_read(&file, path, error))
        return false;
    const bool loaded = ini_file_entries(&file, take_entry, &read, error);
    bindings_drop_clashing_defaults(&read.bindings);
    if (loaded)
        *preferences = read;
    free(file.text);
    return loaded;
}

typedef struct {
    char name[48], value[48];
} Line;
typedef ARRAY(Line) Lines;

static void add_line(Lines *lines, const char *section, const char *key, const char *value) {
    Line line;
    snprintf(line.name, sizeof line.name, "%s.%s", section, key);
    snprintf(line.value, sizeof line.value, "%.47s", value);
    ARRAY_PUSH(*lines, line);
}

// Every preference, always in the same order.
static Lines lines_of(const Preferences *preferences) {
    Lines lines = {0};
    char value[sizeof(Line)];
    snprintf(value, sizeof value, "%d", preferences->volume);
    add_line(&lines, "options", "volume", value);
    add_line(&lines, "options", "quality", quality_names[preferences->quality]);
    add_line(&lines, "options", "reduced_motion", flag_names[preferences->reduced_motion]);
    add_line(&lines, "options", "fullscreen", flag_names[preferences->fullscreen]);
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++)
        for (Action action = 0; action < ACTION_COUNT; action++) {
            const int *codes = preferences->bindings.codes[layout][action];
            snprintf(value, sizeof value, "%s%s%s", binding_name(layout, codes[0]), codes[1] ? ", " : "",
                     codes[1] ? binding_name(layout, codes[1]) : "");
            add_line(&lines, layout_names[layout].name, action_names[action].name, value);
        }
    return lines;
}

// A new file gets every line, to show what can be edited.
static void set_changes(IniFile *file, const Preferences *before, const Preferences *after) {
    const bool is_new = file->size == 0;
    Lines old = lines_of(before), lines = lines_of(after);
    for (size_t i = 0; i < lines.count; i++)
        if (is_new || strcmp(old.items[i].value, lines.items[i].value) != 0)
            ini_file_set(file, lines.items[i].name, lines.items[i].value);
    ARRAY_FREE(old);
    ARRAY_FREE(lines);
}

bool preferences_save(const char *path, const Preferences *before, const Preferences *after, Error *error) {
    IniFile file;
    if (!file_make_folders(path, error) || !ini_file_read(&file, path, error))
        return false;
    Preferences present = preferences_default();
    const bool sound = ini_file_entries(&file, take_entry, &present, error);
    if (sound)
        set_changes(&file, before, after);
    const bool saved = sound && ini_file_write(&file, error);
    free(file.text);
    return saved;
}
