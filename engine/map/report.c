#include "map/report.h"

#include "map/notes.h"
#include "map/reader/object.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

enum { MOST_NOTES = 200 };

void notes_add(MapNotes *notes, NoteKind kind, long line, const char *format, ...) {
    Note note = {.kind = kind, .line = line, .count = 1};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note.text, sizeof note.text, format, arguments);
    va_end(arguments);
    // A name in the map must not start a line of its own, or command the terminal.
    for (char *letter = note.text; *letter; letter++)
        if (iscntrl((unsigned char)*letter))
            *letter = ' ';
    for (size_t i = 0; i < notes->list.count; i++) {
        if (notes->list.items[i].kind == kind && strcmp(notes->list.items[i].text, note.text) == 0) {
            notes->list.items[i].count++;
            return;
        }
    }
    if (notes->list.count < MOST_NOTES)
        ARRAY_PUSH(notes->list, note);
    else
        notes->left_out++;
}

static void print_notes(const MapNotes *notes, NoteKind kind, const char *label, FILE *out) {
    for (size_t i = 0; i < notes->list.count; i++) {
        const Note *note = &notes->list.items[i];
        if (note->kind != kind)
            continue;
        fprintf(out, "%s %s", label, note->text);
        if (note->line && note->count > 1)
            fprintf(out, " (%zu, the first on line %ld)", note->count, note->line);
        else if (note->line)
            fprintf(out, " (line %ld)", note->line);
        fputc('\n', out);
    }
}

static void print_objects(const Map *map, FILE *out) {
    size_t counts[OBJECT_KIND_COUNT] = {0};
    for (size_t i = 0; i < map->objects.count; i++)
        counts[map->objects.items[i].kind]++;
    fprintf(out, "objects %zu\n", map->objects.count);
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++)
        if (counts[kind])
            fprintf(out, "  %s %zu\n", object_kind_name(kind), counts[kind]);
}

void map_report(const Map *map, FILE *out) {
    const MapNotes *notes = map->notes;
    const Box extent = map->extent;
    if (notes->infinite)
        fprintf(out, "size %.0fx%.0f tiles, infinite\n", box_size(extent).x, box_size(extent).y);
    else
        fprintf(out, "size %dx%d tiles\n", notes->columns, notes->rows);
    fprintf(out, "tile %dx%d pixels\n", notes->tile_width, notes->tile_height);
    fprintf(out, "extent %.8g, %.8g to %.8g, %.8g\n", extent.min.x, extent.min.y, extent.max.x, extent.max.y);
    print_notes(notes, NOTE_SOLID_LAYER, "solid_layer", out);
    fprintf(out, "solids %zu\n", map->solid_count);
    fprintf(out, "solid_area %.15g\n", round(map_solid_area(map) * 1e4) / 1e4);
    print_objects(map, out);
    print_notes(notes, NOTE_ASSUMED, "assumed", out);
    if (!map_next_object(map, OBJECT_BOUNDS, NULL))
        fputs("assumed camera bounds from the extent, as the map has none\n", out);
    print_notes(notes, NOTE_IGNORED, "ignored", out);
    if (notes->left_out)
        fprintf(out, "and %zu more remarks\n", notes->left_out);
    if (map->solid_count == 0)
        fputs("warning: nothing is solid, so the player will fall. Draw in a layer named \"solid\"\n", out);
}
