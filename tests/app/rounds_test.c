// What follows a round: the replay, the next arena and the awards. And the lessons in the moves.
#include "field.h"
#include "test.h"

#include "app/awards.h"
#include "app/lessons.h"
#include "app/session.h"
#include "view/camera/camera_point.h"

#include <string.h>

static const double FRAME = 1.0 / 60;
static Session *session;

static void open_match(const GameMode *mode, int rounds, bool replays, unsigned devices) {
    MatchSetup match = match_default_setup(2);
    match.mode = mode;
    match.rounds = rounds;
    match.fighters[0].control = CONTROL_EASY_BOT;
    match.fighters[1].control = CONTROL_HARD_BOT;
    session = session_open(&(SessionSetup){.map = mode->arenas[0],
                                           .match = &match,
                                           .devices = {devices},
                                           .replays = replays,
                                           .rotates = rounds > 1},
                           &(Error){0});
    assert_non_null(session);
}

static int close_match(void **state) {
    (void)state;
    session_close(session);
    session = NULL;
    return 0;
}

static void frame(void) {
    session_advance(session,
                    &(SessionStep){.dt = FRAME, .aspect = 16.0 / 9, .camera = director_match_settings()});
    assert_between(session->world->time, 0, 1200);
}

static void play_until_replay(void) {
    while (!session_is_replaying(session))
        frame();
}

static void assert_on_screen(Vec2 position) {
    const SidecamVec2 screen =
        sidecam_world_to_screen(&session->director.split.views[0], to_camera(position));
    assert_between(screen.x, -1, 1);
    assert_between(screen.y, -0.82, 0.82); // between the bars
}

TEST(every_mode_replays_its_deciding_moment_slowly_and_in_view) {
    for (int i = 0; i < mode_count; i++) {
        open_match(modes[i], 1, true, 0);
        play_until_replay();
        const double held_at = session->world->time;
        const RoundReplay *replay = &session->replay;
        const double began = replay->world->time;
        double seconds = 0;
        bool seen = false;
        for (; session_is_replaying(session); frame()) {
            seconds += FRAME;
            if (seen || replay->shown < replay->clip->moment)
                continue;
            seen = true;
            const int who = replay->clip->victim == NOBODY ? replay->clip->hero : replay->clip->victim;
            assert_on_screen(replay->world->fighters[who].pose.position);
            assert_int_equal(replay->world->match.round_winner, session->world->match.round_winner);
            assert_between(round_replay_pace(replay), 0.1, 0.3);
        }
        assert_true(seen && began < held_at && session->world->time == held_at);
        assert_between(seconds, 4, 7);
        close_match(NULL);
    }
}

TEST(the_replay_shows_what_happened) {
    enum { MOST_TICKS = 120 * 120 };
    static Vec2 places[MOST_TICKS];
    open_match(&fight_mode, 1, true, 0);
    while (!session_is_replaying(session)) {
        session_advance(session,
                        &(SessionStep){.dt = TICK / 2, .aspect = 1, .camera = director_match_settings()});
        assert_between(session->world->time, 0, (MOST_TICKS - 1) * TICK);
        places[lround(session->world->time / TICK)] = session->world->fighters[0].pose.position;
    }
    for (; session_is_replaying(session); frame()) {
        const World *shown = session->replay.world;
        assert_memory_equal(&shown->fighters[0].pose.position, &places[lround(shown->time / TICK)],
                            sizeof(Vec2));
    }
}

TEST(a_round_that_the_clock_ends_replays_the_winners_last_score) {
    open_match(&fight_mode, 1, true, 0);
    Match *match = &session->world->match;
    while (match->points[1] == 0)
        frame();
    const double scored_at = session->world->time;
    match->time_left = 2;
    play_until_replay();
    while (session->replay.shown < session->replay.clip->moment)
        frame();
    assert_near(session->replay.world->time, scored_at, 2 * FRAME);
}

static double view_x_after(Director *director, ReplaySubject subject, double seconds) {
    const DirectorFrame filming = {.dt = FRAME,
                                   .aspect = 1,
                                   .settings = director_match_settings(),
                                   .level = session->level.camera,
                                   .replay = &subject};
    for (long i = lround(seconds / FRAME); i > 0; i--)
        director_update(director, session->world, &filming);
    return director->split.views[0].centre.x;
}

