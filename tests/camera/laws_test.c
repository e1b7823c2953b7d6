// The classic laws against their formulas, and what holds for every law.
#include "rig.h"

#include "core/memory.h"
#include "core/random.h"

static const char *const LAWS[] = {"follow.law=glide", "follow.law=arrive", "follow.law=lerp",
                                   "follow.law=damp", "follow.law=lock"};
enum { LAW_COUNT = COUNT_OF(LAWS), SMOOTH_LAWS = LAW_COUNT - 1 };

// A step, a run, a stop and a wave.
static double motion(int frame) {
    return frame < 120   ? 10
           : frame < 240 ? 10 - (frame - 120) / 6.0
           : frame < 420 ? -10
                         : -10 + 6 * sin((frame - 420) * 0.05);
}

static double after_step(Rig *rig, int frame) {
    rig->input.target.position.x = motion(frame);
    return rig_step(rig, FRAME).centre.x;
}

TEST(arrive_is_its_formula) {
    Rig rig = rig_new("follow.law=arrive");
    rig_step(&rig, 0);
    double centre = 0, velocity = 0;
    for (int frame = 0; frame < 700; frame++) {
        const double gap = motion(frame) - centre;
        velocity = fabs(gap) <= 3.5 && fabs(velocity) < 0.8
                       ? 0
                       : velocity + 2 * (gap - velocity * 0.5) / 0.25 * FRAME;
        centre += velocity * FRAME;
        assert_near(after_step(&rig, frame), centre, 1e-9);
    }
}

TEST(lock_lerp_and_damp_are_their_formulas) {
    for (int zoned = 0; zoned < 2; zoned++) {
        Rig rigs[] = {rig_new("follow.law=lock"), rig_new("follow.law=lerp lerp.factor=0.1"),
                      rig_new("follow.law=damp")};
        double centres[3] = {0};
        for (int law = 0; law < 3; law++) {
            rig_set(&rigs[law], zoned ? "dead_zone.left=1" : NO_ZONE);
            rig_step(&rigs[law], 0);
            for (int frame = 0; frame < 700; frame++) {
                const double c = centres[law];
                const double p =
                    zoned ? fmin(fmax(c, motion(frame) - 3.5), motion(frame) + 1) : motion(frame);
                const double damped = fabs(c - p) < 0.02 ? c : (c * 0.5 + p * FRAME) / (0.5 + FRAME);
                centres[law] = law == 0 ? p : law == 1 ? p * 0.1 + c * 0.9 : damped;
                assert_near(after_step(&rigs[law], frame), centres[law], 1e-9);
            }
        }
    }
}

TEST(the_ends_of_the_factors_are_a_lock_and_a_standstill) {
    const char *const settings[] = {"follow.law=lerp lerp.factor=1", "follow.law=damp damp.factor=0",
                                    "follow.law=lerp lerp.factor=0"};
    for (int i = 0; i < 3; i++) {
        Rig rig = rig_new(NO_ZONE);
        rig_set(&rig, settings[i]);
        rig_step(&rig, 0);
        rig.input.target.position.x = 3;
        assert_near(rig_step(&rig, 1.0 / 144).centre.x, i < 2 ? 3 : 0, 0);
    }
}

static double run_at(const char *law, int rate, double seconds) {
    Rig rig = rig_new(law);
    rig_step(&rig, 0);
    for (int frame = 1; frame <= (int)lround(seconds * rate); frame++) {
        rig.input.target.position.x = 10 * fmin(2, (double)frame / rate);
        rig_step(&rig, 1.0 / rate);
    }
    return CENTRE(rig).x;
}

TEST(other_frame_rates_keep_to_the_path) {
    const int rates[] = {10, 20, 30, 90, 140, 240, 1000};
    for (int law = 0; law < LAW_COUNT; law++)
        for (size_t rate = 0; rate < COUNT_OF(rates); rate++)
            for (int tenths = 1; tenths < 40; tenths += 2)
                assert_near(run_at(LAWS[law], rates[rate], tenths / 10.0),
                            run_at(LAWS[law], 60, tenths / 10.0), 0.15);
}

TEST(no_frame_is_too_long) {
    const double frames[] = {0.5, 10, 1e4, 1e300};
    for (int law = 0; law < LAW_COUNT; law++) {
        for (size_t i = 0; i < COUNT_OF(frames); i++) {
            Rig rig = rig_new("arrive.time=0.05 follow.keep_in_view=0");
            rig_set(&rig, LAWS[law]);
            rig_step(&rig, 0);
            rig.input.target.position.x = 10;
            for (int frame = 0; frame < 20; frame++)
                assert_between(rig_step(&rig, frames[i]).centre.x, 0, 10.5);
            assert_between(CENTRE(rig).x, 6.4, 10.5);
        }
    }
}

TEST(the_dead_zone_has_four_sides) {
    const SidecamVec2 edges[] = {{-3.5, 0}, {0, 6}, {3.5, 0}, {0, -2}};
    for (int law = 0; law < LAW_COUNT; law++) {
        for (int side = 0; side < 4; side++) {
            Rig rig = rig_new(LAWS[law]);
            rig_step(&rig, 0);
            rig_run(&rig, 1, edges[side].x * 0.999, edges[side].y * 0.999);
            assert_false(rig_run(&rig, 1, 0, 0).moved);
            assert_near(rig.longest_step, 0, 0);
            rig_run(&rig, 1, edges[side].x / 2, edges[side].y / 2);
            assert_between(CENTRE(rig).x * edges[side].x + CENTRE(rig).y * edges[side].y, 0.1, 100);
        }
    }
}

