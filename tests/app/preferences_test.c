#include "test.h"

#include "app/preferences.h"
#include "core/memory.h"

#include <string.h>

static Error error;

TEST(no_file_gives_the_defaults) {
    Preferences loaded;
    const Preferences defaults = preferences_default();
    assert_true(preferences_load("nowhere/preferences.ini", &loaded, &error));
    assert_true(preferences_equal(&loaded, &defaults));
}

TEST(every_key_and_button_survives_saving) {
    Preferences saved = {.volume = 35, .quality = QUALITY_HIGH, .reduced_motion = true, .fullscreen = true},
                loaded = preferences_default();
    for (int code = 0; code < KEY_COUNT; code++) {
        if (!key_name((Key)code) || binding_is_reserved(LAYOUT_MOUSE, code))
            continue;
        saved.bindings.codes[LAYOUT_MOUSE][ACTION_JUMP][1] = code;
        saved.bindings.codes[LAYOUT_KEYBOARD][ACTION_DUCK][0] = code;
        if (code % PAD_BUTTON_COUNT != PAD_START)
            saved.bindings.codes[LAYOUT_PAD][ACTION_THROW][0] = code % PAD_BUTTON_COUNT;
        assert_true(preferences_save("new/folder/preferences.ini", &loaded, &saved, &error));
        assert_true(preferences_load("new/folder/preferences.ini", &loaded, &error));
        assert_true(preferences_equal(&saved, &loaded));
    }
}

TEST(a_file_edited_by_hand_is_read) {
    test_write_file("hand.ini",
                    "\xEF\xBB\xBF; mine\r\n[Options]\r\nVolume = 5 ; quiet\r\nQUALITY=\"Low\" # fast\r\n\r\n"
                    "[keys_and_mouse]\r\njump = left shift ,q\r\nduck =\r\n");
    Preferences loaded, expected = preferences_default();
    expected.volume = 5;
    expected.quality = QUALITY_LOW;
    expected.bindings.codes[LAYOUT_MOUSE][ACTION_JUMP][0] = KEY_LEFT_SHIFT;
    expected.bindings.codes[LAYOUT_MOUSE][ACTION_JUMP][1] = KEY_Q;
    expected.bindings.codes[LAYOUT_MOUSE][ACTION_DUCK][0] = KEY_NONE;
    // The file has taken both of the dash's keys.
    expected.bindings.codes[LAYOUT_MOUSE][ACTION_DASH][0] = KEY_NONE;
    expected.bindings.codes[LAYOUT_MOUSE][ACTION_DASH][1] = KEY_NONE;
    assert_true(preferences_load("hand.ini", &loaded, &error));
    assert_true(preferences_equal(&loaded, &expected));
}

TEST(a_file_that_names_no_dash_or_slide_keeps_its_keys_and_gets_those_left_free) {
    test_write_file("old.ini", "[keys_only]\nthrow = Left Shift\n[pad]\nscoop = Y\n");
    Preferences loaded, expected = preferences_default();
    int(*codes)[ACTION_COUNT][BINDINGS_PER_ACTION] = expected.bindings.codes;
    codes[LAYOUT_KEYBOARD][ACTION_THROW][0] = KEY_LEFT_SHIFT;
    codes[LAYOUT_PAD][ACTION_SCOOP][0] = PAD_Y;
    codes[LAYOUT_KEYBOARD][ACTION_THROW][1] = codes[LAYOUT_PAD][ACTION_SCOOP][1] = 0;
    codes[LAYOUT_MOUSE][ACTION_DASH][0] = codes[LAYOUT_PAD][ACTION_SLIDE][0] = 0;
    assert_true(preferences_load("old.ini", &loaded, &error));
    assert_true(preferences_equal(&loaded, &expected));
}

TEST(indents_old_line_endings_and_long_comments_make_no_difference) {
    char text[1024];
    snprintf(text, sizeof text,
             "  [ Options ]\r  volume = 5%%\r\tReduced-Motion: yes;%500s\r[Keys only]\r duck='Q', 'Z'", "x");
    test_write_file("hand.ini", text);
    Preferences loaded;
    assert_true(preferences_load("hand.ini", &loaded, &error));
    assert_true(loaded.volume == 5 && loaded.reduced_motion);
    assert_int_equal(loaded.bindings.codes[LAYOUT_KEYBOARD][ACTION_DUCK][1], KEY_Z);
}

