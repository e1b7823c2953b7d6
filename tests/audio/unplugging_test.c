// OpenAL reports a recording that it cannot write as it does an unplugged device.
#include "recorder.h"
#include "test.h"

#include "core/clock.h"

#include <time.h>
#include <unistd.h>

#define PATIENCE 60.0 // seconds
#define VOLUME 0.5

static const Sound BEEP = {{{.wave = WAVE_SINE, .length = 0.1, .attack = 0.02, .pitch = 440, .level = 0.3}}};

static void beep(Audio *audio) {
    audio_play(audio, &BEEP, (Voicing){.gain = 1, .pitch = 1});
}

static void beep_until(Audio *audio, bool connected) {
    const double deadline = clock_now() + PATIENCE;
    for (beep(audio); audio_is_connected(audio) != connected; beep(audio)) {
        if (clock_now() > deadline)
            fail_msg("the device is still %s", connected ? "disconnected" : "connected");
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
}

// Only the beep that finds the device is recorded. It must sound as it would on one that was always there.
static void assert_sound_returns(Audio *audio) {
    assert_int_equal(unlink(RECORDING), 0);
    beep_until(audio, true);
    const double heard = recorder_finish(audio, 0.1).left;

    Audio *fresh = recorder_start();
    audio_set_volume(fresh, VOLUME);
    beep(fresh);
    assert_near(heard / recorder_finish(fresh, 0.1).left, 1, 0.02);
    assert_int_equal(unlink(RECORDING), 0);
}

TEST(sound_returns_at_the_same_volume_after_the_device_is_lost) {
    assert_int_equal(symlink("/dev/full", RECORDING), 0);
    Audio *audio = audio_open();
    audio_set_volume(audio, VOLUME);
    beep_until(audio, false);
    assert_sound_returns(audio);
}

TEST(a_device_that_was_missing_at_the_start_is_found_later) {
    assert_int_equal(symlink("no/such/folder", RECORDING), 0);
    Audio *audio = audio_open();
    audio_set_volume(audio, VOLUME);
    beep(audio);
    assert_false(audio_is_connected(audio));
    assert_sound_returns(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_returns_at_the_same_volume_after_the_device_is_lost),
        cmocka_unit_test(a_device_that_was_missing_at_the_start_is_found_later),
    };
    return cmocka_run_group_tests(tests, recorder_set_up, test_leave_scratch);
}
