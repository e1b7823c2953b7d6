// The questions that the lab asks over the stage. While one is up, the keyboard is its own.
#include "lab/parts.h"
#include "tuning/profile.h"

#define BUTTON_WIDTH 150.0

void dialog_begin(const Lab *lab, const char *title, Vec2 size) {
    const Vec2 room = box_size(box_grow(lab->stage, -UI_SPACING));
    const Box box = box_around(box_centre(lab->stage),
                               (Vec2){fmax(1, fmin(size.x, room.x)) / 2, fmax(1, fmin(size.y, room.y)) / 2});
    canvas_fill_box(box, UI_NIGHT, UI_PADDING);
    canvas_box(box, UI_OUTLINE, UI_PADDING, 3);
    ui_card_begin("dialog", box);
    ui_name(UI_ICE, title, ui_width_left());
}

void dialog_close(Lab *lab) {
    lab->dialog = lab->quitting && lab->dialog != DIALOG_QUIT ? DIALOG_QUIT : DIALOG_NONE;
    lab->quitting = lab->dialog == DIALOG_QUIT;
}

// B has nothing of its own while it is still the same as A.
static bool side_is_unsaved(const Lab *lab, int side) {
    const Draft *draft = &lab->drafts[side];
    return (side == SIDE_A ||
            (lab->has_b && !settings_equal(draft->settings, lab->drafts[SIDE_A].settings))) &&
           draft_is_unsaved(draft);
}

static bool recording_is_unsaved(const Lab *lab) {
    return lab->playback.take.unsaved || lab->other_take.unsaved;
}

bool lab_has_unsaved_work(const Lab *lab) {
    return side_is_unsaved(lab, SIDE_A) || side_is_unsaved(lab, SIDE_B) || recording_is_unsaved(lab);
}

void lab_ask_to_quit(Lab *lab) {
    lab->open = lab->quitting = true;
    lab->dialog = DIALOG_QUIT;
    if (lab->mode == MODE_RECORDING)
        lab_set_mode(lab, MODE_REPLAY);
}

bool lab_quit_confirmed(const Lab *lab) {
    return lab->quit_confirmed;
}

void lab_print_unsaved(const Lab *lab, FILE *stream) {
    for (int side = 0; side < SIDE_COUNT; side++)
        if (!lab->quit_confirmed && side_is_unsaved(lab, side)) {
            fputs("snowfight: these changes to the camera were not saved:", stream);
            profile_write_changes(stream, lab->drafts[side].settings, &lab->drafts[side].as_loaded);
            fputc('\n', stream);
        }
}

static bool offer_saving(const char *what) {
    ui_scope_begin(what);
    ui_name(UI_WHITE, what, ui_width_left() - BUTTON_WIDTH);
    ui_same_line();
    const bool pressed = ui_button("Save…", ui_width_left(), UI_CHOSEN);
    ui_scope_end();
    return pressed;
}

static void quit_dialog(Lab *lab) {
    const int unsaved =
        side_is_unsaved(lab, SIDE_A) + side_is_unsaved(lab, SIDE_B) + recording_is_unsaved(lab);
    dialog_begin(lab, unsaved ? "Save before you quit?" : "Everything is saved",
                 (Vec2){420, (2 + unsaved) * ROW_PITCH + 3 * UI_PADDING});
    for (int side = 0; side < SIDE_COUNT; side++)
        if (side_is_unsaved(lab, side) && offer_saving(side == SIDE_B ? "B's settings"
                                                       : lab->has_b   ? "A's settings"
                                                                      : "The camera's settings"))
            picker_open(lab, PICK_PROFILE_TO_SAVE, side);
    if (recording_is_unsaved(lab) && offer_saving("The recording"))
        picker_open(lab, PICK_RECORDING_TO_SAVE, lab->side);
    ui_gap(UI_PADDING);
    const double width = ui_column_width(2);
    if (ui_button("Go back (Esc)", width, UI_PLAIN))
        dialog_close(lab);
    ui_same_line();
    const bool quit =
        ui_button(unsaved ? "Quit without saving" : "Quit", width, unsaved ? UI_PLAIN : UI_CHOSEN);
    ui_panel_end();
    lab->quit_confirmed = quit;
    if (quit)
        dialog_close(lab);
}

void dialog_show(Lab *lab) {
    if (lab->dialog == DIALOG_PICKER)
        picker_dialog(lab);
    else if (lab->dialog == DIALOG_IMPORT)
        import_dialog(lab);
    else if (lab->dialog == DIALOG_QUIT)
        quit_dialog(lab);
    else if (lab->mode == MODE_REPLAY && !lab->playback.take.recorded)
        import_offers(lab);
}