TEST(saving_changes_only_what_changed_in_the_file_as_it_now_is) {
    const Preferences before = preferences_default();
    Preferences after = before;
    after.fullscreen = after.reduced_motion = true;
    after.bindings.codes[LAYOUT_PAD][ACTION_JUMP][1] = PAD_Y;
    test_write_file("edited.ini",
                    "# mine\r\n[Options]\r\n  FullScreen=no  ; why\r\nvolume = 5 # edited since");
    assert_true(preferences_save("edited.ini", &before, &after, &error));
    test_shell("cat edited.ini");
    assert_string_equal(test_output(),
                        "# mine\r\n[Options]\r\n  FullScreen=true  ; why\r\nvolume = 5 # edited since\r\n"
                        "reduced_motion = true\r\n\r\n[pad]\r\njump = A, Y\r\n");
}

TEST(a_damaged_file_is_reported_and_kept) {
    const char *cases[][2] = {
        {"[options]\nvolume = 10\nvolume = 101\n", "bad.ini:3: volume must be a whole number from 0 to 100"},
        {"[options]\nfullscreen = maybe\n", "bad.ini:2: fullscreen must be true or false"},
        {"[options]\nloudness = 3\n", "bad.ini:2: loudness is not one of"},
        {"[options\n", "bad.ini:1: expected [section], or key = value"},
        {"volume = 3\n", "bad.ini:1: volume is not under [options]"},
        {"[pad]\njump = Space\n", "bad.ini:2: jump names an unknown key or button"},
        {"[keys_only]\njump = Escape\n", "bad.ini:2: jump cannot be Escape"},
        {"[keys_only]\njump = A, B, C\n", "bad.ini:2: jump can have two keys at most"},
    };
    const Preferences defaults = preferences_default();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        test_write_file("bad.ini", cases[i][0]);
        Preferences loaded;
        assert_false(preferences_load("bad.ini", &loaded, &error));
        assert_contains(error.message, cases[i][1]);
        assert_true(preferences_equal(&loaded, &defaults));
        assert_false(preferences_save("bad.ini", &loaded, &defaults, &error));
        test_shell("cat bad.ini");
        assert_string_equal(test_output(), cases[i][0]);
    }
}

TEST(a_home_that_cannot_be_written_is_an_error_to_show) {
    const Preferences defaults = preferences_default();
    test_write_file("home", "a file, which stops root too");
    assert_false(preferences_save("home/.config/snowfight/preferences.ini", &defaults, &defaults, &error));
    assert_contains(error.message, "cannot write");
}

TEST(the_path_follows_xdg) {
    char path[PATH_CAPACITY];
    setenv("HOME", "/home/ada", true);
    setenv("XDG_CONFIG_HOME", "/config", true);
    assert_true(preferences_path(path));
    assert_string_equal(path, "/config/snowfight/preferences.ini");
    setenv("XDG_CONFIG_HOME", "relative", true);
    assert_true(preferences_path(path));
    assert_string_equal(path, "/home/ada/.config/snowfight/preferences.ini");
    unsetenv("HOME");
    assert_false(preferences_path(path));
}

TEST(binding_a_key_that_is_in_use_swaps_the_two) {
    Bindings bindings = bindings_default();
    bindings_set(&bindings, LAYOUT_MOUSE, ACTION_JUMP, 0, KEY_UP);
    assert_int_equal(bindings.codes[LAYOUT_MOUSE][ACTION_JUMP][0], KEY_UP);
    assert_int_equal(bindings.codes[LAYOUT_KEYBOARD][ACTION_JUMP][0], KEY_SPACE);
    // A pad button that shares a mouse button's number is another thing.
    bindings_set(&bindings, LAYOUT_PAD, ACTION_DUCK, 0, PAD_A);
    assert_int_equal(bindings.codes[LAYOUT_PAD][ACTION_JUMP][0], PAD_STICK_DOWN);
    assert_int_equal(bindings.codes[LAYOUT_MOUSE][ACTION_THROW][0], KEY_MOUSE_LEFT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_file_gives_the_defaults),
        cmocka_unit_test(every_key_and_button_survives_saving),
        cmocka_unit_test(a_file_edited_by_hand_is_read),
        cmocka_unit_test(a_file_that_names_no_dash_or_slide_keeps_its_keys_and_gets_those_left_free),
        cmocka_unit_test(indents_old_line_endings_and_long_comments_make_no_difference),
        cmocka_unit_test(saving_changes_only_what_changed_in_the_file_as_it_now_is),
        cmocka_unit_test(a_damaged_file_is_reported_and_kept),
        cmocka_unit_test(a_home_that_cannot_be_written_is_an_error_to_show),
        cmocka_unit_test(the_path_follows_xdg),
        cmocka_unit_test(binding_a_key_that_is_in_use_swaps_the_two),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
