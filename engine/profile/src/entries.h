// INI text as people save it. inih splits each line; this adds what it lacks: any line ending, indents,
// comments of any length, and names in any letter case. The programs read their preferences with it too.
#pragma once

#include <sidecam/profile.h>

// A name or a value: in lower case, with no spaces or quotes around it.
typedef struct {
    char text[128];
} Word;

// Letter case is folded by hand, as the C library's depends on the locale.
Word sidecam__word(const char *text, size_t length);
// The same, with "_" for each space or hyphen.
Word sidecam__name(const char *text, size_t length);

// Fills `error` and returns false.
#ifdef __GNUC__
__attribute__((format(printf, 3, 4)))
#endif
bool sidecam__complain(SidecamProfileError *error, int line, const char *format, ...);

typedef struct {
    Word section;      // the heading that it stands under, or ""
    Word name;         // "section.key"; a key with a dot in it is the whole name
    const char *value; // valid during the call
    int line;
    size_t value_start, value_end, line_end; // places in the text
} IniEntry;

// To stop the reading, fill in the error's cause and return false.
typedef bool (*IniHandler)(void *context, const IniEntry *entry, SidecamProfileError *error);

bool sidecam__read_entries(const char *text, size_t size, IniHandler handler, void *context,
                           SidecamProfileError *error);
