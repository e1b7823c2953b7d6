// A map's own art on the screen, against Tiled's own drawing of it where Debian's `tiled` is installed.
#include "screen.h"
#include "test.h"

#include "core/random.h"
#include "render/pass.h"
#include "view/art/painter.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <string.h>

enum { TILE = 10, COLUMNS = WIDTH / TILE, ROWS = HEIGHT / TILE };
static const Color BACKGROUND = RGB(0x203040), KEY = RGB(0xFF00FF);

#define TILESETS                                                                                             \
    "<tileset firstgid='1' name='a' tilewidth='10' tileheight='10' margin='1' spacing='2'>"                  \
    "<image source='atlas.png' trans='ff00ff' width='48' height='48'/>"                                      \
    "<tile id='5'><animation><frame tileid='6' duration='100'/><frame tileid='9' duration='300'/>"           \
    "</animation></tile></tileset>"                                                                          \
    "<tileset firstgid='17' name='b' tilewidth='24' tileheight='16'><tileoffset x='3' y='-2'/>"              \
    "<image source='atlas.png' width='48' height='48'/></tileset>"                                           \
    "<tileset firstgid='23' name='c' tilewidth='48' tileheight='48' objectalignment='center'>"               \
    "<tile id='1'><image source='part.png' width='22' height='14'/></tile></tileset>"
enum { FIRST_LARGE = 17, PART = 24 };

static Random luck;
static FILE *out;
static uint8_t partial_alpha = 128;

// Every pixel differs from its neighbours, so any slip shows.
static void write_noise(const char *path, int width, int height) {
    Color pixels[48 * 48];
    for (int i = 0; i < width * height; i++) {
        const int kind = random_below(&luck, 8);
        pixels[i] = kind == 0 ? KEY : color_from_hex((uint32_t)random_bits(&luck));
        pixels[i].a = kind == 1 ? 0 : kind == 2 ? partial_alpha : 255;
    }
    assert_true(stbi_write_png(path, width, height, 4, pixels, 0));
}

static void start_map(const char *attributes) {
    write_noise("atlas.png", 48, 48);
    write_noise("part.png", 22, 14);
    out = fopen("level.tmx", "w");
    assert_non_null(out);
    fprintf(out,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='10' tileheight='10' "
            "backgroundcolor='#203040' %s>" TILESETS,
            COLUMNS, ROWS, attributes);
}

static void write_gids(int count, int first, int kinds, int one_in) {
    for (int i = 0; i < count; i++) {
        const uint32_t gid = (uint32_t)(first + random_below(&luck, kinds)) | (uint32_t)random_below(&luck, 8)
                                                                                  << 29;
        fprintf(out, "%s%u", i ? "," : "", random_below(&luck, one_in) ? 0 : gid);
    }
}

static void write_layer(const char *attributes, int first, int kinds, int one_in) {
    fprintf(out, "<layer name='solid' width='%d' height='%d' %s><data encoding='csv'>", COLUMNS, ROWS,
            attributes);
    write_gids(COLUMNS * ROWS, first, kinds, one_in);
    fputs("</data></layer>", out);
}

static Map *finish_map(void) {
    fputs("</map>", out);
    fclose(out);
    Error error;
    Map *map = map_load_with("level.tmx", &(MapOptions){.with_art = true}, &error);
    if (!map)
        fail_msg("%s", error.message);
    assert_true(map->art && map->art->is_default);
    return map;
}

typedef struct {
    Vec2 shift; // units from the map's middle
    double zoom, time;
    Quality quality;
    bool with_solids;
} Shot;

static Picture draw(const Map *map, Shot shot) {
    Sidecam camera = sidecam_new();
    SidecamSettings settings = sidecam_default_settings();
    settings.view.height = ROWS / shot.zoom;
    sidecam_configure(&camera, &settings);
    SidecamView view = sidecam_update(&camera, (SidecamInput){0});
    view.centre = (SidecamVec2){COLUMNS / 2.0 + shot.shift.x, ROWS / 2.0 + shot.shift.y};
    Error error = {0};
    ArtPainter *painter = art_painter_create(renderer, map, &error);
    assert_int_equal(error.kind, ERROR_NONE);
    screen_begin(shot.quality == QUALITY_AUTO ? QUALITY_LOW : shot.quality);
    renderer_begin_pass(renderer, &(Pass){.viewport = WHOLE_SCREEN, .fills = true});
    art_paint_behind(painter, &view, WHOLE_SCREEN, shot.time, (ArtStyle){.with_solids = shot.with_solids});
    art_paint_in_front(painter);
    const Picture picture = screen_end();
    art_painter_destroy(painter);
    return picture;
}

