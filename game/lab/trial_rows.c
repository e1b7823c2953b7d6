// The side panel's sections for trying what a game says to its camera in code, and for taking settings to
// one.
#include "lab/parts.h"
#include "lab/setting.h"

#define NAME_WIDTH 116.0
#define VALUE_WIDTH 84.0
#define MOST_PEEK 0.3 // of the view's height

static void name_row(const char *name, const char *help) {
    ui_name(UI_WHITE, name, NAME_WIDTH);
    ui_tooltip(help);
    ui_same_line();
}

// Shows the value multiplied by `shown_scale`, and steps it by a fortieth of its range.
static bool slide(const char *name, double *value, double low, double high, double shown_scale,
                  const char *unit, const char *help) {
    double part = (*value - low) / (high - low);
    name_row(name, help);
    const bool held = ui_slider(name, &part, low < 0 ? 0.5 : NAN, ui_width_left() - VALUE_WIDTH - UI_SPACING);
    if (held)
        *value = mix(low, high, round(40 * part) / 40);
    char text[32];
    snprintf(text, sizeof text, "%.3g %s", *value * shown_scale, unit);
    ui_same_line();
    ui_name(UI_MUTED, text, ui_width_left());
    return held;
}

static bool choose(const char *name, const char *const *names, int count, int *chosen, const char *help) {
    name_row(name, help);
    ui_scope_begin(name);
    const bool changed = ui_segments(names, count, chosen, ui_width_left());
    ui_scope_end();
    return changed;
}

static bool try_player(Trials *trials, double height) {
    static const double ASPECTS[] = {0, 21.0 / 9, 4.0 / 3, 9.0 / 19.5};
    int facing = trials->facing + 1, shape = COUNT_OF(ASPECTS) - 1;
    while (shape > 0 && ASPECTS[shape] != trials->aspect)
        shape--;
    bool used = choose("Window", (const char *[]){"This", "21:9", "4:3", "Phone"}, COUNT_OF(ASPECTS), &shape,
                       "sidecam_set_aspect(). In a narrow window, safe_area.min_aspect keeps the width.");
    trials->aspect = ASPECTS[shape];
    used |= choose("Facing", (const char *[]){"left", "as it moves", "right"}, 3, &facing,
                   "target.facing. It turns the focus, so give focus.distance a value.");
    trials->facing = facing - 1;
    used |= slide("Peek across", &trials->peek.x, -MOST_PEEK, MOST_PEEK, height, "units",
                  "input.peek.x, as from a stick");
    used |= slide("Peek up", &trials->peek.y, -MOST_PEEK, MOST_PEEK, height, "units",
                  "input.peek.y, as when the player looks up or crouches");
    return used;
}

static bool try_shakes(Trials *trials, double height) {
    SidecamQuake *quake = &trials->quake;
    const bool rumbled = slide("Rumble", &trials->rumble, 0, 1, 1, "", "input.rumble: a steady shake");
    slide("Shake distance", &quake->distance, 0, 0.2, height, "units",
          "How far the next shake moves the view");
    slide("Shake time", &quake->time, 0.1, 4.1, 1, "s", "How long it takes to die away");
    slide("Shake frequency", &quake->frequency, 1, 41, 1, "Hz", "Low for a heavy thud, high for a rattle");
    int direction = quake->direction.x != 0 ? 1 : quake->direction.y != 0 ? 2 : 0;
    choose("Shake direction", (const char *[]){"any", "across", "upright"}, 3, &direction,
           "The line that it keeps to");
    quake->direction = (SidecamVec2){direction == 1, direction == 2};
    if (ui_button("Shake", ui_width_left(), UI_PLAIN))
        trials->action = TRIAL_QUAKE;
    ui_tooltip("sidecam_add_quake(). Press it again with other values, and they overlap.");
    return rumbled;
}

static void try_shots(Trials *trials) {
    static const char *const EASINGS[] = {[SIDECAM_EASING_SMOOTH] = "smooth",
                                          [SIDECAM_EASING_IN_OUT] = "in, out",
                                          [SIDECAM_EASING_IN] = "in",
                                          [SIDECAM_EASING_OUT] = "out",
                                          [SIDECAM_EASING_LINEAR] = "linear"};
    int easing = (int)trials->easing;
    choose("Shot easing", EASINGS, COUNT_OF(EASINGS), &easing, "shot.easing");
    trials->easing = (SidecamEasing)easing;
    name_row("Stays in room", "shot.stays_in_room");
    ui_checkbox("##stays", &trials->stays_in_room);
    const double width = ui_column_width(2);
    if (ui_button("Look ahead", width, UI_PLAIN))
        trials->action = TRIAL_SHOT;
    ui_tooltip("sidecam_look_at()");
    ui_same_line();
    if (ui_button("Three in a row", width, UI_PLAIN))
        trials->action = TRIAL_SEQUENCE;
    ui_tooltip("sidecam_look_at(), and then sidecam_look_next() twice");
}