TEST(the_replays_camera_sets_off_before_its_subject) {
    open_match(&fight_mode, 1, true, 0);
    const Vec2 middle = box_centre(session->world->map->extent);
    SidecamVec2 coming[10];
    for (size_t i = 0; i < COUNT_OF(coming); i++)
        coming[i] = (SidecamVec2){middle.x + (double)i, middle.y};
    const double at_rest = view_x_after(&session->director, (ReplaySubject){.position = middle}, 1);
    const ReplaySubject about_to_go = {.position = middle, .foresight = {coming, COUNT_OF(coming), 0.05}};
    assert_between(view_x_after(&session->director, about_to_go, 0.2) - at_rest, 0.05, 10);
}

static void press(Key key) {
    Input input = {0};
    input_add_event(&input, (InputEvent){.kind = INPUT_KEY_DOWN, .key = key});
    const Bindings bindings = bindings_default();
    session_read_input(session, &bindings, &input);
    frame();
}

TEST(jump_skips_a_replay_but_not_as_it_starts) {
    open_match(&fight_mode, 1, true, ALL_DEVICES);
    play_until_replay();
    press(KEY_SPACE);
    while (session->replay.seconds < 1)
        press(KEY_A);
    assert_true(session_is_replaying(session));
    press(KEY_SPACE);
    assert_false(session_is_replaying(session));
    for (int i = 0; i < 120; i++) {
        frame();
        assert_false(session_is_replaying(session));
    }
}

TEST(arenas_rotate_and_the_score_carries_on) {
    open_match(&fight_mode, 5, false, 0);
    const Match *match = &session->world->match;
    for (int round = 1; round <= 3; round++) {
        while (match->round < round)
            frame();
        assert_contains(session->world->map->name, fight_mode.arenas[round - 1]);
        assert_int_equal(match->rounds_won[0] + match->rounds_won[1], round - 1);
        assert_true(match->phase == PHASE_COUNTDOWN && session->world->fighters[0].grounded);
    }
}

TEST(awards_go_to_sole_leaders_and_are_spread) {
    Fighter fighters[3] = {{.tally = {.catches = 9, .tackles = 6, .wall_jumps = 9, .point_blanks = 20}},
                           {.tally = {.longest_hit = 15.2, .point_blanks = 20}},
                           {.tally = {.throws = 1, .hits = 1}}};
    Award awards[MOST_AWARDS];
    assert_int_equal(awards_give(fighters, 3, awards), MOST_AWARDS);
    assert_string_equal(awards[0].feat, "caught 9");
    assert_string_equal(awards[1].feat, "hit from 15 tiles");
    assert_int_equal(awards[1].fighter, 1);
    assert_string_equal(awards[2].title, "Bowler");
    assert_int_equal(awards_give(fighters + 2, 1, awards), 0);
}

static void teach_for(Lessons *lessons, World *world, Command command, double seconds) {
    for (long i = lround(seconds / TICK); i > 0; i--) {
        world_tick(world, (Command[MAX_FIGHTERS]){command});
        lessons_update(lessons, world, 0, TICK);
    }
}

TEST(a_lesson_ends_when_it_is_done_or_ignored) {
    Map *map = map_load_text("field", FIELD_MAP, strlen(FIELD_MAP), &(Error){0});
    const MatchSetup setup = match_default_setup(2);
    World *world = world_new_match(map, &setup);
    Lessons lessons = {0};
    teach_for(&lessons, world, (Command){0}, COUNTDOWN_SECONDS + 4);
    assert_int_equal(lessons.showing, LESSON_DASH);
    teach_for(&lessons, world, (Command){.dash = true}, 1);
    assert_int_equal(lessons.showing, LESSON_NONE);
    teach_for(&lessons, world, (Command){0}, 4);
    assert_int_equal(lessons.showing, LESSON_SLIDE);
    teach_for(&lessons, world, (Command){0}, 12);
    assert_int_equal(lessons.showing, LESSON_NONE);
    world_free(world);
    map_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(every_mode_replays_its_deciding_moment_slowly_and_in_view, close_match),
        cmocka_unit_test_teardown(the_replay_shows_what_happened, close_match),
        cmocka_unit_test_teardown(a_round_that_the_clock_ends_replays_the_winners_last_score, close_match),
        cmocka_unit_test_teardown(the_replays_camera_sets_off_before_its_subject, close_match),
        cmocka_unit_test_teardown(jump_skips_a_replay_but_not_as_it_starts, close_match),
        cmocka_unit_test_teardown(arenas_rotate_and_the_score_carries_on, close_match),
        cmocka_unit_test_teardown(awards_go_to_sole_leaders_and_are_spread, close_match),
        cmocka_unit_test_teardown(a_lesson_ends_when_it_is_done_or_ignored, close_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
