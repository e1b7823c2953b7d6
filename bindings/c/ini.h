// Stands in for inih in sidecam.c, which must need no library: systems package inih for their own processor
// only, and not for WebAssembly. The profile reader has already split the lines and removed their indents and
// comments, so all that is left is to cut a line in two. A test holds this to the real inih.
#pragma once

#include <stdio.h>
#include <string.h>

#define INI_MAX_LINE 200
#define INI_SPACES " \t\v\f"
// The program may have the real one too.
#define ini_parse_stream sidecam__parse_ini

typedef char *(*StandInLineReader)(char *line, int capacity, void *stream);
typedef int (*StandInHandler)(void *user, const char *section, const char *key, const char *value);

static inline char *ini_trim(char *text) {
    text += strspn(text, INI_SPACES);
    for (size_t length = strlen(text); length > 0 && strchr(INI_SPACES, text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

// Returns the number of the first line that is malformed or that the handler refused, or 0.
static inline int ini_parse_stream(StandInLineReader next, void *stream, StandInHandler handle, void *user) {
    char buffer[INI_MAX_LINE], section[50] = "";
    int first_bad_line = 0;
    for (int number = 1; next(buffer, INI_MAX_LINE, stream); number++) {
        char *line = ini_trim(buffer), *mark = strpbrk(line, *line == '[' ? "]" : "=:");
        int good = mark || *line == '\0';
        if (mark && *line == '[') {
            snprintf(section, sizeof section, "%.*s", (int)(mark - line - 1), line + 1);
        } else if (mark) {
            *mark = '\0';
            good = handle(user, section, ini_trim(line), ini_trim(mark + 1));
        }
        if (!good && first_bad_line == 0)
            first_bad_line = number;
    }
    return first_bad_line;
}