static Picture drawn_by_tiled(const char *options) {
    assert_int_equal(
        test_shell("QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing %s level.tmx tiled.png", options),
        0);
    int width, height;
    Color *pixels = (Color *)stbi_load("tiled.png", &width, &height, NULL, 4);
    assert_true(pixels && width >= WIDTH && height >= HEIGHT);
    Picture picture;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            Color color = pixels[y * width + x];
            const double alpha = color.a / 255.0;
            color.a = 255;
            picture.pixels[y][x] = color_mix(BACKGROUND, color, alpha);
        }
    free(pixels);
    return picture;
}

static void need_tiled(void) {
    if (test_shell("command -v tmxrasterizer") != 0)
        skip();
}

static void assert_as_in_tiled(Shot shot, const char *options) {
    Map *map = finish_map();
    const Picture ours = draw(map, shot), theirs = drawn_by_tiled(options);
    map_free(map);
    assert_between(picture_count(&theirs, BACKGROUND, 0), 0, 0.9 * WIDTH * HEIGHT);
    assert_int_equal(picture_differences(&ours, &theirs, WHOLE_SCREEN), 0);
}

TEST(flipped_and_large_tiles_are_as_tiled_draws_them_in_each_order) {
    need_tiled();
    static const char *const ORDERS[] = {"", "renderorder='right-up'", "renderorder='left-down'",
                                         "renderorder='left-up'"};
    for (size_t i = 0; i < COUNT_OF(ORDERS); i++) {
        start_map(ORDERS[i]);
        write_layer("", 1, 16, 1);
        write_layer("", FIRST_LARGE, 6, 3);
        write_layer("", PART, 1, 20);
        assert_as_in_tiled((Shot){.zoom = 1, .quality = i % 2 ? QUALITY_HIGH : QUALITY_LOW}, "");
    }
}

TEST(groups_pass_on_offset_opacity_tint_and_visibility_as_in_tiled) {
    need_tiled();
    // Tiled mixes a tint into a translucent pixel, where a game only multiplies by it.
    partial_alpha = 255;
    start_map("");
    partial_alpha = 128;
    fputs("<imagelayer offsetx='7' offsety='30' opacity='0.8'><image source='atlas.png'/></imagelayer>"
          "<group offsetx='4' opacity='0.7' tintcolor='#80ffc0'>",
          out);
    write_layer("offsety='3' tintcolor='#ffa060'", 1, 16, 2);
    write_layer("opacity='0.5'", 1, 16, 2);
    fputs("</group><group visible='0'>", out);
    write_layer("", 1, 16, 1);
    fputs("</group>", out);
    assert_as_in_tiled((Shot){.zoom = 1}, "");
}

TEST(tile_objects_are_as_tiled_draws_them) {
    need_tiled();
    start_map("");
    for (int layer = 0; layer < 2; layer++) {
        fprintf(out, "<objectgroup name='solid' draworder='%s'>", layer ? "index" : "topdown");
        for (int i = 0; i < 60; i++) {
            static const struct {
                uint32_t gid;
                int width, height;
            } KINDS[] = {{2, 10, 10}, {FIRST_LARGE + 1, 24, 16}, {PART, 22, 14}};
            const int kind = random_below(&luck, 3), scale = 1 + random_below(&luck, 2),
                      x = random_below(&luck, WIDTH);
            const int y = random_below(&luck, HEIGHT), turn = 90 * random_below(&luck, 4);
            fprintf(out, "<object gid='%u' x='%d' y='%d' width='%d' height='%d' rotation='%d' visible='%d'/>",
                    KINDS[kind].gid | (uint32_t)random_below(&luck, 4) << 30, x, y, scale * KINDS[kind].width,
                    scale * KINDS[kind].height, turn, i % 10 != 0);
        }
        fputs("</objectgroup>", out);
    }
    assert_as_in_tiled((Shot){.zoom = 1}, "");
}

TEST(the_chunks_of_an_infinite_map_overlap_as_in_tiled) {
    need_tiled();
    start_map("infinite='1'");
    fputs("<layer name='solid' width='32' height='32'><data encoding='csv'>", out);
    for (int chunk = 3; chunk >= 0; chunk--) {
        fprintf(out, "<chunk x='%d' y='%d' width='16' height='16'>", chunk % 2 * 16, chunk / 2 * 16);
        write_gids(256, FIRST_LARGE, 6, 2);
        fputs("</chunk>", out);
    }
    fputs("</data></layer>", out);
    assert_as_in_tiled((Shot){.zoom = 1}, "");
}

TEST(animations_and_repeated_images_are_as_in_tiled) {
    need_tiled();
    start_map("");
    fputs("<imagelayer offsetx='7' offsety='30' repeatx='1'><image source='part.png'/></imagelayer>"
          "<imagelayer offsetx='70' offsety='5' repeaty='1'><image source='atlas.png'/></imagelayer>",
          out);
    write_layer("", 6, 1, 3);
    assert_as_in_tiled((Shot){.zoom = 1, .time = 0.65}, "--advance-animations 650");
}

