// The file picker: a folder's files to click on, and a name to type.
#include "lab/parts.h"

#include <string.h>
#include <unistd.h>

#define BUTTON_WIDTH 70.0
#define LINE_HEIGHT 18.0

static const struct {
    const char *title, *extension;
    unsigned kinds;
} PURPOSES[] = {[PICK_TO_OPEN] = {"Open a profile, a trace or a map", "",
                                  1u << FILE_PROFILE | 1u << FILE_TRACE | 1u << FILE_MAP},
                [PICK_PROFILE_TO_SAVE] = {"Save the profile", ".ini", 1u << FILE_PROFILE},
                [PICK_RECORDING_TO_SAVE] = {"Save the recording as a trace", ".csv", 1u << FILE_TRACE}};

static bool enter_folder(Lab *lab, const char *path) {
    Picker *picker = &lab->picker;
    Error error;
    picker->confirming = false;
    const bool entered = folder_read(&picker->folder, path, PURPOSES[picker->purpose].kinds, &error);
    if (!entered)
        notice_news(&lab->notice, "%s", error.message);
    return entered;
}

// It starts where the side's profile lies, or else where it was last.
void picker_open(Lab *lab, PickPurpose purpose, int side) {
    Picker *picker = &lab->picker;
    const Draft *draft = &lab->drafts[side];
    const bool at_profile = purpose == PICK_PROFILE_TO_SAVE && draft->is_file;
    picker->purpose = purpose;
    picker->side = side;
    snprintf(picker->name, sizeof picker->name, "%s",
             at_profile                          ? path_leaf(draft->source)
             : purpose == PICK_TO_OPEN           ? ""
             : purpose == PICK_RECORDING_TO_SAVE ? "my-run.csv"
             : side == SIDE_A                    ? "my-camera.ini"
                                                 : "my-camera-b.ini");
    char start[PATH_CAPACITY];
    if (at_profile)
        snprintf(start, sizeof start, "%.*s.", (int)(path_leaf(draft->source) - draft->source),
                 draft->source);
    else
        snprintf(start, sizeof start, "%s", picker->folder.path[0] ? picker->folder.path : ".");
    if (!enter_folder(lab, start))
        enter_folder(lab, "/");
    lab->dialog = DIALOG_PICKER;
}

static bool would_replace(const Lab *lab, const char *path) {
    const Picker *picker = &lab->picker;
    return picker->purpose == PICK_PROFILE_TO_SAVE ? draft_would_replace(&lab->drafts[picker->side], path)
                                                   : access(path, F_OK) == 0;
}

static void choose(Lab *lab) {
    Picker *picker = &lab->picker;
    char path[PATH_CAPACITY];
    struct stat status;
    path_from_typed(path, picker->folder.path, picker->name, "");
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        if (enter_folder(lab, path))
            picker->name[0] = '\0';
        return;
    }
    path_from_typed(path, picker->folder.path, picker->name, PURPOSES[picker->purpose].extension);
    if (picker->purpose == PICK_TO_OPEN) {
        dialog_close(lab);
        lab_open_file(lab, path);
        return;
    }
    picker->confirming = !picker->confirming && would_replace(lab, path);
    if (!picker->confirming &&
        (picker->purpose == PICK_PROFILE_TO_SAVE ? lab_save_profile(lab, picker->side, path)
                                                 : lab_save_recording(lab, path)))
        dialog_close(lab);
}

// A file's name is drawn on the canvas, where "##" is only text.
static bool show_entry(const FolderEntry *entry, Box visible) {
    static const char *const KINDS[] = {
        [FILE_PROFILE] = "profile", [FILE_TRACE] = "trace", [FILE_MAP] = "map"};
    const Box row = ui_reserve((Vec2){ui_width_left(), LINE_HEIGHT});
    if (!box_overlaps(row, visible))
        return false;
    if (ui_hovered())
        canvas_fill_box(box_grow(row, 2), UI_SLATE, UI_SPACING);
    UiText style = {
        .size = UI_TEXT_SIZE, .color = entry->is_folder ? UI_AMBER : UI_WHITE, .anchor = {0, 0.5}};
    canvas_text((Vec2){row.min.x + UI_SPACING, box_centre(row).y}, style, entry->name);
    style = (UiText){.size = SMALL_TEXT, .color = UI_MUTED, .anchor = {1, 0.5}};
    canvas_text((Vec2){row.max.x - UI_SPACING, box_centre(row).y}, style,
                entry->is_folder ? "folder" : KINDS[file_kind(entry->name)]);
    return ui_clicked();
}

