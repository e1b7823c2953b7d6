#include "lab/parts.h"

// In a window lower than this, the plots make way for the stage.
#define HEIGHT_FOR_PLOTS 440.0

Lab *lab_create(SidecamSettings *settings, const LabOptions *options, Error *error) {
    Lab *lab = memory_new(1, sizeof *lab);
    lab->open = options->open;
    lab->small_panel = options->small_panel;
    lab->unit = lab->playback.speed = 1;
    lab->settings_scale = lab_scale_of(NULL, settings);
    lab->trials = trials_default();
    lab->playback.loops = true;
    const SidecamSettings defaults = sidecam_default_settings();
    Draft *draft = &lab->drafts[SIDE_A];
    draft_start(draft, settings, options->camera);
    if (options->base)
        draft->base = options->base();
    if (!settings_equal(&draft->base, &defaults) && !options->camera->profile)
        snprintf(draft->source, sizeof draft->source, "the game's own");
    lane_start(&lab->live[SIDE_A], settings);
    snprintf(lab->file, sizeof lab->file, "%s", draft->is_file ? draft->source : "my-camera.ini");
    if (options->replay && !lab_open_trace(lab, options->replay, &options->replay_format, error)) {
        lab_destroy(lab);
        return NULL;
    }
    return lab;
}

void lab_destroy(Lab *lab) {
    if (!lab)
        return;
    playback_free(&lab->playback);
    ARRAY_FREE(lab->other_take.rows);
    folder_free(&lab->picker.folder);
    ARRAY_FREE(lab->shapes);
    free(lab);
}

bool lab_is_open(const Lab *lab) {
    return lab->open;
}

const char *lab_picked_map(const Lab *lab) {
    return lab->picked_map[0] ? lab->picked_map : NULL;
}

static bool take_key(Input *input, Key key) {
    const bool pressed = input->pressed[key];
    input->pressed[key] = input->down[key] = false;
    int kept = 0;
    for (int i = 0; i < input->event_count; i++)
        if (input->events[i].key != key)
            input->events[kept++] = input->events[i];
    input->event_count = kept;
    return pressed;
}

static void take_input(Lab *lab, Input *input) {
    if (lab->dialog != DIALOG_NONE) {
        if (take_key(input, KEY_ESCAPE))
            dialog_close(lab);
        input_consume_keyboard(input);
    }
    if (input->pressed[KEY_TAB] && !input->with_alt[KEY_TAB] && !input->down[KEY_LEFT_SUPER])
        lab_set_open(lab, !lab->open);
    if (lab->open && take_key(input, KEY_ESCAPE))
        lab_set_open(lab, false);
    if (input->pressed[KEY_F1] && !lab->open)
        lab->small_panel = !lab->small_panel;
    if (input->dropped_file)
        lab_open_file(lab, input->dropped_file);
    if (lab->mode != MODE_REPLAY)
        return;
    for (const InputEvent *event = input->events; event < input->events + input->event_count; event++) {
        if (event->kind != INPUT_KEY_UP && (event->key == KEY_LEFT || event->key == KEY_RIGHT))
            playback_step(&lab->playback, event->key == KEY_RIGHT ? 1 : -1);
    }
    if (take_key(input, KEY_SPACE))
        playback_toggle(&lab->playback);
}

// The stage shrinks beside the panels, so that nothing is drawn twice and the player stays in sight.
static void show_panels(Lab *lab) {
    const Box window = ui_window();
    const double plots_height = window.max.y >= HEIGHT_FOR_PLOTS ? PLOTS_HEIGHT + UI_SPACING : 0;
    const double top = BAR_HEIGHT + (lab->mode == MODE_REPLAY ? ROW_PITCH : 0);
    const Box stage = {{0, top},
                       {fmax(UI_ROW_HEIGHT, window.max.x - SIDE_PANEL_WIDTH),
                        fmax(top + UI_ROW_HEIGHT, window.max.y - BAR_HEIGHT - plots_height)}};
    lab->stage = stage;
    side_panel(lab, (Box){{stage.max.x, 0}, window.max});
    top_bar(lab, (Box){{0, 0}, {stage.max.x, stage.min.y}});
    ui_panel_begin("motion", (Box){{0, stage.max.y}, {stage.max.x, window.max.y}});
    transport_bar(lab);
    if (plots_height > 0)
        plots_draw(lab);
    ui_panel_end();
    dialog_show(lab);
}

void lab_begin_frame(Lab *lab, Input *input, double dt) {
    lab->dt = dt;
    lab->steps = 0;
    lab->quit_confirmed = false;
    lab->picked_map[0] = '\0';
    if (!lab->dragging) {
        for (int side = 0; side < lab_side_count(lab); side++)
            draft_checkpoint(&lab->drafts[side]);
        if (lab->small_panel && !lab->open)
            small_panel_fold(lab, vec2_scale(input->mouse, 1 / ui_scale()));
    }
    lab->dragging = false;
    lab_reload_profiles(lab);
    take_input(lab, input);
    if (lab->mode == MODE_RECORDING && lab->playback.take.rows.count >= TAKE_MOST_ROWS)
        lab_set_mode(lab, MODE_REPLAY);

    lab->stage = ui_window();
    if (lab->open)
        show_panels(lab);
    else if (lab->small_panel)
        small_panel(lab);

    if (lab->mode != MODE_REPLAY)
        pacer_wait(&lab->pacer, dt);
    else if (!input->minimised)
        playback_advance(&lab->playback, dt);
}

PixelRect lab_stage(const Lab *lab) {
    return ui_to_pixels(lab->stage);
}

bool lab_next_step(Lab *lab, double *dt) {
    *dt = 0;
    const bool due = lab->mode != MODE_REPLAY && pacer_take(&lab->pacer, dt);
    return lab->steps++ == 0 || due;
}

bool lab_shots(Lab *lab, SceneShot shots[LAB_MOST_SHOTS], int *count) {
    panes_place(lab);
    *count = lab->mode == MODE_REPLAY && !lab->playback.take.in_level ? 0
             : lab_shows_ghost(lab)                                   ? 1
                                                                      : lab_side_count(lab);
    for (int i = 0; i < *count; i++)
        shots[i] = lab->panes[i].shot;
    return lab->mode == MODE_REPLAY || lab_runs_own_cameras(lab) || lab->pulled_back;
}

void lab_draw(Lab *lab, bool split) {
    if ((lab->open || lab->small_panel) && !split)
        panes_draw(lab);
    notice_draw(&lab->notice, lab_stage(lab), lab->dt);
}
