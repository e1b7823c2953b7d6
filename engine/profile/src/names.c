#include "words.h"

#include <string.h>

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

// The fewest letters to insert, delete or replace. `b` must fit in a Word.
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t row[sizeof(Word)] = {0};
    for (size_t j = 0; j <= b_length; j++)
        row[j] = j;
    for (size_t i = 0; i < a_length; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= b_length; j++) {
            const size_t replaced = diagonal + (a[i] != b[j - 1]);
            diagonal = row[j];
            row[j] = smaller(replaced, smaller(row[j - 1], row[j]) + 1);
        }
    }
    return row[b_length];
}

static const char *key_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

// A slip in the key counts double, so that the right key in the wrong section is still near.
static size_t unlikeness(const char *name, const char *typed) {
    const char *key = key_of(name), *typed_key = key_of(typed);
    const size_t in_parts = edit_distance(name, (size_t)(key - name), typed, (size_t)(typed_key - typed)) +
                            2 * edit_distance(key, strlen(key), typed_key, strlen(typed_key));
    return smaller(in_parts, 2 * edit_distance(name, strlen(name), typed, strlen(typed)));
}

const SidecamSettingInfo *sidecam__setting_named(Word name, SidecamProfileError *error) {
    const SidecamSettingInfo *found = sidecam_setting_find(name.text);
    if (found)
        return found;
    const char *nearest = sidecam_setting_at(0)->name;
    for (size_t i = 1; i < sidecam_setting_count(); i++)
        if (unlikeness(sidecam_setting_at(i)->name, name.text) < unlikeness(nearest, name.text))
            nearest = sidecam_setting_at(i)->name;
    sidecam__complain(error, 0, "unknown setting \"%.60s\"; did you mean \"%s\"?", name.text, nearest);
    return NULL;
}
