// An input is a map, and then after form feeds the tileset and the template or LDtk level that it may name.
// Each is XML or JSON by its content, whatever its name.
#include "core/random.h"
#include "fuzz.h"
#include "map/art.h"
#include "map/report.h"

#include <ctype.h>
#include <string.h>

enum { SOLIDS_EXAMINED = 50, MOST_SOLIDS_MEASURED = 2000 };

// Keeps the reader inside the working folder.
static bool may_name_another_folder(const uint8_t *data, size_t size) {
    if (memchr(data, '\\', size))
        return true;
    for (size_t i = 1; i < size; i++)
        if (data[i] == '/' && (data[i - 1] == '.' || data[i - 1] == '"' || data[i - 1] == '\'') &&
            (i + 1 == size || data[i + 1] != '>'))
            return true;
    return false;
}

// The header of a PNG file of 192 by 32, which is all that the reader looks at.
static const char IMAGE[] =
    "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\xC0\0\0\0\x20\x08\x06\0\0\0\0\0\0\0\0\0\0\0IDAT";

static void examine_sprites(const MapArt *art, const Sprites *sprites) {
    for (size_t i = 0; i < sprites->count; i++)
        REQUIRE(sprites->items[i].image < art->images.count);
}

static void examine_art(const MapArt *art, Vec2 centre) {
    ArtSprites sprites = {0};
    art_find_sprites(
        art,
        &(ArtView){.seen = box_around(centre, (Vec2){16, 9}), .centre = centre, .pixel = 0.025, .time = 1.5},
        &sprites);
    examine_sprites(art, &sprites.behind);
    examine_sprites(art, &sprites.in_front);
    art_sprites_free(&sprites);
}

static void examine(const Map *map) {
    const MapObject *spawn = map_next_object(map, OBJECT_SPAWN, NULL);
    REQUIRE(spawn && box_contains(map->extent, spawn->feet));
    REQUIRE(isfinite(vec2_length(box_size(map->extent))));
    if (map->art)
        examine_art(map->art, spawn->feet);
    Edges edges = {0};
    for (SolidId id = 0; id < map->solid_count && id < SOLIDS_EXAMINED; id++) {
        const Solid solid = map_solid(map, id);
        REQUIRE(solid.count >= 3 &&
                fmax(box_size(solid.box).x, box_size(solid.box).y) < SOLID_LARGEST_SIZE + 1e-6);
        map_exposed_edges(map, id, &edges);
    }
    ARRAY_FREE(edges);
    if (map->solid_count <= MOST_SOLIDS_MEASURED)
        REQUIRE(map_solid_area(map) > -1e-3);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const FILES[] = {"input.tmx", "snow.tsx", "part.tx"};
    if (may_name_another_folder(data, size))
        return -1;
    for (size_t i = 0, start = 0; i < COUNT_OF(FILES); i++) {
        const uint8_t *feed = memchr(data + start, '\f', size - start);
        const size_t end = feed ? (size_t)(feed - data) : size;
        write_input(FILES[i], data + start, end - start);
        start = feed ? end + 1 : end;
    }
    Error error = {0};
    write_input("snow.png", (const uint8_t *)IMAGE, sizeof IMAGE);
    static const double HERO_HEIGHTS[] = {0, MAP_OWN_HERO, MAP_SHORTEST_HERO, MAP_TALLEST_HERO};
    const char *chosen[] = {"a", "b:c"};
    const MapOptions options = {.chooses_solids = size % 5 == 0,
                                .solids = {chosen, COUNT_OF(chosen)},
                                .remembered = size % 3 != 0,
                                .can_ask = size % 7 != 0,
                                .hero_height = HERO_HEIGHTS[size % COUNT_OF(HERO_HEIGHTS)],
                                .with_art = true};
    Map *map = map_load_with(FILES[0], &options, &error);
    if (map)
        examine(map);
    else
        REQUIRE(error.kind == ERROR_INPUT && error.message[0]);
    map_free(map);
    return 0;
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

// Most changes to bytes only break the XML or JSON, so two in three swap a number for an awkward one instead.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    static const char *const NUMBERS[] = {
        "0",   "1",     "2",      "8",    "-1",    "-33", "90",         "0.5",        "1e-7",      "1e-300",
        "700", "65536", "999999", "1e10", "1e308", "nan", "2147483648", "3758096386", "4294967295"};
    Random random = {seed};
    size_t start = size ? random_bits(&random) % size : 0;
    while (start < size && !isdigit(data[start]))
        start++;
    size_t end = start;
    while (end < size && (isdigit(data[end]) || data[end] == '.' || data[end] == 'e'))
        end++;
    const char *number = NUMBERS[random_below(&random, COUNT_OF(NUMBERS))];
    const size_t length = strlen(number), new_size = size - (end - start) + length;
    if (start == size || new_size > capacity || random_below(&random, 3) == 0)
        return LLVMFuzzerMutate(data, size, capacity);
    memmove(data + start + length, data + end, size - end);
    for (size_t i = 0; i < length; i++)
        data[start + i] = (uint8_t)number[i];
    return new_size;
}
