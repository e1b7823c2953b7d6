#include "app/desktop.h"

#include "ui/ui.h"

#include <string.h>

#define WARNING_SECONDS 12.0

PixelRect desktop_first_size(const Options *options) {
    return options->width ? (PixelRect){0, 0, options->width, options->height} : (PixelRect){0, 0, 1280, 720};
}

void desktop_complain(Desktop *desktop, const Error *error, const char *consequence) {
    fprintf(stderr, "snowfight: %s. %s\n", error->message, consequence);
    notice_error(&desktop->notice, "%s\n%s", error->message, consequence);
}

// This one fades, as someone holding a pad could not click it away.
static void warn(Desktop *desktop, const Error *error, const char *consequence) {
    desktop_complain(desktop, error, consequence);
    desktop->notice.seconds_left = WARNING_SECONDS;
}

static void load_preferences(Desktop *desktop) {
    Error error;
    if (!preferences_path(desktop->preferences_path))
        desktop->preferences_path[0] = '\0';
    else if (!preferences_load(desktop->preferences_path, &desktop->preferences, &error))
        warn(desktop, &error, "The file is kept as it is, and the default options are used.");
    desktop->applied = desktop->preferences;
}

bool desktop_open(Desktop *desktop, const Options *options, Error *error) {
    *desktop = (Desktop){.level_choices.options = options, .preferences = preferences_default()};
    if (options->headless)
        return true;
    const PixelRect size = desktop_first_size(options);
    const bool exact_size = options->width || options->fixed;
    desktop->window = window_open(&(WindowOptions){.title = "Snowfight",
                                                   .width = size.width,
                                                   .height = size.height,
                                                   .vsync = !options->fixed,
                                                   .scale_to_screen = !exact_size},
                                  error);
    if (!desktop->window)
        return false;
    load_preferences(desktop);
    window_set_fullscreen(desktop->window, desktop->preferences.fullscreen && !exact_size);
    const Quality quality =
        options->quality != QUALITY_AUTO ? options->quality : desktop->preferences.quality;
    desktop->renderer = renderer_create(window_gl_procedure, quality, error);
    if (desktop->renderer)
        ui_open(desktop->renderer);
    return desktop->renderer != NULL;
}

void desktop_close(Desktop *desktop) {
    level_choices_free(&desktop->level_choices);
    audio_close(desktop->audio);
    if (desktop->renderer) {
        ui_close();
        renderer_destroy(desktop->renderer);
    }
    window_close(desktop->window);
}

static void apply_volume(Desktop *desktop) {
    audio_set_volume(desktop->audio, desktop->preferences.volume / 100.0);
}

void desktop_start_audio(Desktop *desktop) {
    desktop->audio = audio_open();
    apply_volume(desktop);
}

// Only what changed is applied, so that --quality and --size hold until the user chooses otherwise.
static void apply_preferences(Desktop *desktop) {
    const Preferences *wanted = &desktop->preferences;
    if (preferences_equal(wanted, &desktop->applied))
        return;
    if (wanted->fullscreen != desktop->applied.fullscreen)
        window_set_fullscreen(desktop->window, wanted->fullscreen);
    if (wanted->quality != desktop->applied.quality)
        renderer_set_quality(desktop->renderer, wanted->quality);
    apply_volume(desktop);
    Error error;
    if (desktop->preferences_path[0] &&
        !preferences_save(desktop->preferences_path, &desktop->applied, wanted, &error)) {
        warn(desktop, &error, "Changes to the options will last only until you quit.");
        desktop->preferences_path[0] = '\0';
    }
    desktop->applied = *wanted;
}

void desktop_update(Desktop *desktop, Input *input, const char *title) {
    if (input->pressed[KEY_F11] || (input->pressed[KEY_ENTER] && input->with_alt[KEY_ENTER])) {
        input->pressed[KEY_F11] = input->pressed[KEY_ENTER] = false;
        desktop->preferences.fullscreen = !window_is_fullscreen(desktop->window);
        window_set_fullscreen(desktop->window, desktop->preferences.fullscreen);
    }
    apply_preferences(desktop);
    if (strcmp(title, desktop->title) != 0) {
        snprintf(desktop->title, sizeof desktop->title, "%s", title);
        window_set_title(desktop->window, title);
    }
}
