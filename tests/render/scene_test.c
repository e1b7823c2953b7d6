#include "assets/assets.h"
#include "screen.h"
#include "test.h"
#include "view/model/team_colors.h"
#include "view/scene.h"
#include "view/scenery/terrain.h"

#include <stdio.h>
#include <string.h>

#define FLOOR 20.0
static const Color BLACK = RGB(0x000000);

typedef struct {
    Map *map;
    World *world;
    Scene *scene;
} Game;

static Map *load(const char *text) {
    Error error;
    Map *map = map_load_text("test", text, strlen(text), &error);
    if (!map)
        fail_msg("%s", error.message);
    return map;
}

// Level ground at the height FLOOR, with a spawn in the middle.
static Map *flat_map(const char *theme, long left, long width) {
    char text[1024];
    snprintf(text, sizeof text,
             "<map orientation='orthogonal' width='40' height='40' tilewidth='1' tileheight='1'>"
             "<properties><property name='theme' value='%s'/></properties><objectgroup name='solid'>"
             "<object id='1' x='%ld' y='20' width='%ld' height='20'/>"
             "<object id='2' type='spawn' x='%ld' y='20'><point/></object></objectgroup></map>",
             theme, left, width, left + width / 2);
    return load(text);
}

static void play(Game *game, Command first, double seconds) {
    const Command commands[MAX_FIGHTERS] = {first};
    for (int tick = 0; tick < lround(seconds / TICK); tick++) {
        world_tick(game->world, commands);
        scene_notice(game->scene, game->world);
        scene_update(game->scene, game->world, 1, TICK);
    }
}

// With no fighters, the demo.
static Game start(Map *map, int fighters) {
    const MatchSetup setup = match_default_setup(fighters ? fighters : 1);
    Game game = {map, fighters ? world_new_match(map, &setup) : world_new_demo(map),
                 scene_create(renderer, map)};
    play(&game, (Command){0}, fighters ? COUNTDOWN_SECONDS + RESPAWN_SAFE_SECONDS + 0.5 : 1);
    return game;
}

static void finish(Game *game) {
    scene_destroy(game->scene);
    world_free(game->world);
    map_free(game->map);
}

static SidecamView view_of(Vec2 centre, double height) {
    return (SidecamView){.centre = {centre.x, centre.y},
                         .width = height * WIDTH / HEIGHT,
                         .height = height,
                         .distance = 1.4 * height,
                         .depth = 500};
}

static SidecamView view_of_fighter(const Game *game, int fighter, double height) {
    return view_of(game->world->fighters[fighter].pose.position, height);
}

static Picture shoot(const Game *game, SceneShot shot, Quality quality) {
    screen_begin(quality);
    scene_update(game->scene, game->world, 1, 0);
    scene_draw(game->scene, &shot);
    return screen_end();
}

static Picture look(const Game *game, SidecamView view) {
    return shoot(game, (SceneShot){.view = &view, .viewport = WHOLE_SCREEN}, QUALITY_LOW);
}

// At a point given from the view's centre.
static Color color_at(const Picture *picture, const SidecamView *view, double x, double y) {
    return picture
        ->pixels[lround(HEIGHT * (0.5 - y / view->height))][lround(WIDTH * (0.5 + x / view->width))];
}

static int brightness(Color color) {
    return (color.r + color.g + color.b) / 3;
}

static bool is_grey(Color color) {
    return abs(color.r - color.b) < 45 && brightness(color) > 70 && brightness(color) < 180;
}

TEST(the_cylinder_stands_on_snow_on_rock_however_far_out) {
    for (long left = 0; left <= 900000; left += 900000) {
        Game game = start(flat_map("day", left, 40), 0);
        for (SidecamProjection lens = SIDECAM_PERSPECTIVE; lens <= SIDECAM_ORTHOGRAPHIC; lens++) {
            SidecamView view = view_of_fighter(&game, 0, 12);
            view.projection = lens;
            const Picture picture = look(&game, view);
            assert_true(is_grey(color_at(&picture, &view, -0.3, 0)) &&
                        is_grey(color_at(&picture, &view, 0, -0.6)));
            assert_in_range(brightness(color_at(&picture, &view, 4, -1.15)), 190, 255);
            assert_in_range(brightness(color_at(&picture, &view, 4, -5.5)), 10, 128);
        }
        finish(&game);
    }
}

