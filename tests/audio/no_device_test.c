#include "audio/audio.h"
#include "core/file.h"
#include "test.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

TEST(with_no_device_nothing_is_said_and_every_call_is_safe) {
    test_write_file("alsoft.conf", "[alsa]\ndevice = no-such-card\n");
    assert_int_equal(setenv("ALSOFT_CONF", "alsoft.conf", 1) | setenv("ALSOFT_DRIVERS", "alsa", 1), 0);
    const int terminal = dup(STDERR_FILENO), log = creat("stderr.txt", 0600);
    dup2(log, STDERR_FILENO);

    static const Sound BEEP = {{{.length = 0.1, .pitch = 440, .level = 0.3}}};
    Audio *audio = audio_open();
    const bool opened = audio_is_connected(audio);
    audio_set_volume(audio, 0.5);
    audio_play(audio, &BEEP, (Voicing){.gain = 1, .pitch = 1});
    audio_close(audio);
    fputs("later messages arrive", stderr);

    dup2(terminal, STDERR_FILENO);
    close(terminal);
    close(log);
    assert_false(opened);
    Error error;
    size_t size;
    char *said = file_read("stderr.txt", 1 << 20, &size, &error);
    assert_string_equal(said, "later messages arrive");
    free(said);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_nothing_is_said_and_every_call_is_safe)};
    return cmocka_run_group_tests(tests, test_enter_scratch, test_leave_scratch);
}
