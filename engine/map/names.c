#include "map/names.h"

#include <ctype.h>
#include <string.h>

// Longer text is no name, and is not searched to its end.
enum { LONGEST_NAME = 128 };

static const char *skip_separators(const char *text) {
    while (*text == ' ' || *text == '-' || *text == '_')
        text++;
    return text;
}

static const char *next_choice(const char *choices) {
    while (*choices && *choices++ != ' ')
        continue;
    return choices;
}

// The rest of `text`, if it starts with the first of the choices; otherwise NULL.
static const char *after_choice(const char *text, const char *choice) {
    for (; *choice && *choice != ' '; choice++) {
        if (*choice == '*')
            while (islower((unsigned char)*text) ||
                   (isupper((unsigned char)*text) && isupper((unsigned char)text[-1])))
                text++;
        else if (*choice != '_' && tolower((unsigned char)*(text = skip_separators(text))) != *choice)
            return NULL;
        else
            text += *choice != '_';
    }
    return text;
}

bool name_is_one_of(const char *name, const char *choices) {
    for (; *choices; choices = next_choice(choices)) {
        const char *rest = after_choice(name, choices);
        if (rest && *skip_separators(rest) == '\0')
            return true;
    }
    return false;
}

// Whether a word starts or ends just before `place`, which is not the start of the name.
static bool is_boundary(const char *place) {
    const unsigned char before = (unsigned char)place[-1], after = (unsigned char)place[0];
    return !isalpha(before) || !isalpha(after) ||
           (isupper(after) && (islower(before) || islower((unsigned char)place[1])));
}

static bool starts_with_word(const char *text, const char *choices) {
    static const char *const ENDINGS[] = {"", "s", "es", "layer", "slayer"};
    for (; *choices; choices = next_choice(choices)) {
        const char *rest = after_choice(text, choices);
        for (size_t i = 0; rest && i < sizeof ENDINGS / sizeof *ENDINGS; i++) {
            const char *end = after_choice(rest, ENDINGS[i]);
            if (end && is_boundary(end))
                return true;
        }
    }
    return false;
}

bool name_has_word(const char *name, const char *choices) {
    for (size_t i = 0; name[i] && i < LONGEST_NAME; i++)
        if (isalpha((unsigned char)name[i]) && (i == 0 || is_boundary(name + i)) &&
            starts_with_word(name + i, choices))
            return true;
    return false;
}

bool name_is_made_of(const char *name, const char *choices) {
    if (strnlen(name, LONGEST_NAME) == LONGEST_NAME)
        return false;
    while (*(name += strspn(name, " -_.#0123456789"))) {
        const char *rest = NULL;
        for (const char *choice = choices; *choice && !rest; choice = next_choice(choice))
            rest = after_choice(name, choice);
        if (!rest)
            return false;
        name = rest;
    }
    return true;
}
