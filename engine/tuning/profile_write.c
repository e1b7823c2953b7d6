// Settings as text: a profile, C code, and the reference page.
#include "tuning/profile.h"

#include "core/file.h"
#include "core/memory.h"
#include "tuning/ini_file.h"

#include <float.h>
#include <math.h>
#include <string.h>

typedef struct {
    char text[160];
} Phrase;

// The fewest digits that read back as exactly `value`.
static Phrase number_phrase(double value) {
    Phrase phrase;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(phrase.text, sizeof phrase.text, "%.*g", digits, value);
        if (strtod(phrase.text, NULL) == value)
            break;
    }
    return phrase;
}

static Phrase word_phrase(const char *word) {
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s", word);
    return phrase;
}

static Phrase value_phrase(const SidecamSettingInfo *info, double value) {
    if (info->type == SIDECAM_SETTING_SWITCH)
        return word_phrase(value != 0 ? "true" : "false");
    if (info->type == SIDECAM_SETTING_CHOICE)
        return word_phrase(info->choices[(int)value]);
    return isinf(value)        ? word_phrase("unbounded")
           : value == 16.0 / 9 ? word_phrase("16/9")
                               : number_phrase(value);
}

// What a setting accepts, with its unit. The table's refusal says it already: "NAME must be RULE".
static Phrase rule_phrase(const SidecamSettingInfo *info) {
    const bool ends_in_number = *info->unit && info->type != SIDECAM_SETTING_LIMIT;
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s%s%s",
             info->refusal + strlen(info->name) + strlen(" must be "), ends_in_number ? " " : "",
             ends_in_number ? info->unit : "");
    return phrase;
}

static int section_length(const SidecamSettingInfo *info) {
    return (int)strcspn(info->name, ".");
}

static bool opens_section(size_t index) {
    const SidecamSettingInfo *info = sidecam_setting_at(index);
    return index == 0 ||
           strncmp(info->name, sidecam_setting_at(index - 1)->name, (size_t)section_length(info) + 1) != 0;
}

void profile_write(FILE *stream, const SidecamSettings *settings) {
    fputs("# A Sidecam profile. Use it with --profile FILE, or with sidecam_profile_load() in your game.\n"
          "# A setting that is left out keeps its default.\n",
          stream);
    for (size_t i = 0; i < sidecam_setting_count(); i++) {
        const SidecamSettingInfo *info = sidecam_setting_at(i);
        if (opens_section(i))
            fprintf(stream, "\n[%.*s]\n", section_length(info), info->name);
        fprintf(stream, "# %s (%s; default %s)\n%s = %s\n", info->help, rule_phrase(info).text,
                value_phrase(info, info->default_value).text, info->name + section_length(info) + 1,
                value_phrase(info, sidecam_setting_get(settings, info)).text);
    }
}

static bool lay_over(const IniFile *file, SidecamSettings *settings, Error *error) {
    SidecamProfileError problem;
    return sidecam_profile_parse(settings, file->text, file->size, &problem) ||
           fail_at(error, file->path, problem.line, "%s", problem.cause);
}

// Changes each value that the file, laid over `base`, gets wrong.
static bool correct(IniFile *file, const SidecamSettings *settings, SidecamSettings base, Error *error) {
    if (!lay_over(file, &base, error))
        return false;
    for (size_t i = 0; i < sidecam_setting_count(); i++) {
        const SidecamSettingInfo *info = sidecam_setting_at(i);
        const double value = sidecam_setting_get(settings, info);
        if (value != sidecam_setting_get(&base, info))
            ini_file_set(file, info->name, value_phrase(info, value).text);
    }
    return true;
}

static bool save_new(const char *path, const SidecamSettings *settings, Error *error) {
    FileWriter writer;
    if (!file_writer_open_edit(&writer, path, error))
        return false;
    profile_write(writer.stream, settings);
    return file_writer_commit(&writer, error);
}

bool profile_save(const char *path, const SidecamSettings *settings, const SidecamSettings *base,
                  Error *error) {
    IniFile file;
    if (!ini_file_read(&file, path, error))
        return false;
    const bool saved = file.size == 0
                           ? save_new(path, settings, error)
                           : correct(&file, settings, sidecam_default_settings(), error) &&
                                 correct(&file, settings, *base, error) && ini_file_write(&file, error);
    free(file.text);
    return saved;
}

void profile_write_changes(FILE *stream, const SidecamSettings *settings, const SidecamSettings *before) {
    for (size_t i = 0; i < sidecam_setting_count(); i++) {
        const SidecamSettingInfo *info = sidecam_setting_at(i);
        const double value = sidecam_setting_get(settings, info);
        if (value != sidecam_setting_get(before, info))
            fprintf(stream, " --set %s=%s", info->name, value_phrase(info, value).text);
    }
}

char *profile_as_code(const SidecamSettings *settings) {
    static const char FIRST[] = "SidecamSettings settings = sidecam_default_settings();\n";
    static const char LAST[] = "sidecam_configure(&camera, &settings);\n";
    char *code = memory_new(sidecam_setting_count() + 2, 2 * sizeof(Phrase));
    char *end = stpcpy(code, FIRST);
    for (size_t i = 0; i < sidecam_setting_count(); i++) {
        const SidecamSettingInfo *info = sidecam_setting_at(i);
        const double value = sidecam_setting_get(settings, info);
        if (value == info->default_value || isinf(value))
            continue;
        const Phrase phrase = info->type == SIDECAM_SETTING_CHOICE   ? word_phrase(info->symbols[(int)value])
                              : info->type == SIDECAM_SETTING_SWITCH ? value_phrase(info, value)
                                                                     : number_phrase(value);
        end += sprintf(end, "settings.%s = %s;\n", info->name, phrase.text);
    }
    memcpy(end, LAST, sizeof LAST);
    return code;
}

void profile_write_reference(FILE *stream) {
    fputs(
        "# Settings\n\n"
        "<!-- Made by `sidecam settings --format markdown` from engine/camera/src/settings_table.c. -->\n\n"
        "A setting has one name everywhere: `settings.dead_zone.left` in C, `left` under `[dead_zone]` in a\n"
        "[profile](command.md#profiles), and `--set dead_zone.left=2` on a command line.\n\n"
        "Start with `view.height`, `glide.time` and the dead zone. The defaults suit a player about 2 units "
        "tall;\n"
        "`sidecam_scale_settings()` converts all lengths and speeds to your own scale.\n",
        stream);
    for (size_t i = 0; i < sidecam_setting_count(); i++) {
        const SidecamSettingInfo *info = sidecam_setting_at(i);
        if (opens_section(i))
            fprintf(stream,
                    "\n## %.*s\n\n| Setting | Default | Values | Meaning |\n| --- | --- | --- | --- |\n",
                    section_length(info), info->name);
        fprintf(stream, "| `%s` | %s | %s | %s |\n", info->name, value_phrase(info, info->default_value).text,
                rule_phrase(info).text, info->help);
    }
}
