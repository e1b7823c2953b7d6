#include "words.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
enum { MOST_EXPONENT_DIGITS = 4 };

// Reads a number with a decimal point or comma, and moves `*text` past it. NaN if there is none.
static double read_decimal(const char **text) {
    const char *start = *text + strspn(*text, " "), *whole = start + (*start == '-' || *start == '+');
    const char *mark = whole + strspn(whole, DIGITS), *fraction = mark + (*mark == '.' || *mark == ',');
    const int decimals = (int)strspn(fraction, DIGITS);
    const bool may_be_thousands = *mark == ',' && decimals == 3 && *whole != '0';
    if ((mark == whole && decimals == 0) || may_be_thousands)
        return NAN;
    const char *end = fraction + decimals;
    long exponent = 0;
    if (*end == 'e') {
        const char *digits = end + 1 + (end[1] == '-' || end[1] == '+');
        const size_t count = strspn(digits, DIGITS);
        if (count == 0 || count > MOST_EXPONENT_DIGITS)
            return NAN;
        exponent = strtol(end + 1, NULL, 10);
        end = digits + count;
    }
    *text = end + strspn(end, " ");
    // With its decimal mark folded into the exponent, it reads the same in every locale.
    char plain[2 * sizeof(Word)];
    snprintf(plain, sizeof plain, "%.*s%.*se%ld", (int)(mark - start), start, decimals, fraction,
             exponent - decimals);
    return strtod(plain, NULL);
}

// A number, or a ratio such as 16/9 or 16:9.
static double read_number(const char *text) {
    double value = read_decimal(&text);
    if (*text == '/' || *text == ':') {
        text++;
        value /= read_decimal(&text);
    }
    return *text == '\0' && isfinite(value) ? value : (double)NAN;
}

static int index_of(const char *word, const char *const *list) {
    for (int i = 0; list[i]; i++)
        if (strcmp(word, list[i]) == 0)
            return i;
    return -1;
}

// NaN or -1, which no such setting accepts, if the word is not a value of this type.
static double read_value(const SidecamSettingInfo *info, const char *word) {
    static const char *const OFF_THEN_ON[] = {"false", "true", "no", "yes", "off", "on", "0", "1", NULL};
    static const char *const UNBOUNDED[] = {"unbounded", "none",     "inf",       "+inf",
                                            "-inf",      "infinity", "-infinity", NULL};
    switch (info->type) {
    case SIDECAM_SETTING_SWITCH:
        return index_of(word, OFF_THEN_ON) % 2;
    case SIDECAM_SETTING_CHOICE:
        return index_of(word, info->choices);
    case SIDECAM_SETTING_LIMIT:
        return index_of(word, UNBOUNDED) >= 0 ? info->default_value : read_number(word);
    default:
        return read_number(word);
    }
}

static const char *advice(const char *word, double number) {
    if (strstr(word, "\xC2\xA0"))
        return ", which holds a no-break space";
    if (!isnan(number))
        return "";
    return strchr(word, ',') ? "; write a decimal point, and no thousands separators"
                             : ", which is not a number";
}

static bool set_value(SidecamSettings *settings, const SidecamSettingInfo *info, Word value,
                      SidecamProfileError *error) {
    const double number = read_value(info, value.text);
    const SidecamRefusal refusal = sidecam_setting_set(settings, info, number);
    if (!refusal)
        return true;
    if (value.text[0] == '\0')
        return sidecam__complain(error, 0, "%s, but has no value", refusal);
    return sidecam__complain(error, 0, "%s, but is \"%.40s\"%s", refusal, value.text,
                             advice(value.text, number));
}

bool sidecam__is_conversion(Word name) {
    return strncmp(name.text, "units.", strlen("units.")) == 0;
}

static bool convert_units(SidecamSettings *settings, Word name, Word value, SidecamProfileError *error) {
    const bool is_height = strcmp(name.text, "units.height") == 0;
    if (!is_height && strcmp(name.text, "units.y_down") != 0)
        return sidecam__complain(error, 0, "unknown setting \"%.60s\"; [units] has height and y_down",
                                 name.text);
    SidecamSettings wanted = *settings;
    if (!set_value(&wanted, sidecam_setting_find(is_height ? "view.height" : "view.y_down"), value, error))
        return false;
    const SidecamRefusal refusal = sidecam_convert_settings(settings, wanted.view.height, wanted.view.y_down);
    return !refusal || sidecam__complain(error, 0, "in these units, %s", refusal);
}

bool sidecam__assign(SidecamSettings *settings, Word name, Word value, SidecamProfileError *error) {
    if (sidecam__is_conversion(name))
        return convert_units(settings, name, value, error);
    const SidecamSettingInfo *info = sidecam__setting_named(name, error);
    return info && set_value(settings, info, value, error);
}

bool sidecam_profile_set(SidecamSettings *settings, const char *assignment, SidecamProfileError *error) {
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return sidecam__complain(error, 0, "expected section.key=value, as in glide.time=0.4");
    return sidecam__assign(settings, sidecam__name(assignment, (size_t)(equals - assignment)),
                           sidecam__word(equals + 1, strlen(equals + 1)), error);
}
