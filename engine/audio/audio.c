#include "audio/audio.h"

#include "core/clock.h"
#include "core/geometry.h"
#include "core/memory.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { VOICES = 24 };

// Where stereo speakers stand, either side of straight ahead.
static const double SPEAKER_DEGREES = 30;
// Between searches for a device, each of which holds up a frame.
static const double RETRY_SECONDS = 2;

typedef struct {
    const Sound *sound;
    ALuint buffer;
} Recording;

typedef struct {
    ALuint source;
    uint64_t started; // counted in sounds played
} Voice;

// All that is lost with a device.
typedef struct {
    ALCdevice *device;
    ALCcontext *context;
    Voice voices[VOICES];
    ARRAY(Recording) recordings;
} Output;

struct Audio {
    Output output;
    double next_search; // by clock_now()
    ALfloat gain;
    uint64_t played;
};

// ALSA, JACK and OpenAL each complain at length about a missing device, and share no switch to stop it.
// Returns the descriptor for restore_stderr().
static int mute_stderr(void) {
    fflush(stderr);
    const int saved = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    if (saved < 0)
        return saved;
    const int sink = open("/dev/null", O_WRONLY);
    if (sink >= 0) {
        dup2(sink, STDERR_FILENO);
        close(sink);
    }
    return saved;
}

static void restore_stderr(int saved) {
    if (saved < 0)
        return;
    fflush(stderr);
    dup2(saved, STDERR_FILENO);
    close(saved);
}

static bool open_output(Output *output, ALfloat gain) {
    // Effect sends go unused, and cost memory for every voice.
    const ALCint attributes[] = {ALC_MAX_AUXILIARY_SENDS, 0, 0};
    output->device = alcOpenDevice(NULL);
    output->context = output->device ? alcCreateContext(output->device, attributes) : NULL;
    if (!output->context || !alcMakeContextCurrent(output->context))
        return false;
    alDistanceModel(AL_NONE);
    alListenerf(AL_GAIN, gain);
    for (int i = 0; i < VOICES; i++)
        alGenSources(1, &output->voices[i].source);
    return alGetError() == AL_NO_ERROR;
}

static void close_output(Output *output) {
    if (output->context) {
        for (int i = 0; i < VOICES; i++)
            alDeleteSources(1, &output->voices[i].source);
        for (size_t i = 0; i < output->recordings.count; i++)
            alDeleteBuffers(1, &output->recordings.items[i].buffer);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(output->context);
    }
    if (output->device)
        alcCloseDevice(output->device);
    ARRAY_FREE(output->recordings);
    *output = (Output){0};
}

// Drops the present device, if any, and opens the system's default one.
static void search_for_device(Audio *audio) {
    const int saved = mute_stderr();
    close_output(&audio->output);
    if (!open_output(&audio->output, audio->gain))
        close_output(&audio->output);
    restore_stderr(saved);
    audio->next_search = clock_now() + RETRY_SECONDS;
}

Audio *audio_open(void) {
    Audio *audio = memory_new(1, sizeof *audio);
    audio->gain = 1;
    search_for_device(audio);
    return audio;
}

void audio_close(Audio *audio) {
    if (!audio)
        return;
    close_output(&audio->output);
    free(audio);
}

bool audio_is_connected(const Audio *audio) {
    if (!audio || !audio->output.device)
        return false;
    // An OpenAL without ALC_EXT_disconnect leaves the value as it is.
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(audio->output.device, ALC_CONNECTED, 1, &connected);
    return connected;
}

void audio_set_volume(Audio *audio, double volume) {
    if (!audio)
        return;
    audio->gain = (ALfloat)pow(clamp(volume, 0, 1), 2);
    if (audio->output.context)
        alListenerf(AL_GAIN, audio->gain);
}

static ALuint buffer_for(Output *output, const Sound *sound) {
    for (size_t i = 0; i < output->recordings.count; i++)
        if (output->recordings.items[i].sound == sound)
            return output->recordings.items[i].buffer;
    Recording recording = {.sound = sound};
    size_t count;
    int16_t *samples = synth_render(sound, &count);
    alGenBuffers(1, &recording.buffer);
    alBufferData(recording.buffer, AL_FORMAT_MONO16, samples, (ALsizei)(count * sizeof *samples), SYNTH_RATE);
    free(samples);
    ARRAY_PUSH(output->recordings, recording);
    return recording.buffer;
}

static Voice *spare_voice(Output *output) {
    Voice *oldest = output->voices;
    for (Voice *voice = output->voices; voice < output->voices + VOICES; voice++) {
        ALint state = AL_STOPPED;
        alGetSourcei(voice->source, AL_SOURCE_STATE, &state);
        if (state != AL_PLAYING)
            return voice;
        if (voice->started < oldest->started)
            oldest = voice;
    }
    return oldest;
}

void audio_play(Audio *audio, const Sound *sound, Voicing voicing) {
    if (!audio || !(voicing.gain > 0))
        return;
    if (!audio_is_connected(audio) && clock_now() >= audio->next_search)
        search_for_device(audio);
    if (!audio_is_connected(audio))
        return;
    Voice *voice = spare_voice(&audio->output);
    voice->started = ++audio->played;
    // The listener stays at the origin, facing -z.
    const double bearing = radians(SPEAKER_DEGREES) * clamp(voicing.pan, -1, 1);
    alSourceStop(voice->source);
    alSourcei(voice->source, AL_BUFFER, (ALint)buffer_for(&audio->output, sound));
    alSource3f(voice->source, AL_POSITION, (ALfloat)sin(bearing), 0, (ALfloat)-cos(bearing));
    alSourcef(voice->source, AL_GAIN, (ALfloat)voicing.gain);
    alSourcef(voice->source, AL_PITCH, (ALfloat)voicing.pitch);
    alSourcePlay(voice->source);
}
