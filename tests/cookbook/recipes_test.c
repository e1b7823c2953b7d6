// Runs each block of docs/cookbook.md over a short run, beside a camera without it.
#include "test.h"

#include "core/memory.h"

#include <math.h>
#include <sidecam/profile.h>
#include <string.h>

// What the recipes call the game's own things.
#define RECIPE_NAMES Sidecam *camera __attribute__((unused)), SidecamInput *input __attribute__((unused))
static const SidecamVec2 boss = {25, 6}, mouse = {1200, 100}, window = {1280, 720}, right_stick = {0, 1};
static const bool middle_button = false;
static const double wheel_notches = 0;
static Sidecam still;
static const Sidecam *const second_camera = &still;
static bool just_happened, drew;

static void draw_world(SidecamView view) {
    assert_between(view.width, 1, 1000);
}

static void draw_world_beyond_line(SidecamView view, SidecamVec2 point, SidecamVec2 normal) {
    drew = view.width > 0 && fabs(point.x) <= 1 && normal.x != 0;
}

static void draw_layer(SidecamVec2 shift, SidecamBox visible) {
    drew = shift.x > 0 && visible.max.x > visible.min.x;
}

typedef struct {
    void (*code)(RECIPE_NAMES);
    const char *profile;
} Recipe;

#include "recipes.inc"

static void apply_profile(Sidecam *camera, const char *profile) {
    SidecamSettings settings = camera->settings;
    SidecamProfileError error;
    if (!sidecam_profile_parse(&settings, profile, strlen(profile), &error))
        fail_msg("%s: %s", profile, error.cause);
    assert_null(sidecam_configure(camera, &settings));
}

// Whether the recipe changed the view, or drew something.
static bool has_an_effect(const Recipe *recipe) {
    Sidecam camera = sidecam_new(), plain = sidecam_new();
    still = sidecam_new();
    if (recipe->profile)
        apply_profile(&camera, recipe->profile);
    drew = false;
    bool differs = false;
    for (int frame = 0; frame < 500; frame++) {
        const double height = frame < 200 ? 4 * fabs(sin(frame * 0.05)) : 2;
        SidecamInput input = {.dt = 1.0 / 60,
                              .target = {.position = {(fmin(frame, 240) - fmax(0, frame - 400)) / 6, height},
                                         .airborne = frame < 200}};
        just_happened = frame == 100;
        if (frame == 10) {
            sidecam_shake(&plain, 0.5);
            sidecam_shake(&camera, 0.5);
        }
        const SidecamView expected = sidecam_update(&plain, input);
        if (recipe->code)
            recipe->code(&camera, &input);
        const SidecamView view = sidecam_update(&camera, input);
        assert_null(view.refused);
        differs |= hypot(view.centre.x - expected.centre.x, view.centre.y - expected.centre.y) +
                       fabs(view.height - expected.height) >
                   0.05;
    }
    return differs || drew;
}

TEST(every_recipe_is_accepted_and_has_an_effect) {
    for (size_t i = 0; i < COUNT_OF(RECIPES); i++)
        if (!has_an_effect(&RECIPES[i]))
            fail_msg("block %zu of the cookbook does nothing", i + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_recipe_is_accepted_and_has_an_effect)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
