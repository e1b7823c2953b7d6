// Bots play each mode while the camera is told that they are people.
#include "test.h"

#include "assets/assets.h"
#include "bots/bot.h"
#include "sim/modes/avalanche.h"
#include "view/camera/director.h"

#define FRAME (2 * TICK)

typedef struct {
    double longest_unseen; // seconds, of any fighter who is in play
    int partings;
    double widest, narrowest; // of the first view
    double least_ahead;       // of what it shows to the right of a fighter
} Film;

static bool is_shown(const Director *director, const World *world, int fighter) {
    const Vec2 position = world->fighters[fighter].pose.position;
    const SidecamSplit *split = &director->split;
    const SidecamView *view = director_view(director, fighter);
    const SidecamVec2 place = sidecam_world_to_screen(view, (SidecamVec2){position.x, position.y});
    const double side =
        (place.x - split->point.x) * split->normal.x + (place.y - split->point.y) * split->normal.y;
    return fabs(place.x) < 1 && fabs(place.y) < 1 &&
           (split->apart == 0 || (side < 0) == (view == &split->views[0]));
}

static void watch(Film *film, double unseen[MAX_FIGHTERS], const Director *director, const World *world) {
    const SidecamView *view = &director->split.views[0];
    film->widest = fmax(film->widest, view->width);
    film->narrowest = fmin(film->narrowest, view->width);
    for (int i = 0; i < world->fighter_count; i++) {
        const Fighter *fighter = &world->fighters[i];
        unseen[i] = fighter->out || is_shown(director, world, i) ? 0 : unseen[i] + FRAME;
        film->longest_unseen = fmax(film->longest_unseen, unseen[i]);
        if (!fighter->out)
            film->least_ahead =
                fmin(film->least_ahead, view->centre.x + view->width / 2 - fighter->pose.position.x);
    }
}

static Film film_round(const char *arena, int fighters) {
    Error error;
    Map *map = assets_load_map(arena, &error);
    MatchSetup setup = match_default_setup(fighters);
    setup.mode = mode_of_arena(arena);
    DirectorFrame frame = {.dt = FRAME,
                           .blend = 1,
                           .aspect = 16.0 / 9,
                           .settings = director_match_settings(),
                           .level = level_camera_new(map, &error),
                           .viewer_count = fighters};
    for (int i = 0; i < fighters; i++) {
        setup.fighters[i].control = i % 2 ? CONTROL_NORMAL_BOT : CONTROL_HARD_BOT;
        frame.viewers[i].fighter = i;
    }
    World *world = world_new_match(map, &setup);
    Bots *bots = bots_new(world);
    Director director;
    director_start(&director);
    Film film = {.narrowest = INFINITY, .least_ahead = INFINITY};
    double unseen[MAX_FIGHTERS] = {0};
    while (!match_round_is_over(&world->match) && world->time < 70) {
        for (int tick = 0; tick < 2; tick++) {
            Command commands[MAX_FIGHTERS];
            for (int i = 0; i < fighters; i++)
                commands[i] = bots_command(bots, i);
            world_tick(world, commands);
            director_notice(&director, world);
        }
        const bool merged = director.split.apart == 0;
        director_update(&director, world, &frame);
        film.partings += merged && director.split.apart > 0;
        watch(&film, unseen, &director, world);
    }
    bots_free(bots);
    world_free(world);
    level_camera_free(frame.level);
    map_free(map);
    return film;
}

TEST(a_race_shows_every_racer_and_the_ground_ahead_in_one_view) {
    for (int course = 0; course < mode_arena_count(&avalanche_mode); course++) {
        const Film film = film_round(avalanche_mode.arenas[course], 4);
        assert_near(film.longest_unseen, 0, 0);
        assert_int_equal(film.partings, 0);
        assert_between(film.least_ahead, 0.4 * FASTEST_SLIDE, INFINITY);
    }
}

TEST(the_view_of_a_lone_racer_pulls_back_with_speed) {
    const Film film = film_round("pines", 1);
    assert_between(film.widest / film.narrowest, 1.3, 2);
}

TEST(in_flag_the_screen_parts_and_merges_and_loses_nobody_for_long) {
    for (int people = 2; people <= MAX_FIGHTERS; people++) {
        const Film film = film_round("crags", people);
        assert_between(film.partings, 2, INFINITY);
        assert_between(film.longest_unseen, 0, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_race_shows_every_racer_and_the_ground_ahead_in_one_view),
        cmocka_unit_test(the_view_of_a_lone_racer_pulls_back_with_speed),
        cmocka_unit_test(in_flag_the_screen_parts_and_merges_and_loses_nobody_for_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
