// The panel of settings: the profile at the top, and the ways to take it away at the bottom.
#include "lab/parts.h"
#include "platform/window.h"
#include "tuning/profile.h"

#include <string.h>

#define HELP_HEIGHT 58.0
#define BUTTON_WIDTH 62.0
enum { MOST_PROFILES = 64 };

static void pick_profile(Lab *lab, double width) {
    ProfileLabel labels[MOST_PROFILES];
    const char *names[MOST_PROFILES], *notes[MOST_PROFILES];
    const Draft *draft = lab_draft(lab);
    int count = 0, chosen = -1;
    for (; count < MOST_PROFILES && embedded_profiles[count].name; count++) {
        labels[count] = profile_label(&embedded_profiles[count]);
        names[count] = labels[count].name;
        notes[count] = labels[count].summary;
        if (strcmp(names[count], draft->source) == 0)
            chosen = count;
    }
    char shown[128];
    snprintf(shown, sizeof shown, "%.80s%s", path_leaf(draft->source),
             settings_equal(draft->settings, &draft->as_loaded) ? "" : " (changed)");
    if (ui_dropdown("##profile", shown, names, notes, count, &chosen, width))
        lab_load_profile(lab, names[chosen]);
}

static void show_heading(Lab *lab) {
    if (lab->comparing) {
        ui_segments((const char *[]){"Edit A", "Edit B"}, SIDE_COUNT, &lab->side, 2 * BUTTON_WIDTH);
    } else {
        ui_name(UI_MUTED, "Profile", BUTTON_WIDTH);
    }
    ui_same_line();
    pick_profile(lab, ui_width_left());

    ui_text_field("Find a setting", lab->search, sizeof lab->search,
                  ui_width_left() - 2 * (BUTTON_WIDTH + UI_SPACING) - UI_PADDING);
    ui_same_line();
    Draft *draft = lab_draft(lab);
    if (ui_button("Undo", BUTTON_WIDTH, draft->undo_count > 0 ? UI_PLAIN : UI_DISABLED))
        draft_undo(draft);
    ui_same_line();
    if (ui_button("Reset all", ui_width_left(), UI_PLAIN))
        lab_load_profile(lab, profile_label(embedded_profiles).name);
}

// "Keep it" lies where "Save" was, so that a double click replaces nothing.
static void ask_to_replace(Lab *lab) {
    char question[128];
    snprintf(question, sizeof question, "%.60s exists already.", path_leaf(lab->to_replace));
    ui_name(UI_AMBER, question, ui_width_left());
    const double width = ui_column_width(2);
    const bool keep = ui_button("Keep it", width, UI_CHOSEN);
    ui_same_line();
    const bool replace = ui_button("Replace it", width, UI_PLAIN);
    if (replace)
        lab_save_profile(lab, lab->side, lab->to_replace);
    if (keep || replace)
        lab->to_replace[0] = '\0';
}

static void copy_as_code(Lab *lab) {
    char *code = profile_as_code(lab_draft(lab)->settings);
    window_set_clipboard(code);
    free(code);
    notice_news(&lab->notice, "The settings are on the clipboard, as C");
}

static void show_files(Lab *lab) {
    const bool entered = ui_text_field("A profile (.ini), a trace (.csv) or a map", lab->file,
                                       sizeof lab->file, ui_width_left() - ui_column_width(3) - UI_SPACING);
    char path[PATH_CAPACITY];
    path_from_typed(path, NULL, lab->file, ".ini");
    const bool named = *path_leaf(lab->file) != '\0', is_profile = file_kind(path) == FILE_PROFILE;
    ui_same_line();
    if (ui_button("Save as…", ui_width_left(), UI_PLAIN))
        picker_open(lab, PICK_PROFILE_TO_SAVE, lab->side);
    ui_tooltip("Chooses a folder and a name for the profile");

    const double width = ui_column_width(3);
    if (ui_button("Save profile", width, named && is_profile ? UI_CHOSEN : UI_DISABLED) ||
        (entered && named && is_profile)) {
        if (draft_would_replace(lab_draft(lab), path))
            memcpy(lab->to_replace, path, sizeof path);
        else
            lab_save_profile(lab, lab->side, path);
    }
    ui_tooltip("Saves to the .ini file named above. In one that exists, only the values that differ change.");
    ui_same_line();
    if (ui_button("Open…", width, UI_PLAIN))
        picker_open(lab, PICK_TO_OPEN, lab->side);
    ui_tooltip("Picks a profile, a trace or a map. Dropping a file on the window opens it too.");
    if (entered && named && !is_profile)
        lab_open_file(lab, path);
    ui_same_line();
    if (ui_button("Copy as C", width, UI_PLAIN))
        copy_as_code(lab);
    ui_tooltip("Copies the statements that turn the default settings into these");
}

void side_panel(Lab *lab, Box box) {
    ui_panel_begin("settings", box);
    show_heading(lab);
    ui_scroll_begin("rows", HELP_HEIGHT + 2 * ROW_PITCH + UI_SPACING);
    if (!lab->search[0]) {
        ui_gap(UI_SPACING);
        rows_common(lab);
        if (ui_section("Overlay"))
            overlay_checkboxes(lab);
        if (ui_section("Try: peek, shake, shots, rooms"))
            rows_trials(lab);
        if (ui_section("For your game: units, clip space"))
            rows_for_your_game(lab);
        ui_label(UI_MUTED, "Every setting");
    }
    rows_sections(lab);
    ui_scroll_end();
    rows_help(lab, ui_reserve((Vec2){ui_width_left(), HELP_HEIGHT}));
    if (lab->to_replace[0])
        ask_to_replace(lab);
    else
        show_files(lab);
    ui_panel_end();
}
