#include "test.h"

#include "core/random.h"
#include "tuning/camera_options.h"
#include "tuning/profile.h"

#include <locale.h>
#include <math.h>
#include <sidecam/profile.h>
#include <string.h>

static SidecamSettings parse(const char *text) {
    SidecamSettings settings = sidecam_default_settings();
    SidecamProfileError error;
    if (!sidecam_profile_parse(&settings, text, strlen(text), &error))
        fail_msg("line %d: %s, in: %s", error.line, error.cause, text);
    return settings;
}

static void assert_same_settings(const SidecamSettings *a, const SidecamSettings *b) {
    for (size_t i = 0; i < sidecam_setting_count(); i++)
        assert_near(sidecam_setting_get(a, sidecam_setting_at(i)),
                    sidecam_setting_get(b, sidecam_setting_at(i)), 0);
}

static void assert_file_refused(const char *path, const char *message) {
    const SidecamSettings good = parse("view.height = 20");
    SidecamSettings settings = good;
    Error error;
    assert_false(profile_load(path, &settings, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, message);
    assert_same_settings(&settings, &good);
}

static void assert_refused(const char *text, const char *message) {
    test_write_file("p.ini", text);
    assert_file_refused("p.ini", message);
}

TEST(every_way_of_typing_gives_the_same_settings) {
    static const char *const FORMS[] = {
        "[follow]\nlaw = damp\nkeep_in_view = false\n[dead_zone]\nleft = 1.25\n",
        "[FOLLOW]\r\nLaw=DAMP\r\nKeep_In_View=False\r\n\r\n[Dead_Zone]\r\nLEFT=1.25",
        "[follow]\rlaw = damp\rkeep_in_view = no\r[dead_zone]\rleft = 1.25\r",
        "\xEF\xBB\xBF  [follow]\n  law = damp\n\tkeep_in_view = off\n  [ dead_zone ]\n    left = 1.25\n",
        "[follow]\nlaw = \"damp\"\n\"keep_in_view\" = '0'\n[dead_zone]\nleft = \"1.25\" ; quoted\n",
        "; a\n# b\n[follow] # c\nlaw = damp# d\nkeep_in_view = false;\n[dead_zone]\nleft = 125e-2 # e\n",
        "follow.law: damp\nfollow.keep-in-view: false\n[dead zone]\nleft: 1,25\n",
        "[follow]\nlaw = lock\ndead_zone.left = 5/4\nkeep_in_view = false\n[follow]\nlaw = damp\n",
    };
    SidecamSettings expected = sidecam_default_settings();
    expected.follow.law = SIDECAM_LAW_DAMP;
    expected.follow.keep_in_view = false;
    expected.dead_zone.left = 1.25;
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        const SidecamSettings settings = parse(FORMS[i]);
        assert_same_settings(&settings, &expected);
    }
}

TEST(a_comment_may_be_of_any_length) {
    char text[4096];
    snprintf(text, sizeof text, "[glide]\n#%1000s\ntime = 2 ;%1000s\n", "time = 5", "time = 6");
    assert_near(parse(text).glide.time, 2, 0);
    snprintf(text, sizeof text, "[glide]\ntime = %01000d\n", 2);
    assert_refused(text, "p.ini:2: longer than the limit");
}

TEST(a_line_may_have_199_characters_under_every_inih) {
    char text[512];
    snprintf(text, sizeof text, "[glide]\n  time =%193s # long\ny_ratio = 3\n", "2");
    assert_true(parse(text).glide.time == 2 && parse(text).glide.y_ratio == 3);
    snprintf(text, sizeof text, "[glide]\ntime =%194s\n", "2");
    assert_refused(text, "p.ini:2: longer than the limit of 199");
    snprintf(text, sizeof text, "[glide]\ntime=%0194d\ny_ratio = 3\n", 2);
    assert_refused(text, "p.ini:2: the name or the value is too long");
}