TEST(a_stand_in_takes_the_players_place_and_shadow) {
    Game game = start(flat_map("day", 0, 40), 0);
    const SidecamView view = view_of((Vec2){20, FLOOR + 3}, 10);
    const Picture player = look(&game, view);
    const Picture moved =
        shoot(&game, (SceneShot){&view, WHOLE_SCREEN, .stand_in = &(Vec2){24, FLOOR + 0.9}}, QUALITY_LOW);
    assert_true(is_grey(color_at(&moved, &view, 4, -2.4)));
    assert_true(brightness(color_at(&player, &view, 0.1, -3.1)) <
                brightness(color_at(&moved, &view, 0.1, -3.1)) - 25);
    assert_true(brightness(color_at(&moved, &view, 4.2, -3.1)) <
                brightness(color_at(&player, &view, 4.2, -3.1)) - 25);
    finish(&game);
}

TEST(themes_are_named_in_any_case_and_default_to_day) {
    static const char *const names[] = {"Day", "DUSK", "night", "teatime"};
    int skies[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Game game = start(flat_map(names[i], 0, 40), 0);
        const Picture picture = look(&game, view_of_fighter(&game, 0, 18));
        skies[i] = brightness(picture.pixels[0][WIDTH - 1]);
        finish(&game);
    }
    assert_true(skies[0] > skies[1] && skies[1] > skies[2]);
    assert_int_equal(skies[3], skies[0]);
}

static SidecamView random_view(Random *random, Box around) {
    const Vec2 centre = {random_between(random, around.min.x, around.max.x),
                         random_between(random, around.min.y, around.max.y)};
    SidecamView view = view_of(centre, 18 * exp(random_between(random, -1.2, 1.2)));
    view.projection = random_chance(random, 0.3) ? SIDECAM_ORTHOGRAPHIC : SIDECAM_PERSPECTIVE;
    view.distance *= exp(random_between(random, -0.7, 1.5));
    return view;
}

// The frame starts black, and nothing in the scene is.
TEST(any_view_fills_its_viewport_and_no_more) {
    Random random = {1};
    for (const EmbeddedFile *file = embedded_maps; file->name; file++) {
        Game game = start(load(file->data), 0);
        for (int i = 0; i < 16; i++) {
            SidecamView view = random_view(&random, box_grow(game.map->extent, i % 2 ? 100 : 0));
            const PixelRect area = {8, 8, 30 + random_below(&random, 270), 40 + random_below(&random, 120)};
            const double zoom_out = i % 4 == 3 ? 60 : 1;
            view.height *= zoom_out;
            view.distance *= zoom_out;
            view.width = view.height * area.width / area.height;
            view.roll = i % 3 ? random_between(&random, -180, 180) : 0;
            const Picture picture = shoot(&game, (SceneShot){.view = &view, .viewport = area},
                                          i < 13 ? QUALITY_LOW : QUALITY_HIGH);
            const int outside = WIDTH * HEIGHT - area.width * area.height;
            assert_in_range(picture_count(&picture, BLACK, 0), outside, outside + 3);
        }
        finish(&game);
    }
}

// llvmpipe turns some clipped triangles white if they are interpolated without perspective.
TEST(nothing_is_pure_white_at_night) {
    Random random = {3};
    Game game = start(flat_map("night", 0, 40), 0);
    for (int i = 0; i < 150; i++) {
        const SidecamView view = random_view(&random, (Box){{-200, 0}, {200, 80}});
        const SceneShot shot = {&view, WHOLE_SCREEN, .split_normal = {i % 3 == 0, 0},
                                .stand_in = &(Vec2){0, -100}};
        const Picture picture = shoot(&game, shot, i % 10 ? QUALITY_LOW : QUALITY_HIGH);
        assert_in_range(picture_count(&picture, (Color)RGB(0xFFFFFF), 0), 0, 4);
    }
    finish(&game);
}

