// The tour through the demo's walk, with the default camera watching.
#include "app/tour.h"
#include "test.h"
#include "view/camera/camera_point.h"
#include "view/camera/level_camera.h"

#include <string.h>

enum { TICKS_A_FRAME = 2, MOST_FRAMES = 60 * 260 };
static const double FRAME = TICKS_A_FRAME * TICK;

typedef struct {
    Vec2 player, on_screen;
    SidecamView view;
    const MapObject *sign; // that the tour is standing at
    double apart;
    bool captioned, respawned;
} Frame;

typedef struct {
    Map *map;
    ARRAY(Frame) frames;
} Walk;

static const MapObject *sign_number(const Map *map, size_t number) {
    const MapObject *sign = map_next_object(map, OBJECT_SIGN, NULL);
    while (sign && number--)
        sign = map_next_object(map, OBJECT_SIGN, sign);
    return sign;
}

static Frame watch(LevelCamera *level, Sidecam *camera, const Fighter *player) {
    SidecamInput input = {.dt = FRAME,
                          .target = {.position = to_camera(player->pose.position),
                                     .size = {FIGHTER_WIDTH, FIGHTER_HEIGHT},
                                     .velocity = to_camera(player->velocity),
                                     .has_velocity = true,
                                     .airborne = !player->grounded,
                                     .angle = player->facing < 0 ? 180 : 0}};
    SidecamSettings settings = sidecam_default_settings();
    level_camera_direct(level, camera, &settings, &input);
    assert_null(sidecam_configure(camera, &settings));
    Frame frame = {.player = player->pose.position, .view = sidecam_update(camera, input)};
    const SidecamSplit *split = level_camera_split(level, camera);
    if (split) {
        frame.view = split->views[0];
        frame.apart = split->apart;
    }
    frame.on_screen = from_camera(sidecam_world_to_screen(&frame.view, input.target.position));
    frame.captioned = level_camera_caption(level, &frame.view);
    return frame;
}

static Walk take_walk(Map *map) {
    assert_non_null(map);
    Walk walk = {.map = map};
    World *world = world_new_demo(map);
    LevelCamera *level = level_camera_new(map, &(Error){0});
    assert_non_null(level);
    Sidecam camera = sidecam_new();
    for (Tour tour = {0}; !tour_finished(&tour);) {
        assert_true(walk.frames.count < MOST_FRAMES);
        const Vec2 before = world->fighters[0].pose.position;
        for (int tick = 0; tick < TICKS_A_FRAME; tick++) {
            const Command command = tour_command(&tour, world);
            world_tick(world, &command);
        }
        Frame frame = watch(level, &camera, &world->fighters[0]);
        frame.sign = tour.lingered > 0 ? sign_number(map, tour.signs_passed) : NULL;
        frame.respawned = vec2_distance(before, frame.player) > 2;
        ARRAY_PUSH(walk.frames, frame);
    }
    level_camera_free(level);
    world_free(world);
    return walk;
}

static const Walk *demo_walk(void) {
    static Walk walk;
    if (!walk.map)
        walk = take_walk(map_load(SOURCE_FOLDER "/game/assets/maps/demo.tmx", &(Error){0}));
    return &walk;
}

// The frames for which the tour stood at a sign.
typedef struct {
    const Frame *first, *last;
} Stay;

static Stay stay_at(const char *words) {
    const Walk *walk = demo_walk();
    Stay stay = {0};
    for (const Frame *frame = walk->frames.items; frame < walk->frames.items + walk->frames.count; frame++)
        if (frame->sign && strstr(property_text(&frame->sign->properties, "text", ""), words))
            stay = (Stay){stay.first ? stay.first : frame, frame};
    if (!stay.first)
        fail_msg("the tour never stood at \"%s\"", words);
    return stay;
}