TEST(every_law_keeps_the_body_in_view) {
    for (int law = 0; law < LAW_COUNT; law++) {
        Rig rig = rig_new("lerp.factor=0.01");
        rig_set(&rig, LAWS[law]);
        rig.input.target.size = (SidecamVec2){1, 2};
        rig_step(&rig, 0);
        for (int frame = 0; frame < 120; frame++) {
            rig_run(&rig, FRAME, 80, -50);
            assert_between(rig.input.target.position.x - CENTRE(rig).x, -15.5001, 15.5001);
            assert_between(rig.input.target.position.y - CENTRE(rig).y, -8.0001, 8.0001);
        }
    }
    Rig rig = rig_new("follow.law=damp follow.keep_in_view=0");
    rig_step(&rig, 0);
    rig_run(&rig, 2, 80, 0);
    assert_between(160 - CENTRE(rig).x, 30, 50);
}

TEST(no_change_makes_the_view_jump) {
    const char *const changes[] = {
        "follow.law=glide",    "follow.law=arrive",    "follow.law=lerp",     "follow.law=damp",
        "target.point=player", "target.point=lead",    "target.point=cursor", "offset.x=8",
        "offset.x=-8",         "offset.mode=rotation", "offset.mode=motion",  "offset.mode=fixed",
        "dead_zone.right=0",   "dead_zone.right=5",    "lerp.factor=0.9",     "lerp.factor=0.05"};
    Random random = {1};
    Rig rig = rig_new("");
    rig.input.cursor = (SidecamVec2){-0.6, 0.4};
    rig.input.target.angle = 140;
    rig_run(&rig, 1, 10, 0);
    for (int i = 0; i < 400; i++) {
        rig.longest_step = 0;
        rig_set(&rig, changes[random_below(&random, COUNT_OF(changes))]);
        const SidecamVec2 before = rig.last_step;
        rig_run(&rig, FRAME, 10, 0);
        assert_between(distance_between(rig.last_step, before), 0, 0.25);
        rig_run(&rig, random_between(&random, 0.3, 2), 10, 0);
        assert_between(rig.longest_step, 0, 1.2);
    }
}

TEST(the_view_travels_to_another_target) {
    for (int law = 0; law < SMOOTH_LAWS; law++) {
        Rig rig = rig_new(LAWS[law]);
        rig_watch(&rig);
        rig.input.target = (SidecamTarget){.position = {40, 20}, .id = 1};
        rig_run(&rig, 6, 0, 0);
        assert_between(rig.sharpest_turn, 0, 0.3);
        assert_near(CENTRE(rig).x, 40, 3.6);
    }
}

TEST(a_lazy_law_still_catches_a_new_target_that_runs_away) {
    Rig rig = rig_new("follow.law=damp damp.factor=3");
    rig_watch(&rig);
    rig.input.target = (SidecamTarget){.position = {40, 0}, .id = 1};
    rig_run(&rig, 5, 20, 0);
    assert_near(rig.input.target.position.x - CENTRE(rig).x, 16 * 0.98, 1e-3);
    assert_between(rig.longest_step, 0, 2);
}

TEST(it_rests_without_a_target_and_takes_over_from_anywhere) {
    for (int law = 0; law < SMOOTH_LAWS; law++) {
        Rig rig = rig_new(LAWS[law]);
        rig_run(&rig, 3, 10, 0);
        rig.sharpest_turn = 0;
        rig.input.follow = SIDECAM_FOLLOW_NOTHING;
        assert_true(rig_run(&rig, 0.1, 0, 0).moved);
        assert_false(rig_run(&rig, 1.5, 0, 0).moved);
        assert_between(rig.sharpest_turn, 0, 0.03);

        assert_null(sidecam_place(&rig.camera, (SidecamVec2){-10, 7}));
        rig_watch(&rig);
        assert_near(CENTRE(rig).x, -10, 0);
        rig.input.follow = SIDECAM_FOLLOW_TARGET;
        rig_run(&rig, 6, 0, 0);
        assert_between(rig.sharpest_turn, 0, 0.3);
        assert_near(CENTRE(rig).x, 30, 3.6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrive_is_its_formula),
        cmocka_unit_test(lock_lerp_and_damp_are_their_formulas),
        cmocka_unit_test(the_ends_of_the_factors_are_a_lock_and_a_standstill),
        cmocka_unit_test(other_frame_rates_keep_to_the_path),
        cmocka_unit_test(no_frame_is_too_long),
        cmocka_unit_test(the_dead_zone_has_four_sides),
        cmocka_unit_test(every_law_keeps_the_body_in_view),
        cmocka_unit_test(no_change_makes_the_view_jump),
        cmocka_unit_test(the_view_travels_to_another_target),
        cmocka_unit_test(a_lazy_law_still_catches_a_new_target_that_runs_away),
        cmocka_unit_test(it_rests_without_a_target_and_takes_over_from_anywhere),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