static void show_reports(const Trials *trials, const SidecamView *view) {
    char region[32] = "no region", text[96];
    if (view->room.region >= 0)
        snprintf(region, sizeof region, "region %d", view->room.region);
    snprintf(text, sizeof text, "%d, %d; %s%s", view->room.column, view->room.row, region,
             view->room.changing ? "; changing" : "");
    name_row("Room", "view.room: its column and row in the grid of rooms, and the region");
    ui_name(UI_ICE, text, ui_width_left());
    for (int i = 0; i < TRIAL_MOST_EVENTS && (i == 0 || trials->events[i]); i++) {
        name_row(i == 0 ? "Events" : "", "view.events, newest first");
        ui_name(i == 0 ? UI_ICE : UI_MUTED, trials->events[i] ? trials->events[i] : "none yet",
                ui_width_left());
    }
}

void rows_trials(Lab *lab) {
    if (lab->mode == MODE_REPLAY) {
        ui_label(UI_MUTED, "These act in live play.");
        return;
    }
    Trials *trials = &lab->trials;
    const double height = lab_draft(lab)->settings->view.height;
    trials->active |= try_player(trials, height);
    trials->active |= try_shakes(trials, height);
    try_shots(trials);
    trials->active |= trials->action != TRIAL_NOTHING;
    show_reports(trials, &lab->live[lab->side].replay.camera.view);
}

static void convert_units(Lab *lab) {
    const SidecamSettingInfo *info = sidecam_setting_find("view.height");
    const SidecamSettings *settings = lab_draft(lab)->settings;
    name_row("Its view height", "Type your game's, such as 180 for pixels. Every length and speed is "
                                "converted, and the picture stays the same.");
    const char *typed =
        ui_value_field("##height", setting_show(info, settings->view.height).text, ui_width_left());
    double height;
    if (typed && setting_read(info, typed, &height) && height > 0)
        lab_convert_settings(lab, height);
    else if (typed)
        notice_news(&lab->notice, "A view's height is a number above 0, not \"%s\"", typed);
    bool y_down = settings->view.y_down;
    name_row("Its y points down", "Sets view.y_down, and mirrors the bounds, the roll and the axis");
    if (ui_checkbox("##down", &y_down))
        lab_set_y_down(lab, y_down);
}

static void show_clip_space(Lab *lab) {
    static const char *const NAMES[] = {[SIDECAM_CLIP_OPENGL] = "OpenGL",
                                        [SIDECAM_CLIP_VULKAN] = "Vulkan",
                                        [SIDECAM_CLIP_DIRECT3D] = "Direct3D",
                                        [SIDECAM_CLIP_METAL] = "Metal",
                                        [SIDECAM_CLIP_WEBGPU] = "WebGPU"};
    int chosen = (int)lab->clip_space;
    name_row("Its projection",
             "The matrix that sidecam_matrices_for() gives for this view, to check yours against");
    ui_dropdown("##clip", NAMES[chosen], NAMES, NULL, COUNT_OF(NAMES), &chosen, ui_width_left());
    lab->clip_space = (SidecamClipSpace)chosen;
    const SidecamView *view = &lab_lane(lab, lab->side)->replay.camera.view;
    const SidecamMatrices matrices = sidecam_matrices_for(view, view->centre, lab->clip_space);
    const Box box = ui_reserve((Vec2){ui_width_left(), 4 * SMALL_TEXT});
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++) {
            char text[24];
            snprintf(text, sizeof text, "%.4g", matrices.projection[4 * column + row] + 0.0);
            canvas_text((Vec2){mix(box.min.x, box.max.x, (column + 0.9) / 4), box.min.y + row * SMALL_TEXT},
                        (UiText){.size = SMALL_TEXT, .color = UI_MUTED, .anchor = {1, 0}}, text);
        }
}

void rows_for_your_game(Lab *lab) {
    convert_units(lab);
    show_clip_space(lab);
}
