#include "test.h"

#include "lab/draft.h"

static SidecamSettings settings;
static Draft draft;

static void start(const CameraOptions *options) {
    Error error;
    settings = sidecam_default_settings();
    assert_true(!options || camera_options_apply(options, &settings, &error));
    draft_start(&draft, &settings, options);
}

// Gives the watch one second, frame by frame, and returns whether the file was read.
static bool reload(Error *error) {
    static double now;
    for (int frame = 0; frame < 60; frame++) {
        now += 1.0 / 60;
        const bool reloaded = draft_reload(&draft, now, error);
        if (reloaded || error->kind != ERROR_NONE)
            return reloaded;
    }
    return false;
}

static void set(const char *name, double value) {
    assert_null(draft_set(&draft, sidecam_setting_find(name), value));
}

TEST(an_edit_saved_by_renaming_applies_within_a_second) {
    Error error;
    test_write_file("edited.ini", "[glide]\ntime = 0.5\ny_ratio = 2\n");
    start(&(CameraOptions){.profile = "edited.ini"});
    assert_false(reload(&error));
    test_write_file("swap", "[glide]\ntime = 0.75\n");
    assert_int_equal(rename("swap", "edited.ini"), 0);
    assert_true(reload(&error));
    assert_near(settings.glide.time, 0.75, 0);
    assert_near(settings.glide.y_ratio, sidecam_default_settings().glide.y_ratio, 0);
}

TEST(a_broken_edit_names_its_line_and_keeps_the_settings) {
    Error error;
    test_write_file("broken.ini", "[glide]\ntime = 0.5\n");
    start(&(CameraOptions){.profile = "broken.ini"});
    test_write_file("broken.ini", "[glide]\ntime = 0.9\ntiem = 1\n");
    assert_false(reload(&error));
    assert_contains(error.message, "broken.ini:3");
    assert_near(settings.glide.time, 0.5, 0);
    test_write_file("broken.ini", "[glide]\ntime = 0.9\n");
    assert_true(reload(&error));
    assert_near(settings.glide.time, 0.9, 0);
}

TEST(set_options_stay_on_top_of_a_reload) {
    Error error;
    test_write_file("under.ini", "[offset]\nx = 1\n");
    CameraOptions options = {.profile = "under.ini"};
    ARRAY_PUSH(options.sets, "offset.y=4");
    start(&options);
    test_write_file("under.ini", "[offset]\nx = 2\ny = 3\n");
    assert_true(reload(&error));
    assert_near(settings.offset.x, 2, 0);
    assert_near(settings.offset.y, 4, 0);
    ARRAY_FREE(options.sets);
}

TEST(only_its_own_file_is_saved_without_asking) {
    test_write_file("mine.ini", "");
    test_write_file("theirs.ini", "");
    start(&(CameraOptions){.profile = "mine.ini"});
    assert_true(draft_would_replace(&draft, "theirs.ini"));
    assert_false(draft_would_replace(&draft, "./mine.ini") || draft_would_replace(&draft, "new.ini"));
}

TEST(changes_here_and_in_the_file_both_survive) {
    Error error;
    static const CameraOptions options = {.profile = "both.ini"};
    test_write_file("both.ini", "[offset]\nx = 1\ny = 1\n");
    start(&options);
    set("target.point", SIDECAM_POINT_LEAD);
    assert_false(draft_is_unsaved(&draft));
    set("target.point", SIDECAM_POINT_PLAYER);
    set("offset.x", 2);
    test_write_file("both.ini", "[offset]\nx = 1\ny = 3.5\n");
    assert_true(reload(&error));
    assert_true(settings.offset.x == 2 && settings.offset.y == 3.5 && draft_is_unsaved(&draft));

    test_write_file("both.ini", "[offset]\nx = 1 ; why\ny = 4 ; not yet reloaded\n");
    assert_true(draft_save(&draft, "both.ini", &error));
    assert_false(draft_is_unsaved(&draft) || reload(&error));
    test_shell("cat both.ini");
    assert_string_equal(test_output(), "[offset]\nx = 2 ; why\ny = 4 ; not yet reloaded\n");
}

TEST(a_profile_keeps_y_down_unless_it_says_otherwise) {
    Error error;
    start(NULL);
    set("view.y_down", true);
    test_write_file("silent.ini", "offset.y = 2\n");
    test_write_file("upright.ini", "view.y_down = no\n");
    assert_true(draft_load(&draft, "platformer", &error) && settings.view.y_down && settings.platform.snap);
    assert_true(draft_load(&draft, "silent.ini", &error) && settings.view.y_down && settings.offset.y == 2);
    assert_true(draft_load(&draft, "upright.ini", &error) && !settings.view.y_down);
}

TEST(a_saved_profile_loads_exactly) {
    Error error;
    start(NULL);
    set("follow.law", SIDECAM_LAW_DAMP);
    set("dead_zone.left", 1.0 / 3);
    const SidecamSettings saved = settings;
    assert_true(draft_save(&draft, "exact.ini", &error));
    start(NULL);
    assert_true(draft_load(&draft, "exact.ini", &error));
    assert_true(settings_equal(&settings, &saved));
}

TEST(a_failed_save_or_load_changes_nothing) {
    Error error;
    start(NULL);
    set("offset.x", 2);
    assert_false(draft_save(&draft, "no/such/folder.ini", &error));
    assert_contains(error.message, "no/such/folder.ini");
    assert_false(draft_load(&draft, "missing.ini", &error));
    assert_false(draft.is_file);
    assert_near(settings.offset.x, 2, 0);
}

TEST(contradictory_settings_are_refused) {
    start(NULL);
    set("bounds.right", 5);
    assert_contains(draft_set(&draft, sidecam_setting_find("bounds.left"), 6), "bounds.left");
    assert_null(sidecam_check_settings(&settings));
}

TEST(undo_goes_back_a_checkpoint_at_a_time) {
    start(NULL);
    for (int i = 1; i <= 100; i++) {
        set("offset.x", -i); // on the way through a drag
        set("offset.x", i);
        draft_checkpoint(&draft);
    }
    for (int i = 1; i <= DRAFT_MOST_UNDOS + 3; i++) {
        draft_undo(&draft);
        assert_near(settings.offset.x, 100 - (i < DRAFT_MOST_UNDOS ? i : DRAFT_MOST_UNDOS), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_saved_by_renaming_applies_within_a_second),
        cmocka_unit_test(a_broken_edit_names_its_line_and_keeps_the_settings),
        cmocka_unit_test(set_options_stay_on_top_of_a_reload),
        cmocka_unit_test(only_its_own_file_is_saved_without_asking),
        cmocka_unit_test(changes_here_and_in_the_file_both_survive),
        cmocka_unit_test(a_profile_keeps_y_down_unless_it_says_otherwise),
        cmocka_unit_test(a_saved_profile_loads_exactly),
        cmocka_unit_test(a_failed_save_or_load_changes_nothing),
        cmocka_unit_test(contradictory_settings_are_refused),
        cmocka_unit_test(undo_goes_back_a_checkpoint_at_a_time),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
