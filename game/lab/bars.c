// The bar over the stage, which says what to look at, and the one under it, which works the replay.
#include "lab/parts.h"

#define BUTTON_WIDTH 70.0
#define STEP_WIDTH 26.0
#define SPEEDS_WIDTH 112.0
#define CLOCK_WIDTH 104.0
#define PACES_NAME_WIDTH 80.0
#define PACES_WIDTH 264.0
#define SLIDER_WIDTH 130.0
#define STYLES_WIDTH 150.0
#define MOST_FORESIGHT 2.0 // seconds, on the slider

static bool toggle_button(const char *label, bool on, const char *help) {
    const bool pressed = ui_button(label, 0, on ? UI_CHOSEN : UI_PLAIN);
    ui_tooltip(help);
    ui_same_line();
    return pressed;
}

static void slide_foresight(Lab *lab) {
    double *seconds = &lab->playback.foresight[lab->side], part = *seconds / MOST_FORESIGHT;
    ui_name(UI_MUTED,
            !lab->comparing       ? "Foresight"
            : lab->side == SIDE_A ? "A's foresight"
                                  : "B's foresight",
            1.2 * PACES_NAME_WIDTH);
    ui_same_line();
    if (ui_slider("##foresight", &part, 0.5 / MOST_FORESIGHT, SLIDER_WIDTH))
        *seconds = round(20 * part * MOST_FORESIGHT) / 20;
    ui_tooltip("Lets the camera see this far into the replay, as a kill-cam or a spectator's stream can");
    ui_same_line();
    char text[32];
    snprintf(text, sizeof text, *seconds > 0 ? "%.2f s" : "off", *seconds);
    ui_name(UI_WHITE, text, 0.8 * BUTTON_WIDTH);
    ui_same_line();
}

static void show_replay_options(Lab *lab) {
    Take *take = &lab->playback.take;
    slide_foresight(lab);
    if (toggle_button("In the level", take->in_level,
                      "Plays the motion in this level, with its bounds, regions and cues")) {
        take->in_level = !take->in_level;
        playback_set_pace(&lab->playback, lab->playback.pace);
    }
    if (lab->other_take.rows.count > 0 && toggle_button(take->recorded ? "To the trace" : "To the recording",
                                                        false, "The lab keeps one recording and one trace")) {
        lab_swap_takes(lab);
        lab_set_mode(lab, MODE_REPLAY);
    }
    if (take->recorded) {
        if (toggle_button("Save recording…", false,
                          "Writes it as a trace, to open again or to give to sidecam compare"))
            picker_open(lab, PICK_RECORDING_TO_SAVE, lab->side);
        return;
    }
    const bool y_down = lab_draft(lab)->settings->view.y_down;
    if (toggle_button("y points down", y_down, "Sets view.y_down, for a game that counts y from the top"))
        lab_set_y_down(lab, !y_down);
    if (toggle_button("Columns and units…", false, "Reads the trace again in another way")) {
        lab->import = lab->opened;
        lab->dialog = DIALOG_IMPORT;
    }
}

void top_bar(Lab *lab, Box box) {
    ui_panel_begin("view", box);
    const bool close = toggle_button("Close (Tab)", false, "Back to the game, with these settings");
    if (toggle_button("Compare A | B", lab->comparing,
                      "Two profiles follow the same motion. The game keeps A."))
        lab_set_comparing(lab, !lab->comparing);
    int style = lab->side_by_side;
    if (lab->comparing) {
        ui_segments((const char *[]){"Ghost", "Side by side"}, 2, &style, STYLES_WIDTH);
        ui_tooltip("B as a frame over A's picture, or a picture for each");
        ui_same_line();
    }
    lab->side_by_side = style;
    if (toggle_button("Pull back", lab->pulled_back, "Watches the camera's frustum move through the level"))
        lab->pulled_back = !lab->pulled_back;

    ui_reserve((Vec2){fmax(0, ui_width_left() - PACES_WIDTH - PACES_NAME_WIDTH - UI_SPACING), 0});
    ui_same_line();
    ui_name(UI_MUTED, "Frame rate", PACES_NAME_WIDTH);
    ui_same_line();
    int pace = (int)lab->pacer.pace;
    if (ui_segments(pace_names, PACE_COUNT, &pace, PACES_WIDTH)) {
        lab->pacer = (Pacer){.pace = (Pace)pace};
        lab->live[SIDE_A].meter = lab->live[SIDE_B].meter = (Meter){0};
        playback_set_pace(&lab->playback, (Pace)pace);
    }
    ui_tooltip("Stresses the camera: 30, 60 or 144 Hz, frames of 5 to 50 ms, or a quarter-second hitch every "
               "two seconds");
    if (lab->mode == MODE_REPLAY)
        show_replay_options(lab);
    ui_panel_end();
    if (close)
        lab_set_open(lab, false);
}

