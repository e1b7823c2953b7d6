#include "pictured_map.h"

#include "core/random.h"

#include <stb_image_write.h>
#include <stdio.h>

enum { TILE = 16, KINDS = 8, LEVEL_SIDE = 50, START_COLUMN = 20 };
typedef enum { BACKDROP, GROUND, PLANTS, LAYER_COUNT } Layer; // also the rows of the image

const char *const PICTURED_MAP_FILES[FORMAT_COUNT] = {"level.tmx", "level.tmj", "level.ldtk"};
static const char *const LAYER_NAMES[LAYER_COUNT] = {"background", "ground", "decor"};

static int ground_height(int x) {
    return 8 + (int)lround(2 * sin(x * 0.09) + sin(x * 0.23));
}

// 0 for none. `row` counts from the top.
static int gid_at(Layer layer, MapSize size, int x, int row) {
    const int y = size.rows - 1 - row, ground = ground_height(x);
    Random random = {(uint64_t)x << 32 | (uint64_t)y};
    const bool on_ledge = y > ground + 2 && y % 5 == 0 && (x / 4 + y) % 3 == 0;
    const bool filled =
        layer == BACKDROP || (layer == GROUND ? y < ground || on_ledge : y == ground && x % 2);
    return filled ? 1 + (int)layer * KINDS + random_below(&random, KINDS) : 0;
}

static bool write_image(void) {
    static uint8_t pixels[LAYER_COUNT * TILE][KINDS * TILE][4];
    Random random = {1};
    for (int y = 0; y < LAYER_COUNT * TILE; y++)
        for (int x = 0; x < KINDS * TILE; x++) {
            const int layer = y / TILE;
            for (int channel = 0; channel < 3; channel++)
                pixels[y][x][channel] =
                    (uint8_t)(random_below(&random, 30) + (channel == (layer + 2) % 3 ? 150 : 70));
            pixels[y][x][3] = layer == PLANTS && x % 5 > y % TILE / 4 ? 0 : 255;
        }
    return stbi_write_png(PICTURED_MAP_IMAGE, KINDS * TILE, LAYER_COUNT * TILE, 4, pixels, 0);
}

static int start_y(MapSize size) {
    return (size.rows - ground_height(START_COLUMN)) * TILE;
}

static void write_gids(FILE *out, Layer layer, MapSize size) {
    for (int row = 0; row < size.rows; row++)
        for (int x = 0; x < size.columns; x++)
            fprintf(out, row || x ? ",%d" : "%d", gid_at(layer, size, x, row));
}

static void write_tmx(FILE *out, MapSize size) {
    fprintf(out,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>"
            "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='atlas.png'/></tileset>\n",
            size.columns, size.rows);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        fprintf(out, "<layer name='%s' width='%d' height='%d'><data encoding='csv'>", LAYER_NAMES[layer],
                size.columns, size.rows);
        write_gids(out, layer, size);
        fputs("</data></layer>\n", out);
    }
    fprintf(out, "<objectgroup><object name='player' x='%d' y='%d'/></objectgroup></map>\n",
            START_COLUMN * TILE, start_y(size));
}

static void write_tmj(FILE *out, MapSize size) {
    fprintf(out,
            "{\"type\":\"map\",\"width\":%d,\"height\":%d,\"tilewidth\":16,\"tileheight\":16,\"tilesets\":"
            "[{\"firstgid\":1,\"tilewidth\":16,\"tileheight\":16,\"image\":\"atlas.png\"}],\"layers\":[\n",
            size.columns, size.rows);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        fprintf(out, "{\"type\":\"tilelayer\",\"name\":\"%s\",\"width\":%d,\"height\":%d,\"data\":[",
                LAYER_NAMES[layer], size.columns, size.rows);
        write_gids(out, layer, size);
        fputs("]},\n", out);
    }
    fprintf(out, "{\"type\":\"objectgroup\",\"objects\":[{\"name\":\"player\",\"x\":%d,\"y\":%d}]}]}\n",
            START_COLUMN * TILE, start_y(size));
}

// Each tile has all the members that LDtk writes.
static void write_ldtk_layer(FILE *out, Layer layer, MapSize size, int left, int top) {
    fprintf(out,
            "{\"__identifier\":\"%s\",\"__type\":\"%s\",\"layerDefUid\":%d,\"__cWid\":50,\"__cHei\":50,\"__"
            "gridSize\":16,"
            "\"__tilesetDefUid\":9,\"intGridCsv\":[",
            LAYER_NAMES[layer], layer == GROUND ? "IntGrid" : "AutoLayer", layer);
    for (int i = 0; i < LEVEL_SIDE * LEVEL_SIDE && layer == GROUND; i++)
        fprintf(out, i ? ",%d" : "%d", gid_at(layer, size, left + i % LEVEL_SIDE, top + i / LEVEL_SIDE) != 0);
    fputs("],\"autoLayerTiles\":[", out);
    for (int i = 0, count = 0; i < LEVEL_SIDE * LEVEL_SIDE; i++) {
        const int x = i % LEVEL_SIDE, y = i / LEVEL_SIDE, id = gid_at(layer, size, left + x, top + y) - 1;
        if (id >= 0)
            fprintf(out,
                    "%s\n{ \"px\": [%d,%d], \"src\": [%d,%d], \"f\": 0, \"t\": %d, \"d\": [7,%d], \"a\": 1 }",
                    count++ ? "," : "", x * TILE, y * TILE, id % KINDS * TILE, id / KINDS * TILE, id, i);
    }
    fputs("]}", out);
}

static void write_ldtk(FILE *out, MapSize size) {
    fputs("{\"worldLayout\":\"GridVania\",\"defs\":{\"layers\":[{\"__type\":\"IntGrid\",\"uid\":1,"
          "\"gridSize\":16,\"intGridValues\":[{\"value\":1}]}],"
          "\"tilesets\":[{\"uid\":9,\"relPath\":\"atlas.png\",\"pxWid\":128,\"pxHei\":48,\"tileGridSize\":16}"
          "]},\"levels\":[",
          out);
    for (int top = 0; top < size.rows; top += LEVEL_SIDE)
        for (int left = 0; left < size.columns; left += LEVEL_SIDE) {
            fprintf(out,
                    "%s{\"worldX\":%d,\"worldY\":%d,\"pxWid\":800,\"pxHei\":800,\"__bgColor\":\"#304050\","
                    "\"layerInstances\":[",
                    top || left ? "," : "", left * TILE, top * TILE);
            if (left == 0 && top + LEVEL_SIDE >= size.rows)
                fprintf(out,
                        "{\"__type\":\"Entities\",\"entityInstances\":[{\"__identifier\":\"Player\",\"px\":[%"
                        "d,%d]}]},",
                        START_COLUMN * TILE, start_y(size) - top * TILE);
            for (int layer = LAYER_COUNT - 1; layer >= 0; layer--) {
                write_ldtk_layer(out, (Layer)layer, size, left, top);
                fputs(layer ? "," : "]}", out);
            }
        }
    fputs("]}\n", out);
}

bool pictured_map_write(Format format, MapSize size) {
    static void (*const WRITERS[FORMAT_COUNT])(FILE *, MapSize) = {write_tmx, write_tmj, write_ldtk};
    FILE *out = fopen(PICTURED_MAP_FILES[format], "w");
    if (!out)
        return false;
    WRITERS[format](out, size);
    return fclose(out) == 0 && write_image();
}
