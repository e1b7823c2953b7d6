// What holds for any settings, any target and any frame times. Each trial comes from its seed.
#include "course.h"

#include "core/random.h"

enum { TRIALS = 400, FRAMES = 500 };

typedef struct {
    Random random;
    Rig rig;
    SidecamVec2 velocity;
    double usual_frame;
} Trial;

static double spread(Trial *trial, double low, double high) {
    return exp(random_between(&trial->random, log(low), log(high)));
}

static double sometimes(Trial *trial, double chance, double low, double high) {
    const double value = random_between(&trial->random, low, high);
    return random_chance(&trial->random, chance) ? value : 0;
}

static double zone_side(Trial *trial) {
    return random_chance(&trial->random, 0.25) ? 0 : spread(trial, 0.1, 40);
}

static Trial new_trial(uint64_t seed) {
    Trial trial = {.random = {seed}, .rig = rig_new("")};
    SidecamSettings settings = sidecam_default_settings();
    settings.view.height = spread(&trial, 6, 60);
    settings.view.aspect = spread(&trial, 0.4, 4);
    settings.follow.law = (SidecamLaw)sometimes(&trial, 0.4, 0, 5);
    settings.glide.time = spread(&trial, 0.02, 5);
    settings.glide.y_ratio = exp(sometimes(&trial, 0.5, -1.5, 1.5));
    settings.arrive.time = spread(&trial, 0.05, 3);
    settings.lerp.factor = spread(&trial, 0.01, 1);
    settings.damp.factor = spread(&trial, 0.01, 3);
    settings.dead_zone.left = zone_side(&trial);
    settings.dead_zone.right = zone_side(&trial);
    settings.dead_zone.up = zone_side(&trial);
    settings.dead_zone.down = zone_side(&trial);
    settings.target.point = (SidecamPoint)sometimes(&trial, 0.5, 0, 3);
    settings.offset.mode = (SidecamOffsetMode)sometimes(&trial, 0.3, 0, 3);
    settings.offset.x = sometimes(&trial, 0.4, -10, 10);
    settings.offset.y = sometimes(&trial, 0.4, -10, 10);
    assert_null(sidecam_configure(&trial.rig.camera, &settings));
    trial.rig.input.target.size = (SidecamVec2){sometimes(&trial, 0.7, 0, 2), sometimes(&trial, 0.7, 0, 4)};
    trial.rig.input.target.has_velocity = random_chance(&trial.random, 0.3);
    trial.usual_frame = random_chance(&trial.random, 0.3) ? FRAME : spread(&trial, 0.002, 0.05);
    return trial;
}

// Runs, stands, launches and teleports, in steady frames with pauses and hitches among them.
static SidecamInput next_input(Trial *trial) {
    SidecamInput *input = &trial->rig.input;
    const double roll = random_between(&trial->random, 0, 1);
    input->dt = roll < 0.02    ? 0
                : roll < 0.1   ? spread(trial, 1e-6, 1)
                : roll < 0.103 ? 20
                               : trial->usual_frame;
    if (random_chance(&trial->random, 0.05)) {
        const double speed = spread(trial, 1, 300);
        trial->velocity =
            (SidecamVec2){sometimes(trial, 0.7, -speed, speed), sometimes(trial, 0.7, -speed, speed)};
        input->cursor = (SidecamVec2){sometimes(trial, 0.9, -1, 1), sometimes(trial, 0.9, -1, 1)};
        input->target.angle = sometimes(trial, 1, -180, 180);
    }
    // A longer step would be a teleport, which the view travels after.
    const double hop = 0.08 * trial->rig.camera.settings.view.height;
    const SidecamVec2 step = times(trial->velocity, input->dt);
    if (hypot(step.x, step.y) > hop)
        trial->velocity = times(trial->velocity, hop / hypot(step.x, step.y));
    if (input->dt > 0) {
        input->target.position.x += trial->velocity.x * input->dt + sometimes(trial, 0.01, -hop, hop);
        input->target.position.y += trial->velocity.y * input->dt + sometimes(trial, 0.01, -hop, hop);
    }
    input->target.velocity = trial->velocity;
    return *input;
}

static void require(bool holds, uint64_t seed, int frame, const char *what) {
    if (!holds)
        fail_msg("seed %d, frame %d: %s", (int)seed, frame, what);
}

TEST(the_view_is_finite_holds_the_body_and_comes_to_rest) {
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        Trial trial = new_trial(seed);
        for (int frame = 0; frame < FRAMES; frame++) {
            const SidecamView view = rig_step(&trial.rig, next_input(&trial).dt);
            require(isfinite(view.centre.x) && isfinite(view.centre.y), seed, frame, "not finite");
            require(out_of_view(&trial.rig) < 1e-8, seed, frame, "out of view");
        }
        trial.rig.input.target.velocity = (SidecamVec2){0, 0};
        run_course(&trial.rig, (Course){standing, {1, 1}, 240, 0.5});
        const Summary rest = run_course(&trial.rig, (Course){standing, {1, 1}, 1, trial.usual_frame});
        require(rest.last_move == 0, seed, FRAMES, "still moving");
    }
}

static bool identical(SidecamView a, SidecamView b) {
    return a.centre.x == b.centre.x && a.centre.y == b.centre.y && a.height == b.height && a.moved == b.moved;
}

TEST(a_copy_continues_identically) {
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        Trial trial = new_trial(seed);
        Sidecam copy = trial.rig.camera;
        for (int frame = 0; frame < FRAMES; frame++) {
            if (frame % 97 == 0)
                copy = trial.rig.camera;
            const SidecamInput input = next_input(&trial);
            require(identical(sidecam_update(&copy, input), rig_step(&trial.rig, input.dt)), seed, frame,
                    "the copy differs");
        }
    }
}

// Powers of four scale without rounding, even under a square root.
TEST(scaling_the_world_scales_the_path) {
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        const double scale = ldexp(1, 2 * (int)(seed % 9) - 6);
        Trial trial = new_trial(seed);
        Sidecam scaled = sidecam_new();
        SidecamSettings settings = trial.rig.camera.settings;
        sidecam_scale_settings(&settings, scale);
        assert_null(sidecam_configure(&scaled, &settings));
        for (int frame = 0; frame < FRAMES; frame++) {
            SidecamInput input = next_input(&trial);
            const SidecamView view = rig_step(&trial.rig, input.dt);
            input.target.position = times(input.target.position, scale);
            input.target.velocity = times(input.target.velocity, scale);
            input.target.size = times(input.target.size, scale);
            const SidecamVec2 centre = times(sidecam_update(&scaled, input).centre, 1 / scale);
            require(distance_between(centre, view.centre) < 1e-12, seed, frame, "the paths differ");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_is_finite_holds_the_body_and_comes_to_rest),
        cmocka_unit_test(a_copy_continues_identically),
        cmocka_unit_test(scaling_the_world_scales_the_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