TEST(an_unknown_key_suggests_the_nearest) {
    assert_refused("[glide]\ntmie = 1\n",
                   "p.ini:2: unknown setting \"glide.tmie\"; did you mean \"glide.time\"?");
    assert_refused("[deadzone]\nleft = 1\n", "did you mean \"dead_zone.left\"?");
    assert_refused("[glide]\nlaw = lerp\n", "did you mean \"follow.law\"?");
    assert_refused("keep_in_view = no\n", "did you mean \"follow.keep_in_view\"?");
    assert_refused("[recenter]\ntime = 1\n", "did you mean \"recentre.time\"?");
}

TEST(a_broken_profile_names_its_line_and_changes_nothing) {
    assert_refused("[view]\r\nheight = 5\r\n\r\naspect = wide\r\n", "p.ini:4: view.aspect must be from");
    assert_refused("[lerp]\nfactor = 1.5\n", "p.ini:2: lerp.factor must be from 0 to 1, but is \"1.5\"");
    assert_refused("[lerp]\nfactor =\n", "but has no value");
    assert_refused("[lerp]\nfactor = nan\n", "which is not a number");
    assert_refused("[glide]\ntime = 0.3s\n", "which is not a number");
    assert_refused("[view]\nheight =\u00A05\n", "no-break space");
    assert_refused("[view]\nheight = 1,080\n", "no thousands separators");
    assert_refused("[bounds]\nleft = 1e999\n", "p.ini:2: bounds.left must be");
    assert_refused("[follow]\nlaw = spring\n", "must be glide, arrive, lock, lerp or damp");
    assert_refused("[follow]\nkeep_in_view = maybe\n", "must be true or false");
    assert_refused("[view]\nheight 5\nheigth = 5\n", "p.ini:2: expected [section], or key = value");
    assert_refused("[view\n", "p.ini:1: expected");
    assert_refused("[view] height = 5\n", "p.ini:1: a [section] needs a line to itself");
    assert_refused("[bounds]\nleft = 5\nright = 1\ntop = 9\n", "p.ini:3: bounds.left must not be right of");
}

TEST(a_file_that_is_no_profile_is_refused) {
    assert_file_refused("missing.ini", "missing.ini: cannot open");
    assert_file_refused("./", "cannot read");
    assert_file_refused("platfomer", "the named profiles are default, platformer, aiming-shooter");
    assert_int_equal(
        test_shell("echo '[view]' | iconv -t UTF-16 >wide.ini; yes '#' | head -c 2000000 >big.ini"), 0);
    assert_file_refused("wide.ini", "save it as UTF-8");
    assert_file_refused("big.ini", "larger than the limit of 1 MiB");
}

static SidecamSettings random_settings(Random *random) {
    SidecamSettings settings = sidecam_default_settings();
    for (size_t i = 0; i < sidecam_setting_count(); i++) {
        const SidecamSettingInfo *info = sidecam_setting_at(i);
        const double value = random_between(random, info->usual_min, info->usual_max);
        SidecamSettings changed = settings;
        if (sidecam_setting_set(&changed, info, value))
            sidecam_setting_set(&changed, info, round(value));
        if (random_chance(random, 0.8) && !sidecam_check_settings(&changed))
            settings = changed;
    }
    return settings;
}

TEST(saved_settings_read_back_exactly) {
    Random random = {1};
    for (int i = 0; i < 20; i++) {
        const SidecamSettings saved = i == 0 ? sidecam_default_settings() : random_settings(&random);
        SidecamSettings loaded = random_settings(&random);
        Error error;
        if (!profile_save("saved.ini", &saved, &loaded, &error) ||
            !profile_load("saved.ini", &loaded, &error))
            fail_msg("%s", error.message);
        assert_same_settings(&loaded, &saved);
    }
}