// Nothing is skipped in a rolled view, however slight the roll.
TEST(skipping_what_is_covered_changes_nothing) {
    Random random = {2};
    for (const EmbeddedFile *file = embedded_maps; file->name; file++) {
        Game game = start(load(file->data), 0);
        for (int i = 0; i < 12; i++) {
            SidecamView view = random_view(&random, game.map->extent);
            const Picture skipped = look(&game, view);
            view.roll = 1e-30;
            const Picture whole = look(&game, view);
            assert_in_range(picture_differences(&skipped, &whole, WHOLE_SCREEN), 0, 3);
        }
        finish(&game);
    }
}

TEST(a_split_screen_shows_half_of_each_view) {
    Game game = start(flat_map("day", 0, 40), 0);
    const SidecamView views[] = {view_of((Vec2){12, FLOOR}, 18), view_of((Vec2){30, FLOOR + 6}, 18)};
    const Picture wholes[] = {look(&game, views[0]), look(&game, views[1])};
    screen_begin(QUALITY_LOW);
    for (int i = 0; i < 2; i++)
        scene_draw(game.scene,
                   &(SceneShot){&views[i], WHOLE_SCREEN, .split_normal = {i ? 1 : -1, i ? 0.2 : -0.2}});
    const Picture split = screen_end();
    assert_int_equal(picture_count(&split, BLACK, 0), 0);
    for (int i = 0; i < 2; i++) {
        const PixelRect side = {i * 200, 0, 120, HEIGHT};
        assert_in_range(picture_differences(&split, &wholes[i], side), 0, 10);
        assert_true(picture_differences(&split, &wholes[1 - i], side) > 5000);
    }
    finish(&game);
}

TEST(fighters_wear_their_teams_colours_even_by_night) {
    Game game = start(flat_map("night", 0, 80), MAX_FIGHTERS);
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        const Picture picture = look(&game, view_of_fighter(&game, i, 3));
        assert_true(picture_count(&picture, team_color(i), 35) > 300);
    }
    finish(&game);
}

TEST(a_fighter_has_a_dark_line_on_both_sides) {
    Game game = start(flat_map("day", 0, 80), 2);
    const SidecamView view = view_of_fighter(&game, 0, 4);
    const Picture picture = look(&game, view);
    // From the hem to the brow.
    for (int row = HEIGHT / 2 - 25; row < HEIGHT / 2 + 15; row++)
        for (int side = -1; side <= 1; side += 2) {
            int darkest = 255;
            for (int column = 14; column < 45; column++)
                darkest = (int)fmin(darkest, brightness(picture.pixels[row][WIDTH / 2 + side * column]));
            assert_in_range(darkest, 0, 40);
        }
    finish(&game);
}

// The first draw of a view is kept as a picture, or drawn straight if another is being kept.
TEST(the_kept_sky_is_the_sky_as_drawn) {
    Game game = start(flat_map("night", 0, 40), 0);
    const SidecamView view = view_of((Vec2){20, FLOOR + 7}, 18);
    const PixelRect areas[] = {WHOLE_SCREEN, {30, 10, 200, 120}, {30, 50, 240, 120}};
    look(&game, (SidecamView){.width = 16, .height = 9, .distance = 20, .depth = 500, .roll = 90});
    for (size_t i = 0; i < COUNT_OF(areas); i++) {
        const SceneShot shot = {.view = &view, .viewport = areas[i]};
        const Picture drawn = shoot(&game, shot, QUALITY_LOW), kept = shoot(&game, shot, QUALITY_LOW);
        assert_in_range(picture_differences(&drawn, &kept, WHOLE_SCREEN), 0, 20);
    }
    finish(&game);
}

TEST(the_sky_turns_with_the_land) {
    Game game = start(flat_map("day", 0, 40), 0);
    SidecamView view = view_of((Vec2){20, FLOOR + 100}, 18);
    view.roll = 90;
    const Picture picture = look(&game, view);
    const SidecamVec2 up = sidecam_world_to_screen(&view, (SidecamVec2){20, FLOOR + 115});
    const Color zenith = theme_of(game.map).zenith;
    assert_in_range(color_distance(color_at(&picture, &view, up.x * view.width / 2, 0), zenith), 0, 12);
    finish(&game);
}