// The box that the view's centre kept to, from `skipped` seconds into the stay.
static Vec2 wander(Stay stay, double skipped) {
    Box box = box_empty();
    for (const Frame *frame = stay.first + lround(skipped / FRAME); frame <= stay.last; frame++)
        box = box_include(box, from_camera(frame->view.centre));
    return box_size(box);
}

TEST(the_tour_stands_at_every_sign) {
    const Map *map = demo_walk()->map;
    for (const MapObject *sign = NULL; (sign = map_next_object(map, OBJECT_SIGN, sign));)
        assert_between(
            vec2_distance(stay_at(property_text(&sign->properties, "text", "")).last->player, sign->feet), 0,
            2);
}

TEST(the_player_stays_in_view_and_the_view_never_jumps) {
    const Walk *walk = demo_walk();
    for (size_t i = 2; i < walk->frames.count; i++) {
        const Frame *frame = &walk->frames.items[i];
        assert_false(frame->respawned);
        assert_null(frame->view.refused);
        assert_between(fmax(fabs(frame->on_screen.x), fabs(frame->on_screen.y)), 0, 1);
        // A jump shows as a step that is unlike the one before it.
        const Vec2 step = vec2_sub(from_camera(frame->view.centre), from_camera(frame[-1].view.centre));
        const Vec2 last_step =
            vec2_sub(from_camera(frame[-1].view.centre), from_camera(frame[-2].view.centre));
        assert_between(vec2_distance(step, last_step), 0, 0.6);
        assert_between(frame->view.height / frame[-1].view.height, 0.96, 1.04);
    }
}

TEST(the_start_is_open_ground_with_a_free_camera) {
    const Walk *walk = demo_walk();
    const Vec2 feet = map_next_object(walk->map, OBJECT_SPAWN, NULL)->feet;
    assert_true(map_is_clear(walk->map, (Box){feet, {feet.x + 26, feet.y + 5.3}}));
    for (int ahead = 0; ahead <= 26; ahead++)
        assert_false(map_is_clear(walk->map, box_around((Vec2){feet.x + ahead, feet.y - 0.1}, (Vec2){0, 0})));
    assert_near(vec2_length(walk->frames.items[0].on_screen), 0, 1e-9);
}

TEST(the_following_exhibits_do_what_their_signs_say) {
    assert_between(stay_at("Forward focus").last->on_screen.x, -0.5, -0.25);
    assert_between(stay_at("Turn round").last->on_screen.x, 0.25, 0.5);
    assert_near(stay_at("Platform snapping").last->on_screen.y, 0, 0.03);
    assert_near(stay_at("Recentring").last->on_screen.x, 0, 0.03);
    assert_between(stay_at("Axis lock").last->on_screen.y, -0.5, -0.15);
    assert_near(stay_at("No way back").last->view.centre.x, stay_at("One-way").last->view.centre.x, 0.05);
    assert_between(wander(stay_at("Auto-scroll"), 0).x, 9, 12);
    assert_near(fmod(stay_at("Pixel snap").last->view.centre.x, 0.25), 0, 0);
}

TEST(the_level_exhibits_do_what_their_signs_say) {
    assert_near(stay_at("Region").last->view.zoom, 0.8, 0.01);
    assert_near(stay_at("screen by screen").last->view.centre.x - stay_at("each room").last->view.centre.x,
                32, 0.5);
    assert_between(stay_at("Cue").last->view.zoom, 1.05, 1.1);
    assert_between(stay_at("Rail").last->on_screen.y, -0.8, -0.3);
    assert_true(stay_at("Bounds").last->view.touching & SIDECAM_SIDE_RIGHT);
    assert_true(stay_at("Queries").last->captioned);
}

TEST(the_effects_do_what_their_signs_say) {
    assert_between(stay_at("Group").last->view.zoom, 0.6, 0.9);
    assert_between(stay_at("Zoom").last->view.zoom - stay_at("Zoom").first->view.zoom, 0.25, 0.4);
    assert_between(wander(stay_at("Shots"), 0).x, 8, 20);
    assert_between(wander(stay_at("Comfort"), 1).y, 0.001, wander(stay_at("Shake"), 1).y / 3);
    assert_between(wander(stay_at("Manual"), 0).y, 1.5, 9);
    assert_near(stay_at("Split screen").last->apart, 1, 0.01);
}

