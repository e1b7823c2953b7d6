// How smooth glide is beside its peers, and with foresight, on play that its fit does not use.
#include "../camera/rig.h"

#include "core/random.h"
#include "support/motion.h"
#include "support/peers.h"

enum { TRACES = 8, AHEAD = 30 };

static TraceSet generate(Motion motion, Trace traces[TRACES]) {
    for (uint64_t i = 0; i < TRACES; i++)
        traces[i] = motion_generate(motion, 500 + i, 60);
    return (TraceSet){.traces = traces, .count = TRACES};
}

// Twice as smooth is a difference that a player sees.
TEST(glide_is_twice_as_smooth_as_any_peer_and_foresight_four_times_smoother_again) {
    const SidecamSettings settings = sidecam_default_settings();
    for (Motion motion = 0; motion < MOTION_COUNT; motion++) {
        Trace traces[TRACES];
        TraceSet set = generate(motion, traces);
        const Figures live = replay_figures(&settings, &set);
        for (Peer peer = 0; peer < PEER_COUNT; peer++)
            assert_between(peer_at_lag(peer, true, &set, live.lag).jerk / live.jerk,
                           motion == MOTION_RUNNER ? 2.5 : 2, INFINITY);
        set.foresight = 0.5;
        const Figures planned = replay_figures(&settings, &set);
        assert_between(planned.jerk / live.jerk, 0, 0.25);
        assert_between(planned.lag / live.lag, 0, 1);
        assert_true(live.lost == 0 && planned.lost == 0);
        for (int i = 0; i < TRACES; i++)
            ARRAY_FREE(traces[i]);
    }
}

typedef double Path(double t);

// Frames up to `end`, with `count` coming positions.
static void follow(Rig *rig, Path *path, int *frame, double end, size_t count) {
    for (; *frame * FRAME < end; ++*frame) {
        SidecamVec2 coming[AHEAD];
        for (int i = 0; i < AHEAD; i++)
            coming[i] = (SidecamVec2){path((*frame + i + 1) * FRAME), 0};
        rig->input.target.position.x = path(*frame * FRAME);
        rig->input.foresight = (SidecamForesight){coming, count, FRAME};
        rig_step(rig, FRAME);
        rig->input.foresight = (SidecamForesight){0};
    }
}

static double launch(double t) {
    return 60 * fmin(1, fmax(0, t - 1));
}

static double dash_and_return(double t) {
    return 7 * fmax(0, 1 - fabs(t - 1.2) / 0.2);
}

static double roaming(double t) {
    return 8 * t + 9 * sin(2 * t);
}

TEST(with_foresight_the_view_sets_off_before_a_launch_and_comes_to_rest) {
    Rig rig = rig_new("");
    int frame = 0;
    follow(&rig, launch, &frame, 0.5, AHEAD);
    assert_near(CENTRE(rig).x, 0, 0);
    follow(&rig, launch, &frame, 1, AHEAD);
    assert_between(CENTRE(rig).x, 0.3, 12);
    follow(&rig, launch, &frame, 6, AHEAD);
    assert_false(rig.camera.view.moved);
    assert_near(CENTRE(rig).x, 60, 3.5);
}

TEST(with_foresight_a_dash_that_comes_back_is_all_but_ignored) {
    Rig live = rig_new(""), planned = rig_new("");
    int frames[2] = {0, 0};
    follow(&live, dash_and_return, &frames[0], 4, 0);
    follow(&planned, dash_and_return, &frames[1], 4, AHEAD);
    assert_between(planned.longest_step, 0, live.longest_step / 3);
}

TEST(foresight_may_come_and_go_on_any_frame_and_keeps_to_the_limits) {
    Random random = {3};
    Rig rig = rig_new("bounds.right=150");
    for (int frame = 0; frame < 1500;) {
        const size_t count = random_chance(&random, 0.3) ? 0 : (size_t)random_below(&random, AHEAD + 1);
        follow(&rig, roaming, &frame, (frame + 1 + random_below(&random, 40)) * FRAME, count);
        assert_between(CENTRE(rig).x, -10, 134);
    }
    // The target's own acceleration is 36 units/s².
    assert_between(rig.sharpest_turn / FRAME / FRAME, 0, 120);
    assert_near(CENTRE(rig).x, 134, 1e-9);

    const SidecamVec2 bad[] = {{0, 0}, {NAN, 0}};
    rig.input.target.position = bad[0];
    rig.input.foresight = (SidecamForesight){bad, 2, FRAME};
    assert_contains(sidecam_update(&rig.camera, rig.input).refused, "foresight");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glide_is_twice_as_smooth_as_any_peer_and_foresight_four_times_smoother_again),
        cmocka_unit_test(with_foresight_the_view_sets_off_before_a_launch_and_comes_to_rest),
        cmocka_unit_test(with_foresight_a_dash_that_comes_back_is_all_but_ignored),
        cmocka_unit_test(foresight_may_come_and_go_on_any_frame_and_keeps_to_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