TEST(the_stones_go_on_below_the_map) {
    Game game = start(flat_map("day", 0, 40), 0);
    const Picture picture = look(&game, view_of((Vec2){20, -30}, 12));
    assert_in_range(brightness(picture.pixels[0][0]), 10, 128);
    assert_true(picture_count(&picture, picture.pixels[0][0], 0) < WIDTH * HEIGHT / 4);
    finish(&game);
}

TEST(a_house_front_turns_the_rock_inside_it_into_a_house) {
    Game game =
        start(load("<map orientation='orthogonal' width='40' height='40' tilewidth='1' tileheight='1'>"
                   "<objectgroup name='solid'><object id='1' x='0' y='20' width='40' height='20'/>"
                   "<object id='2' x='13' y='16' width='6' height='4'/>"
                   "<object id='3' type='house_front' x='12' y='14' width='8' height='6'/>"
                   "<object id='4' type='spawn' x='35' y='20'><point/></object></objectgroup></map>"),
              0);
    const SidecamView view = view_of((Vec2){16, FLOOR + 1}, 10);
    const Picture picture = look(&game, view);
    for (int side = -1; side <= 1; side += 2) {
        const Color wall = color_at(&picture, &view, side, 0), air = color_at(&picture, &view, 3.6 * side, 4);
        assert_true(wall.r > 2 * wall.g && air.r < air.b);
        assert_in_range(color_distance(color_at(&picture, &view, 2.05 * side, 0.2), LAMPLIGHT), 0, 10);
    }
    finish(&game);
}

TEST(a_charge_shows_the_way_of_the_throw) {
    Game game = start(flat_map("day", 0, 80), 2);
    const Vec2 at = game.world->fighters[0].pose.position;
    const SidecamView above = view_of((Vec2){at.x, at.y + 4}, 4);
    const Picture before = look(&game, above);
    play(&game, (Command){.charge = true, .aiming = true, .aim = {at.x, at.y + 10}}, 0.4);
    const Picture during = look(&game, above);
    assert_true(picture_count(&during, team_color(0), 10) > picture_count(&before, team_color(0), 10) + 100);
    finish(&game);
}

TEST(terrain_left_behind_is_forgotten) {
    Map *map = flat_map("day", 0, 3000);
    const Theme theme = theme_of(map);
    Canvas canvas = {.theme = &theme};
    Chunks chunks = {0};
    Sightings sightings = {0};
    size_t early = 0;
    for (int x = 0; x <= 1500; x++) {
        sightings.count = 0;
        terrain_sight(map, &chunks, &canvas, box_around((Vec2){x, FLOOR}, (Vec2){16, 9}), NULL, &sightings);
        chunks_forget_idle(&chunks);
        early = x == 300 ? chunks.count : early;
    }
    assert_true(sightings.count > 0);
    assert_int_equal(chunks.count, early);
    ARRAY_FREE(sightings);
    chunks_free(&chunks);
    canvas_free(&canvas);
    map_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cylinder_stands_on_snow_on_rock_however_far_out),
        cmocka_unit_test(a_stand_in_takes_the_players_place_and_shadow),
        cmocka_unit_test(themes_are_named_in_any_case_and_default_to_day),
        cmocka_unit_test(any_view_fills_its_viewport_and_no_more),
        cmocka_unit_test(nothing_is_pure_white_at_night),
        cmocka_unit_test(skipping_what_is_covered_changes_nothing),
        cmocka_unit_test(a_split_screen_shows_half_of_each_view),
        cmocka_unit_test(fighters_wear_their_teams_colours_even_by_night),
        cmocka_unit_test(a_fighter_has_a_dark_line_on_both_sides),
        cmocka_unit_test(the_kept_sky_is_the_sky_as_drawn),
        cmocka_unit_test(the_sky_turns_with_the_land),
        cmocka_unit_test(the_stones_go_on_below_the_map),
        cmocka_unit_test(a_house_front_turns_the_rock_inside_it_into_a_house),
        cmocka_unit_test(a_charge_shows_the_way_of_the_throw),
        cmocka_unit_test(terrain_left_behind_is_forgotten),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}