// The box that the view's centre kept to, from the player.
static Box reach_of(Stay stay) {
    Box box = box_empty();
    for (const Frame *frame = stay.first; frame <= stay.last; frame++)
        box = box_include(box, vec2_sub(from_camera(frame->view.centre), frame->player));
    return box;
}

TEST(the_platformer_exhibits_do_what_their_signs_say) {
    assert_between(stay_at("Facing").last->on_screen.x, -0.5, -0.2);
    assert_between(reach_of(stay_at("Peeking")).max.y, 2.5, 8);
    assert_near(stay_at("own settings").last->on_screen.x, 0, 0.001);
    for (const Frame *frame = stay_at("Safe area").first - lround(1.5 / FRAME);
         frame < stay_at("Safe area").last; frame++)
        assert_between(frame->on_screen.x, -1, 0.34);
    assert_between(wander(stay_at("Rumble"), 1).x, 0.02, 1);
    assert_between(wander(stay_at("Quakes"), 1).x, 0.3, 2);
    // The room is 8 units wider than the view, and the sights are further apart than that.
    assert_near(wander(stay_at("A sequence"), 0).x, 8, 0.5);
    // Near the top of the hill, where the dead zone alone would leave the player above the centre.
    const Frame *climbing = stay_at("long climb").last;
    while (climbing->player.y < stay_at("Peeking").first->player.y - 3)
        climbing++;
    assert_between(climbing->on_screen.y, -0.8, -0.05);
}

TEST(on_a_map_without_signs_it_jumps_steps_and_gaps_and_turns_at_cliffs) {
    static const char TEXT[] =
        "<map width='60' height='20' tilewidth='1' tileheight='1'><objectgroup>"
        "<object x='5' y='16' width='25' height='4'/><object x='20' y='14' width='4' height='2'/>"
        "<object x='34' y='16' width='20' height='4'/><object type='spawn' x='12' y='16'/>"
        "</objectgroup></map>";
    Walk walk = take_walk(map_load_text("islands", TEXT, strlen(TEXT), &(Error){0}));
    Box reached = box_empty();
    for (size_t i = 0; i < walk.frames.count; i++) {
        assert_false(walk.frames.items[i].respawned);
        reached = box_include(reached, walk.frames.items[i].player);
    }
    assert_between(reached.min.x, 4.5, 7);
    assert_between(reached.max.x, 52, 54.5);
    ARRAY_FREE(walk.frames);
    map_free(walk.map);
}

TEST(the_starter_map_can_be_toured) {
    Walk walk = take_walk(map_load(SOURCE_FOLDER "/tiled/starter.tmx", &(Error){0}));
    double farthest = 0;
    for (size_t i = 0; i < walk.frames.count; i++)
        farthest = fmax(farthest, walk.frames.items[i].player.x);
    assert_between(farthest, 60, 63);
    ARRAY_FREE(walk.frames);
    map_free(walk.map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tour_stands_at_every_sign),
        cmocka_unit_test(the_player_stays_in_view_and_the_view_never_jumps),
        cmocka_unit_test(the_start_is_open_ground_with_a_free_camera),
        cmocka_unit_test(the_following_exhibits_do_what_their_signs_say),
        cmocka_unit_test(the_level_exhibits_do_what_their_signs_say),
        cmocka_unit_test(the_effects_do_what_their_signs_say),
        cmocka_unit_test(the_platformer_exhibits_do_what_their_signs_say),
        cmocka_unit_test(on_a_map_without_signs_it_jumps_steps_and_gaps_and_turns_at_cliffs),
        cmocka_unit_test(the_starter_map_can_be_toured),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