// Whether `moved` is `picture` scrolled to the left.
static bool is_scrolled(const Picture *picture, const Picture *moved, int pixels) {
    for (int y = 0; y < HEIGHT; y++)
        if (memcmp(picture->pixels[y] + pixels, moved->pixels[y], (size_t)(WIDTH - pixels) * sizeof(Color)) !=
            0)
            return false;
    return true;
}

TEST(pixels_keep_their_shapes_as_the_view_scrolls_at_any_scale) {
    start_map("");
    write_layer("", 1, 16, 1);
    Map *map = finish_map();
    static const double ZOOMS[] = {1, 2, 2.5};
    for (size_t i = 0; i < COUNT_OF(ZOOMS); i++) {
        const Picture still = draw(map, (Shot){.zoom = ZOOMS[i]});
        const Picture moved = draw(map, (Shot){.zoom = ZOOMS[i], .shift = {7.3 / TILE / ZOOMS[i], 0.01}});
        assert_true(is_scrolled(&still, &moved, 7));
    }
    const Picture whole = draw(map, (Shot){.zoom = 1}), doubled = draw(map, (Shot){.zoom = 2});
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            assert_int_equal(
                color_distance(doubled.pixels[y][x], whole.pixels[HEIGHT / 4 + y / 2][WIDTH / 4 + x / 2]), 0);
    map_free(map);
}

TEST(a_layer_with_parallax_scrolls_by_its_factor_from_the_origin) {
    Picture pictures[3];
    for (int i = 0; i < 3; i++) {
        luck = (Random){1};
        start_map("parallaxoriginx='160' parallaxoriginy='90'");
        write_layer(i ? "parallaxx='0.25'" : "", 1, 16, 1);
        Map *map = finish_map();
        pictures[i] = draw(map, (Shot){.zoom = 1, .shift = {i == 2 ? 4 : 0, 0}});
        map_free(map);
    }
    assert_true(is_scrolled(&pictures[0], &pictures[1], 0));
    assert_true(is_scrolled(&pictures[1], &pictures[2], TILE));
}

TEST(a_reduced_tile_shows_nothing_of_its_neighbours_in_the_image) {
    static const Color RED = RGB(0xFF0000), GREEN = RGB(0x00FF00);
    start_map("");
    Color pixels[48][48];
    for (int y = 0; y < 48; y++)
        for (int x = 0; x < 48; x++)
            pixels[y][x] = x >= 24 && y >= 16 && y < 32 ? RED : GREEN;
    assert_true(stbi_write_png("atlas.png", 48, 48, 4, pixels, 0));
    write_layer("", FIRST_LARGE + 3, 1, 1);
    Map *map = finish_map();
    for (int i = 1; i < 10; i++) {
        const Picture picture = draw(map, (Shot){.zoom = i / 10.0, .shift = {0.013 * i, 0.029 * i}});
        assert_int_equal(picture_count(&picture, RED, 1) + picture_count(&picture, BACKGROUND, 0),
                         WIDTH * HEIGHT);
        assert_true(picture_count(&picture, RED, 1) > 0);
    }
    map_free(map);
}

TEST(the_overlay_covers_the_solids_and_nothing_else) {
    start_map("");
    fputs("<imagelayer><image source='atlas.png'/></imagelayer>"
          "<objectgroup name='solid'><object x='100' y='50' width='60' height='20'/></objectgroup>",
          out);
    Map *map = finish_map();
    const Picture plain = draw(map, (Shot){.zoom = 1}),
                  marked = draw(map, (Shot){.zoom = 1, .with_solids = true});
    assert_int_equal(picture_differences(&plain, &marked, (PixelRect){100, 50, 60, 20}), 60 * 20);
    assert_int_equal(picture_differences(&plain, &marked, WHOLE_SCREEN), 60 * 20);
    map_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flipped_and_large_tiles_are_as_tiled_draws_them_in_each_order),
        cmocka_unit_test(groups_pass_on_offset_opacity_tint_and_visibility_as_in_tiled),
        cmocka_unit_test(tile_objects_are_as_tiled_draws_them),
        cmocka_unit_test(the_chunks_of_an_infinite_map_overlap_as_in_tiled),
        cmocka_unit_test(animations_and_repeated_images_are_as_in_tiled),
        cmocka_unit_test(pixels_keep_their_shapes_as_the_view_scrolls_at_any_scale),
        cmocka_unit_test(a_layer_with_parallax_scrolls_by_its_factor_from_the_origin),
        cmocka_unit_test(a_reduced_tile_shows_nothing_of_its_neighbours_in_the_image),
        cmocka_unit_test(the_overlay_covers_the_solids_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}
