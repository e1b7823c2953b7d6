#include "map/notes.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_NOTES_OF_A_KIND = 100 };

void notes_make_printable(char *text) {
    for (; *text; text++)
        if (iscntrl((unsigned char)*text))
            *text = ' ';
}

void notes_add(MapNotes *notes, NoteKind kind, long line, const char *format, ...) {
    Note note = {.line = line, .count = 1};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note.text, sizeof note.text, format, arguments);
    va_end(arguments);
    notes_make_printable(note.text);
    for (size_t i = 0; i < notes->lists[kind].count; i++) {
        if (strcmp(notes->lists[kind].items[i].text, note.text) == 0) {
            notes->lists[kind].items[i].count++;
            return;
        }
    }
    if (notes->lists[kind].count < MOST_NOTES_OF_A_KIND)
        ARRAY_PUSH(notes->lists[kind], note);
    else
        notes->left_out++;
}

void notes_free(MapNotes *notes) {
    for (NoteKind kind = 0; kind < NOTE_KIND_COUNT; kind++)
        ARRAY_FREE(notes->lists[kind]);
    free(notes);
}