static void show_entries(Lab *lab) {
    Picker *picker = &lab->picker;
    const FolderEntry *clicked = NULL;
    ui_scroll_begin(picker->folder.path, ROW_PITCH + UI_SPACING);
    for (size_t i = 0; i < picker->folder.entries.count; i++)
        if (show_entry(&picker->folder.entries.items[i], lab->stage))
            clicked = &picker->folder.entries.items[i];
    if (picker->folder.entries.count == 0)
        ui_label(UI_MUTED, "No folders or files of that kind are here.");
    ui_scroll_end();
    if (clicked && clicked->is_folder) {
        char path[PATH_CAPACITY];
        path_from_typed(path, picker->folder.path, clicked->name, "");
        enter_folder(lab, path);
    } else if (clicked) {
        snprintf(picker->name, sizeof picker->name, "%s", clicked->name);
        picker->confirming = false;
        if (picker->purpose == PICK_TO_OPEN)
            choose(lab);
    }
}

static void show_place(Lab *lab) {
    char path[PATH_CAPACITY];
    static const char *const PLACES[][2] = {{"Up", ".."}, {"Home", "~"}};
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        path_from_typed(path, lab->picker.folder.path, PLACES[i][1], "");
        if (ui_button(PLACES[i][0], BUTTON_WIDTH, UI_PLAIN))
            enter_folder(lab, path);
        ui_same_line();
    }
    // The end of a long path says the most.
    const char *shown = lab->picker.folder.path;
    while (canvas_text_size((UiText){.size = UI_TEXT_SIZE}, shown).x > ui_width_left() && *shown &&
           strchr(shown + 1, '/'))
        shown = strchr(shown + 1, '/');
    ui_name(UI_MUTED, shown, ui_width_left());
}

// "Keep it" lies where "Save" was, so that a double click replaces nothing.
static void confirm(Lab *lab) {
    char question[128];
    snprintf(question, sizeof question, "%.60s exists already.", path_leaf(lab->picker.name));
    ui_name(UI_AMBER, question, ui_width_left() - 2 * BUTTON_WIDTH - UI_SPACING);
    ui_same_line();
    if (ui_button("Keep it", BUTTON_WIDTH, UI_CHOSEN))
        lab->picker.confirming = false;
    ui_same_line();
    if (ui_button("Replace", BUTTON_WIDTH, UI_PLAIN))
        choose(lab);
}

static void show_name(Lab *lab) {
    Picker *picker = &lab->picker;
    const bool entered = ui_text_field("Or type a name or a path", picker->name, sizeof picker->name,
                                       ui_width_left() - 2 * (BUTTON_WIDTH + UI_SPACING));
    ui_same_line();
    const bool pressed = ui_button(picker->purpose == PICK_TO_OPEN ? "Open" : "Save", BUTTON_WIDTH,
                                   picker->name[0] ? UI_CHOSEN : UI_DISABLED);
    ui_same_line();
    if (ui_button("Cancel", BUTTON_WIDTH, UI_PLAIN))
        dialog_close(lab);
    else if ((entered || pressed) && picker->name[0])
        choose(lab);
}

void picker_dialog(Lab *lab) {
    dialog_begin(lab, PURPOSES[lab->picker.purpose].title, (Vec2){560, 420});
    show_place(lab);
    show_entries(lab);
    if (lab->picker.confirming)
        confirm(lab);
    else
        show_name(lab);
    ui_panel_end();
}
