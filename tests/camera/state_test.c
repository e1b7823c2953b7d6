// Warp and snap reach every stage. The tests read the camera's memory as plain words, so that a new field is
// covered.
#include "rig.h"

#include "core/memory.h"

#include <string.h>

typedef struct {
    Rig rig;
    SidecamVec2 origin, outline[6], rail[3];
    SidecamRegion room;
    SidecamLevel level;
} World;

static SidecamVec2 at(const World *world, double x, double y) {
    return (SidecamVec2){world->origin.x + x, world->origin.y + y};
}

static void build(World *world, SidecamVec2 origin) {
    static const SidecamVec2 OUTLINE[] = {{-60, -20}, {200, -20}, {200, 60}, {30, 60}, {30, 18}, {-60, 18}};
    world->origin = origin;
    for (size_t i = 0; i < COUNT_OF(OUTLINE); i++)
        world->outline[i] = at(world, OUTLINE[i].x, OUTLINE[i].y);
    for (size_t i = 0; i < COUNT_OF(world->rail); i++)
        world->rail[i] = at(world, 50.0 * (double)i - 40, 3.0 * (double)(i * i));
    world->room = sidecam_region((SidecamBox){at(world, 8.05, -19), at(world, 120, 50)});
    world->room.confines = true;
    world->level = (SidecamLevel){{world->outline, 6}, {world->rail, 3}, &world->room, 1, NULL, 0};
    world->rig.input.level = &world->level;
}

static void shift_world(World *world, SidecamVec2 shift) {
    assert_null(sidecam_warp(&world->rig.camera, shift));
    build(world, at(world, shift.x, shift.y));
    world->rig.input.target.position.x += shift.x;
    world->rig.input.target.position.y += shift.y;
}

static void begin(World *world) {
    *world = (World){.rig = rig_new("rooms.height=70 bounds.right=150 focus.distance=4 platform.snap=1 "
                                    "target.point=lead pixels.per_unit=16 recentre.enabled=1")};
    build(world, (SidecamVec2){0, 0});
}

// Sets every stage to work.
static void play(World *world) {
    Rig *rig = &world->rig;
    rig->input.target.airborne = true;
    rig->input.peek.y = 1;
    rig_run(rig, 1, 10, 3);
    sidecam_look_at(&rig->camera, sidecam_shot(0, at(world, 0, 9)), 0.2);
    sidecam_look_next(&rig->camera, sidecam_shot(1, at(world, 20, 9)), 0.2);
    sidecam_zoom_about(&rig->camera, 2, at(world, 8, 3));
    sidecam_shake(&rig->camera, 1);
    sidecam_add_quake(&rig->camera, sidecam_quake(1, 2));
    rig_run(rig, 0.2, 10, 3);
}

TEST(a_warp_leaves_the_memory_of_a_camera_that_was_always_there) {
    const SidecamVec2 shift = {-4096, 1024};
    World early, late;
    begin(&early);
    begin(&late);
    shift_world(&early, shift);
    play(&early);
    play(&late);
    shift_world(&late, shift);
    for (size_t i = 0; i < sizeof(Sidecam) / sizeof(double); i++) {
        double expected, found;
        memcpy(&expected, (const char *)&early.rig.camera + i * sizeof(double), sizeof expected);
        memcpy(&found, (const char *)&late.rig.camera + i * sizeof(double), sizeof found);
        // A place that was missed is out by the shift. A word that holds flags may be no number at all.
        const double error = fabs(found - expected);
        if (error > 100 && error < 1e9)
            fail_msg("byte %zu of the camera holds %g, and not %g", i * sizeof(double), found, expected);
    }
    for (int frame = 0; frame < 400; frame++)
        assert_near(distance_between(rig_run(&early.rig, FRAME, 4.01, 1.01).centre,
                                     rig_run(&late.rig, FRAME, 4.01, 1.01).centre),
                    0, 1e-6);
}

TEST(after_a_snap_no_stage_remembers_anything_but_the_chosen_zoom) {
    World used, fresh;
    begin(&used);
    begin(&fresh);
    play(&used);
    used.rig.input.manual.push.x = 1;
    rig_run(&used.rig, 0.1, -10, 0);
    sidecam_snap(&used.rig.camera);
    sidecam_zoom_to(&fresh.rig.camera, 2);
    used.rig.input.manual.push.x = 0;
    fresh.rig.input = used.rig.input;
    for (int frame = 0; frame < 400; frame++) {
        const SidecamView expected = rig_run(&fresh.rig, FRAME, 7, 1), view = rig_run(&used.rig, FRAME, 7, 1);
        assert_near(distance_between(view.centre, expected.centre) + fabs(view.height - expected.height), 0,
                    0);
        // The first frame reports the end of what the snap cut short.
        assert_int_equal(frame > 0 ? view.events : 0, frame > 0 ? expected.events : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_warp_leaves_the_memory_of_a_camera_that_was_always_there),
        cmocka_unit_test(after_a_snap_no_stage_remembers_anything_but_the_chosen_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