static void show_scrubber(Playback *playback) {
    const double start = playback_start(playback), length = playback_end(playback) - start;
    double part = length > 0 ? (playback->time - start) / length : 0;
    if (ui_slider("##time", &part, NAN, ui_width_left() - CLOCK_WIDTH)) {
        playback->time = start + part * length;
        playback->playing = false;
    }
    ui_same_line();
    char clock[64];
    snprintf(clock, sizeof clock, "%.*f / %.*f s", length < 100 ? 2 : 0, playback->time - start, length < 100,
             length);
    ui_name(UI_MUTED, clock, CLOCK_WIDTH);
}

static void show_replay_controls(Playback *playback) {
    if (ui_button(playback->playing ? "Pause###play" : "Play###play", BUTTON_WIDTH, UI_PLAIN))
        playback_toggle(playback);
    ui_tooltip("Space");
    for (int direction = -1; direction <= 1; direction += 2) {
        ui_same_line();
        if (ui_button(direction < 0 ? "«" : "»", STEP_WIDTH, UI_PLAIN))
            playback_step(playback, direction);
        ui_tooltip(direction < 0 ? "A frame back (Left)" : "A frame on (Right)");
    }
    ui_same_line();
    if (toggle_button("Loop", playback->loops, "Starts again at the end"))
        playback->loops = !playback->loops;
    static const double speeds[] = {0.1, 0.25, 1};
    int chosen = (playback->speed > speeds[0]) + (playback->speed > speeds[1]);
    ui_segments((const char *[]){"0.1×", "¼×", "1×"}, COUNT_OF(speeds), &chosen, SPEEDS_WIDTH);
    playback->speed = speeds[chosen];
    ui_same_line();
    show_scrubber(playback);
}

void transport_bar(Lab *lab) {
    const Trace *rows = &lab->playback.take.rows;
    const bool recording = lab->mode == MODE_RECORDING;
    if (ui_button(recording ? "Stop###record" : "Record###record", BUTTON_WIDTH,
                  recording ? UI_CHOSEN : UI_PLAIN))
        lab_set_mode(lab, recording ? MODE_REPLAY : MODE_RECORDING);
    ui_same_line();
    if (lab->mode == MODE_RECORDING) {
        char text[96];
        snprintf(text, sizeof text, "Recording %.1f s. Run and jump, then stop.",
                 rows->count ? rows->items[rows->count - 1].t : 0);
        ui_name(UI_ROSE, text, ui_width_left());
        return;
    }
    int replaying = lab->mode == MODE_REPLAY;
    if (rows->count > 0) {
        if (ui_segments((const char *[]){"Live", "Replay"}, 2, &replaying, 1.6 * BUTTON_WIDTH))
            lab_set_mode(lab, replaying ? MODE_REPLAY : MODE_LIVE);
        ui_same_line();
    }
    if (lab->mode == MODE_REPLAY)
        show_replay_controls(&lab->playback);
    else
        ui_name(UI_MUTED, "A and D run, Space jumps. Record a run to tune on a loop, or drop a trace here.",
                ui_width_left());
}
