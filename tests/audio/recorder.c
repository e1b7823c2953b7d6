#include "recorder.h"

#include "core/file.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { HEADER_BYTES = 68, FRAME_BYTES = 2 * sizeof(float) };

// Covers what the back end had mixed but not yet written when the sound began.
static const double BUFFERED_SECONDS = 0.1;

int recorder_set_up(void **state) {
    const int status = test_enter_scratch(state);
    test_write_file("alsoft.conf", "[general]\nchannels = stereo\nsample-type = float32\nfrequency = 44100\n"
                                   "stereo-mode = speakers\nstereo-encoding = panpot\nhrtf = false\n"
                                   "[wave]\nfile = " RECORDING "\n");
    return status | setenv("ALSOFT_CONF", "alsoft.conf", 1) | setenv("ALSOFT_DRIVERS", "wave", 1);
}

Audio *recorder_start(void) {
    Audio *audio = audio_open();
    assert_true(audio_is_connected(audio));
    return audio;
}

static double seconds_written(void) {
    struct stat status;
    assert_int_equal(stat(RECORDING, &status), 0);
    return (double)status.st_size / FRAME_BYTES / SYNTH_RATE;
}

Energy recorder_finish(Audio *audio, double seconds) {
    const double enough = seconds_written() + seconds + BUFFERED_SECONDS;
    while (seconds_written() < enough)
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    audio_close(audio);

    Error error;
    size_t size;
    char *bytes = file_read(RECORDING, 1u << 30, &size, &error);
    assert_non_null(bytes);
    assert_memory_equal(bytes + HEADER_BYTES - 8, "data", 4);
    Energy energy = {0};
    for (size_t at = HEADER_BYTES; at + FRAME_BYTES <= size; at += FRAME_BYTES) {
        float frame[2];
        memcpy(frame, bytes + at, sizeof frame);
        energy.left += (double)frame[0] * frame[0] / SYNTH_RATE;
        energy.right += (double)frame[1] * frame[1] / SYNTH_RATE;
    }
    free(bytes);
    return energy;
}
