#include "map/report.h"

#include "map/art.h"
#include "map/notes.h"
#include "map/reader/object.h"

#include <string.h>

static int compare_lines(const void *a, const void *b) {
    const Note *first = a, *second = b;
    return first->line != second->line ? (first->line > second->line) - (first->line < second->line)
                                       : strcmp(first->text, second->text);
}

static void print_notes(const MapNotes *notes, NoteKind kind, const char *label, FILE *out) {
    if (notes->lists[kind].count)
        qsort(notes->lists[kind].items, notes->lists[kind].count, sizeof(Note), compare_lines);
    for (size_t i = 0; i < notes->lists[kind].count; i++) {
        const Note *note = &notes->lists[kind].items[i];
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
    const double tiles = map->unit_pixels / notes->tile_height; // in a unit
    if (notes->infinite)
        fprintf(out, "size %.0fx%.0f tiles, infinite\n", box_size(extent).x * tiles,
                box_size(extent).y * tiles);
    else
        fprintf(out, "size %dx%d tiles\n", notes->columns, notes->rows);
    fprintf(out, "tile %dx%d pixels\n", notes->tile_width, notes->tile_height);
    if (map->unit_pixels != notes->tile_height)
        fprintf(out, "unit %.6g pixels\n", map->unit_pixels);
    fprintf(out, "extent %.8g, %.8g to %.8g, %.8g\n", extent.min.x, extent.min.y, extent.max.x, extent.max.y);
    print_notes(notes, NOTE_SOLID_LAYER, "solid_layer", out);
    fprintf(out, "solids %zu\n", map->solid_count);
    fprintf(out, "solid_area %.15g\n", round(map_solid_area(map) * 1e4) / 1e4);
    print_objects(map, out);
    print_notes(notes, NOTE_SPAWN, "spawn", out);
    if (map->hero_height > 0)
        fprintf(out, "hero %.4g tiles tall\n", map->hero_height);
    if (map->art && map->art->is_default)
        fprintf(out, "art from %zu image%s\n", map->art->images.count - 1,
                map->art->images.count == 2 ? "" : "s");
    print_notes(notes, NOTE_ASSUMED, "assumed", out);
    if (!map_next_object(map, OBJECT_BOUNDS, NULL))
        fputs("assumed camera bounds from the extent, as the map has none\n", out);
    print_notes(notes, NOTE_IGNORED, "ignored", out);
    if (notes->left_out)
        fprintf(out, "and %zu more remarks\n", notes->left_out);
    print_notes(notes, NOTE_WARNING, "warning:", out);
}
