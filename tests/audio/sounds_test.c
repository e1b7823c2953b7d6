#include "recorder.h"
#include "test.h"
#include "view/sound/sound_bank.h"

static const Box VIEW = {{100, 0}, {132, 18}};

static void assert_audible_and_unclipped(const Sound *sound) {
    size_t count;
    int16_t *samples = synth_render(sound, &count);
    int peak = 0;
    for (size_t i = 0; i < count; i++)
        peak = abs(samples[i]) > peak ? abs(samples[i]) : peak;
    free(samples);
    assert_between((double)peak / INT16_MAX, 0.05, 0.7);
}

TEST(every_event_and_menu_click_has_a_sound) {
    for (int kind = 0; kind < EVENT_KINDS; kind++)
        assert_audible_and_unclipped(&event_sounds[kind].sound);
    for (int click = 0; click < MENU_SOUNDS; click++)
        assert_audible_and_unclipped(&menu_sounds[click]);
}

TEST(a_sound_comes_from_where_it_is_seen_and_fades_out_of_view) {
    assert_near(sounds_place((Vec2){116, 3}, &VIEW, 1).pan, 0, 1e-12);
    assert_near(sounds_place((Vec2){100, 3}, &VIEW, 1).pan, -0.75, 1e-12);
    assert_near(sounds_place((Vec2){100, 3}, &VIEW, 1).gain, 1, 1e-12);
    assert_near(sounds_place((Vec2){147, 3}, &VIEW, 1).pan, 1, 1e-12);
    assert_near(sounds_place((Vec2){147, 3}, &VIEW, 1).gain, 0.25, 1e-12);
    assert_near(sounds_place((Vec2){116, 60}, &VIEW, 1).gain, 0, 1e-12);
}

TEST(each_half_of_a_split_screen_has_its_side) {
    const Box halves[] = {{{0, 0}, {16, 18}}, {{500, 0}, {516, 18}}};
    assert_near(sounds_place((Vec2){8, 9}, halves, 2).pan, -0.375, 1e-12);
    assert_near(sounds_place((Vec2){508, 9}, halves, 2).pan, 0.375, 1e-12);
    assert_near(sounds_place((Vec2){508, 9}, halves, 2).gain, 1, 1e-12);
}

static double left_share(Event event) {
    const World world = {.events = {&event, 1, 1}};
    Audio *audio = recorder_start();
    sounds_play_events(audio, &world, &VIEW, 1);
    const Energy energy = recorder_finish(audio, 0.3);
    return energy.left / (energy.left + energy.right);
}

TEST(a_hit_is_heard_on_its_side_and_the_countdown_in_the_middle) {
    assert_between(left_share((Event){.kind = EVENT_HIT, .position = {102, 5}}), 0.75, 1);
    assert_between(left_share((Event){.kind = EVENT_HIT, .position = {130, 5}}), 0, 0.25);
    assert_near(left_share((Event){.kind = EVENT_COUNTDOWN}), 0.5, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_and_menu_click_has_a_sound),
        cmocka_unit_test(a_sound_comes_from_where_it_is_seen_and_fades_out_of_view),
        cmocka_unit_test(each_half_of_a_split_screen_has_its_side),
        cmocka_unit_test(a_hit_is_heard_on_its_side_and_the_countdown_in_the_middle),
    };
    return cmocka_run_group_tests(tests, recorder_set_up, test_leave_scratch);
}