TEST(saving_keeps_all_of_a_file_but_the_values_that_changed) {
    const char *text = "\xEF\xBB\xBF# Mine\r\n[Glide]\r\ntime = 9\r\n  Time: 0,5   ; lazy\r\n\r\n"
                       "# Wide\r\n[view]\r\naspect = 21/9\r\ndead-zone.left=1";
    test_write_file("mine.ini", text);
    const SidecamSettings defaults = sidecam_default_settings();
    SidecamSettings settings = parse(text);
    settings.glide.time = 0.75;
    settings.glide.y_ratio = 2.5;
    settings.dead_zone.left = 2;
    settings.platform.snap = true;
    Error error;
    assert_true(profile_save("mine.ini", &settings, &defaults, &error));
    test_shell("cat mine.ini");
    assert_string_equal(
        test_output(),
        "\xEF\xBB\xBF# Mine\r\n[Glide]\r\ntime = 9\r\n  Time: 0.75   ; lazy\r\ny_ratio = 2.5\r\n\r\n"
        "# Wide\r\n[view]\r\naspect = 21/9\r\ndead-zone.left=2\r\n\r\n[platform]\r\nsnap = true\r\n");

    test_write_file("half.ini", "[glide]\ntime =\n");
    assert_false(profile_save("half.ini", &settings, &defaults, &error));
    assert_contains(error.message, "half.ini:2: ");
    test_shell("cat half.ini");
    assert_string_equal(test_output(), "[glide]\ntime =\n");
}

TEST(settings_as_code_name_only_what_differs) {
    const SidecamSettings settings = parse("follow.law = lerp\nplatform.snap = yes\nbounds.left = -0.1");
    char *code = profile_as_code(&settings);
    assert_string_equal(code, "SidecamSettings settings = sidecam_default_settings();\n"
                              "settings.follow.law = SIDECAM_LAW_LERP;\n"
                              "settings.platform.snap = true;\n"
                              "settings.bounds.left = -0.1;\n"
                              "sidecam_configure(&camera, &settings);\n");
    free(code);
}

TEST(sets_follow_the_profile_and_are_checked_together) {
    CameraOptions options = {.profile = "Aiming Shooter"};
    ARRAY_PUSH(options.sets, "zoom.min=8");
    ARRAY_PUSH(options.sets, " Glide.Time = 1 ");
    SidecamSettings settings = sidecam_default_settings();
    Error error;
    assert_false(camera_options_apply(&options, &settings, &error));
    assert_contains(error.message, "zoom.min must not be more than zoom.max");
    assert_int_equal(settings.target.point, SIDECAM_POINT_PLAYER);

    ARRAY_PUSH(options.sets, "zoom.max=9");
    assert_true(camera_options_apply(&options, &settings, &error));
    assert_true(settings.target.point == SIDECAM_POINT_CURSOR && settings.glide.time == 1);
    ARRAY_FREE(options.sets);
}

// Turkish has a decimal comma, and its capital I is not the capital of i.
TEST(the_locale_plays_no_part) {
    if (test_shell("localedef -i tr_TR -f ISO-8859-9 ./test_locale") != 0)
        skip();
    char *folder = realpath(".", NULL);
    setenv("LOCPATH", folder, 1);
    free(folder);
    assert_non_null(setlocale(LC_ALL, "test_locale"));
    const SidecamSettings settings = parse("[GLIDE]\nTIME = 0.75\n");
    setlocale(LC_ALL, "C");
    assert_near(settings.glide.time, 0.75, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_typing_gives_the_same_settings),
        cmocka_unit_test(a_comment_may_be_of_any_length),
        cmocka_unit_test(a_line_may_have_199_characters_under_every_inih),
        cmocka_unit_test(an_unknown_key_suggests_the_nearest),
        cmocka_unit_test(a_broken_profile_names_its_line_and_changes_nothing),
        cmocka_unit_test(a_file_that_is_no_profile_is_refused),
        cmocka_unit_test(saved_settings_read_back_exactly),
        cmocka_unit_test(saving_keeps_all_of_a_file_but_the_values_that_changed),
        cmocka_unit_test(settings_as_code_name_only_what_differs),
        cmocka_unit_test(sets_follow_the_profile_and_are_checked_together),
        cmocka_unit_test(the_locale_plays_no_part),
    };
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
