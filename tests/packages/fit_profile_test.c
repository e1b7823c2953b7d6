// A profile from the lab, in a game that has other units.
#include "test.h"

#include "../../bindings/c/fit_profile.h"

#include <string.h>

static SidecamSettings pixel_game(void) {
    SidecamSettings settings = sidecam_default_settings();
    settings.view.height = 180;
    settings.view.y_down = true;
    settings.view.aspect = 1.5;
    settings.bounds.top = 0;
    settings.bounds.bottom = 400;
    settings.pixels.per_unit = 1;
    settings.glide.time = 2;
    return settings;
}

static SidecamSettings fitted(const char *text) {
    SidecamSettings settings = pixel_game();
    SidecamProfileError error;
    assert_true(sidecam_profile_fit(&settings, text, strlen(text), &error));
    assert_null(sidecam_check_settings(&settings));
    return settings;
}

TEST(lengths_keep_their_part_of_the_view) {
    const SidecamSettings settings = fitted("view.height = 20\ndead_zone.left = 2");
    assert_near(settings.view.height, 180, 0);
    assert_true(settings.view.y_down);
    assert_near(settings.dead_zone.left, 18, 1e-12);
    assert_near(settings.glide.time, sidecam_default_settings().glide.time, 0);
}

TEST(the_games_shape_and_bounds_stay_unless_the_profile_has_its_own) {
    SidecamSettings settings = fitted("bounds.left = unbounded\nbounds.top = unbounded");
    assert_near(settings.view.aspect, 1.5, 0);
    assert_near(settings.bounds.top, 0, 0);
    assert_near(settings.bounds.bottom, 400, 0);
    settings = fitted("bounds.left = 3");
    assert_near(settings.bounds.left, 30, 1e-12);
}

static double grid_in_a_game(double height, double per_unit) {
    SidecamSettings settings = sidecam_default_settings();
    settings.view.height = height;
    settings.pixels.per_unit = per_unit;
    SidecamProfileError error;
    const char *text = "units.height = 180\npixels.per_unit = 1";
    assert_true(sidecam_profile_fit(&settings, text, strlen(text), &error));
    return settings.pixels.per_unit;
}

TEST(the_pixel_grid_is_the_games_or_else_whole_pixels) {
    assert_near(fitted("").pixels.per_unit, 1, 0);
    assert_near(grid_in_a_game(15, 16), 16, 0);
    assert_near(grid_in_a_game(240, 0), 1, 0);
    assert_near(grid_in_a_game(18, 0), 10, 0);
}

TEST(a_bad_profile_changes_nothing) {
    SidecamSettings settings = pixel_game();
    SidecamProfileError error;
    const char *text = "glide.time = 1\nglide.time = soon";
    assert_false(sidecam_profile_fit(&settings, text, strlen(text), &error));
    assert_int_equal(error.line, 2);
    text = "view.height = 0.001\ndead_zone.left = 1e9";
    assert_false(sidecam_profile_fit(&settings, text, strlen(text), &error));
    assert_contains(error.cause, "in the game's units, dead_zone.left");
    assert_near(settings.glide.time, 2, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_keep_their_part_of_the_view),
        cmocka_unit_test(the_games_shape_and_bounds_stay_unless_the_profile_has_its_own),
        cmocka_unit_test(the_pixel_grid_is_the_games_or_else_whole_pixels),
        cmocka_unit_test(a_bad_profile_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
