// Outlines and rails of random shapes, walked at random speeds.
#include "rig.h"

#include "core/random.h"

#include <stdlib.h>

enum { MOST_POINTS = 64, TRIALS = 60 };
typedef enum { GROUND, TUNNEL, RAIL, KINDS } Kind;

typedef struct {
    SidecamVec2 way[MOST_POINTS], points[2 * MOST_POINTS + 2];
    size_t way_count;
    SidecamLevel level;
} Course;

// Flats, slopes, steps and bridged pits from left to right. The way runs a few units above the floor.
static void build(Course *course, Kind kind, Random *random) {
    SidecamVec2 at = {0, 0};
    size_t count = 0;
    const double above = random_between(random, 3, 6), height = random_between(random, 22, 34);
    course->way_count = 0;
    for (int piece = 0; piece < 8; piece++) {
        course->points[count++] = at;
        course->way[course->way_count++] = (SidecamVec2){at.x + (piece == 0 ? 5 : 0), at.y + above};
        const int shape = piece % 7 == 0 ? 0 : random_below(random, kind == GROUND ? 4 : 2);
        const double length = shape == 0 ? random_between(random, 36, 50) : random_between(random, 10, 45);
        if (shape == 1) {
            at.y += length * random_between(random, -0.4, 0.4);
        } else if (shape == 2) {
            course->points[count++] = (SidecamVec2){at.x, at.y -= random_between(random, 1, 4)};
            course->way[course->way_count++] = (SidecamVec2){at.x + 3, at.y + above};
        } else if (shape == 3) {
            course->points[count++] = (SidecamVec2){at.x, at.y - 40};
            course->points[count++] = (SidecamVec2){at.x + length, at.y - 40};
        }
        at.x += length;
    }
    course->points[count++] = at;
    course->way[course->way_count++] = (SidecamVec2){at.x - 5, at.y + above};
    const size_t floor = count;
    for (size_t i = floor; kind == TUNNEL && i-- > 0;)
        course->points[count++] = (SidecamVec2){course->points[i].x, course->points[i].y + height};
    if (kind == GROUND) {
        course->points[count++] = (SidecamVec2){at.x, 150};
        course->points[count++] = (SidecamVec2){0, 150};
    }
    course->level = (SidecamLevel){0};
    *(kind == RAIL ? &course->level.rail : &course->level.outline) = (SidecamPath){course->points, count};
}

static const char *fault_on(uint64_t seed, double *figure) {
    const double dt = 1.0 / 240;
    Random random = {seed};
    Course course;
    build(&course, (Kind)(seed % KINDS), &random);
    const double speed = random_between(&random, 7, 14);
    const bool back = seed / KINDS % 2;
    Rig rig = rig_new("");
    rig.input = (SidecamInput){
        .target = {.position = course.way[back ? course.way_count - 1 : 0], .size = {0.9, 1.8}},
        .level = &course.level};
    rig_step(&rig, dt);
    rig_step(&rig, dt);
    rig.longest_step = rig.sharpest_turn = 0;
    for (size_t leg = 1; leg < course.way_count; leg++) {
        const SidecamVec2 from = rig.input.target.position,
                          to = course.way[back ? course.way_count - 1 - leg : leg];
        const int frames = (int)ceil(distance_between(from, to) / speed / dt);
        for (int frame = 1; frame <= frames; frame++) {
            const double part = (double)frame / frames;
            rig.input.target.position =
                (SidecamVec2){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
            const SidecamView view = rig_step(&rig, dt);
            const SidecamVec2 place = sidecam_world_to_screen(&view, rig.input.target.position);
            *figure = rig.input.target.position.x;
            if (fmax(fabs(place.x), fabs(place.y)) > 1.001)
                return "the target is lost at x =";
            if (rig.sharpest_turn > 150 * dt * dt)
                return "the view jolts at x =";
            if (rig.longest_step > 2.5 * speed * dt)
                return "the view whips at x =";
            if (seed % KINDS == RAIL && distance_to_path(course.level.rail, view.centre) > 1.5)
                return "the view leaves the rail at x =";
        }
    }
    const SidecamView view = rig_run(&rig, 5, 0, 0);
    const bool astray = seed % KINDS == RAIL ? distance_to_path(course.level.rail, view.centre) > 1e-6
                                             : shows_outside_path(&view, course.level.outline);
    return astray ? "the view rests astray at x =" : view.moved ? "the view never rests at x =" : NULL;
}

TEST(no_outline_or_rail_loses_the_target_whips_or_jolts) {
    const char *asked = getenv("SIDECAM_TRIALS");
    int faults = 0;
    for (uint64_t seed = 0; seed < (asked ? strtoull(asked, NULL, 10) : TRIALS); seed++) {
        double figure = 0;
        const char *fault = fault_on(seed, &figure);
        if (fault)
            print_error("seed %d: %s %g\n", (int)seed, fault, figure);
        faults += fault != NULL;
    }
    assert_int_equal(faults, 0);
}

TEST(a_straight_rail_at_any_angle_is_kept_exactly_at_any_speed) {
    for (int degrees = 0; degrees < 180; degrees += 15) {
        const SidecamVec2 way = {cos(degrees * 0.0174533), sin(degrees * 0.0174533)};
        const SidecamVec2 ends[] = {{-50 * way.x, -50 * way.y}, {190 * way.x, 190 * way.y}};
        const SidecamLevel level = {.rail = {ends, 2}};
        Rig rig = rig_new("");
        rig.input.level = &level;
        rig_watch(&rig);
        for (int frame = 0; frame < 400; frame++) {
            const double speed = frame < 225 ? 40 : 0;
            const SidecamView view = rig_run(&rig, FRAME, speed * way.x, speed * way.y);
            const SidecamVec2 place = sidecam_world_to_screen(&view, rig.input.target.position);
            assert_near(distance_to_path(level.rail, view.centre), 0, 0.01);
            assert_between(fmax(fabs(place.x), fabs(place.y)), 0, 1);
        }
    }
}

TEST(a_rail_from_which_the_target_cannot_be_seen_holds_the_view) {
    const SidecamVec2 ends[] = {{-50, 0}, {150, 0}};
    const SidecamLevel level = {.rail = {ends, 2}};
    Rig rig = rig_new("");
    rig.input.level = &level;
    for (int frame = 0; frame < 240; frame++)
        assert_near(rig_run(&rig, FRAME, 10, 15).centre.y, 0, 1e-9);
    assert_between(CENTRE(rig).x, 32, 42);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_outline_or_rail_loses_the_target_whips_or_jolts),
        cmocka_unit_test(a_straight_rail_at_any_angle_is_kept_exactly_at_any_speed),
        cmocka_unit_test(a_rail_from_which_the_target_cannot_be_seen_holds_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
