#include "test.h"

#include "core/random.h"
#include "view/hud/markers.h"

static const Box AREA = {{40, 110}, {1240, 680}};
#define SPACING 44.0

TEST(a_lone_marker_is_on_the_line_to_its_target) {
    Marker marker = {.target = {1840, 595}};
    markers_place(&(MarkerRoom){.area = AREA, .spacing = SPACING}, &marker, 1);
    assert_near(marker.place.x, 1240, 1e-9);
    assert_near(marker.place.y, 495, 1e-9);
}

TEST(markers_never_overlap_and_keep_to_their_side) {
    enum { COUNT = 4 };
    Random random = {1};
    for (int trial = 0; trial < 500; trial++) {
        const Vec2 normal = vec2_rotate((Vec2){trial % 2, 0}, random_between(&random, -PI, PI));
        const MarkerRoom room = {AREA, box_centre(AREA), normal, SPACING};
        const Vec2 crowd =
            vec2_add(box_centre(AREA), vec2_rotate((Vec2){1500, 0}, random_between(&random, -PI, PI)));
        const double spread = trial % 5 * 60;
        Marker markers[COUNT];
        for (int i = 0; i < COUNT; i++)
            markers[i].target = (Vec2){crowd.x + random_between(&random, 0, spread),
                                       crowd.y + random_between(&random, 0, spread)};
        markers_place(&room, markers, COUNT);
        for (int i = 0; i < COUNT; i++) {
            assert_true(box_contains(box_grow(AREA, 1e-6), markers[i].place));
            assert_true(vec2_dot(vec2_sub(markers[i].place, room.split_point), normal) > -1e-6);
            for (int j = 0; j < i; j++)
                assert_true(vec2_distance(markers[i].place, markers[j].place) > 0.9 * SPACING);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_marker_is_on_the_line_to_its_target),
        cmocka_unit_test(markers_never_overlap_and_keep_to_their_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
