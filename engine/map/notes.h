// What the reader made of a map, kept for the report.
#pragma once

#include "map/map.h"

typedef enum {
    NOTE_SOLID_LAYER,
    NOTE_SPAWN,
    NOTE_ASSUMED,
    NOTE_IGNORED,
    NOTE_WARNING,
    NOTE_KIND_COUNT
} NoteKind;

typedef struct {
    char text[320];
    long line; // of the first
    size_t count;
} Note;

struct MapNotes {
    int columns, rows, tile_width, tile_height;
    bool infinite;
    ARRAY(Note) lists[NOTE_KIND_COUNT];
    size_t left_out;
};

// A repeated note is counted, not added.
void notes_add(MapNotes *notes, NoteKind kind, long line, const char *format, ...) PRINTF_LIKE(4);
void notes_free(MapNotes *notes);
// Blanks control characters: a name in the map must not start a line of its own, or command the terminal.
void notes_make_printable(char *text);
