// Asks what another engine's log leaves in doubt: its columns, its units and which way is up.
#include "lab/parts.h"

#include <string.h>

#define NAME_WIDTH 110.0
#define FIELD_WIDTH 70.0
#define OFFER_WIDTH 620.0
// A trace this many times faster or slower than the view suits is taken to be in other units.
#define UNITS_MISMATCH 6.0

bool lab_open_trace(Lab *lab, const char *path, const TraceFormat *format, Error *error) {
    Import import = {.format = *format};
    snprintf(import.path, sizeof import.path, "%s", path);
    Take take = {0};
    const bool opened = take_load(&take, path, format, &import.findings, error);
    if (!opened)
        import.problem = *error;
    lab->import = import;
    if (!opened)
        return false;
    if (lab->playback.take.recorded)
        lab_swap_takes(lab);
    ARRAY_FREE(lab->playback.take.rows);
    lab->playback.take = take;
    lab->opened = import;
    lab->trace_unit = trace_brisk_speed(&lab->playback.take.rows) / RUN_SPEED;
    lab->offers_units = format->scale == 0;
    lab->trace_up = trace_up_direction(&lab->playback.take.rows);
    lab->open = true;
    lab_set_mode(lab, MODE_REPLAY);
    notice_news(&lab->notice, "Replaying %s", path_leaf(path));
    return true;
}

static void choose_column(Import *import, TraceColumn column, const char *title) {
    TraceFindings *findings = &import->findings;
    char labels[TRACE_MOST_NAMES][TRACE_NAME_CAPACITY + 16];
    const char *names[TRACE_MOST_NAMES];
    for (int i = 0; i < findings->name_count; i++) {
        snprintf(labels[i], sizeof labels[i], "%d: %s", i + 1, findings->names[i]);
        names[i] = labels[i];
    }
    int chosen = findings->places[column] - 1;
    ui_name(UI_WHITE, title, NAME_WIDTH);
    ui_same_line();
    ui_scope_begin(title);
    if (ui_dropdown("##column",
                    chosen >= 0 && chosen < findings->name_count ? names[chosen] : "Choose a column", names,
                    NULL, findings->name_count, &chosen, ui_width_left())) {
        findings->places[column] = chosen + 1;
        import->format.columns[column].chosen = true;
        snprintf(import->format.columns[column].name, TRACE_NAME_CAPACITY, "%d", chosen + 1);
    }
    ui_scope_end();
}

// Hands what is typed to the option that the command line has for it.
static void type_option(Lab *lab, const char *option, const char *prefix, double value) {
    char text[96] = "";
    if (value > 0)
        snprintf(text, sizeof text, "%g", value);
    ui_scope_begin(option);
    const char *typed = ui_value_field("##value", text, FIELD_WIDTH);
    ui_scope_end();
    if (!typed || !*typed)
        return;
    snprintf(text, sizeof text, "%s%s", prefix, typed);
    TraceFormat format = lab->import.format;
    if (trace_format_set(&format, option, text, &lab->import.problem))
        lab->import.format = format;
}

static void choose_time_unit(Lab *lab) {
    static const char *const NAMES[] = {"As it says", "s", "ms", "µs", "ns", "Frames"};
    static const TimeUnit UNITS[] = {{0, false},   {1, false},   {1e3, false},
                                     {1e6, false}, {1e9, false}, {60, true}};
    TimeUnit *time = &lab->import.format.time;
    int chosen = COUNT_OF(UNITS) - 1;
    while (!time->is_frames && chosen > 0 &&
           (UNITS[chosen].is_frames || UNITS[chosen].per_second != time->per_second))
        chosen--;
    ui_name(UI_WHITE, "Time is in", NAME_WIDTH);
    ui_same_line();
    if (ui_segments(NAMES, COUNT_OF(NAMES), &chosen, ui_width_left() - 1.5 * FIELD_WIDTH))
        *time = UNITS[chosen];
    if (!time->is_frames)
        return;
    ui_same_line();
    type_option(lab, "time-unit", "frames:", time->per_second);
    ui_same_line();
    ui_name(UI_MUTED, "Hz", ui_width_left());
}

// Without the file's folder, and without the advice that is meant for a command line.
static void show_cause(const Import *import) {
    const char *message = import->problem.message;
    const size_t folder = (size_t)(path_leaf(import->path) - import->path);
    message += strncmp(message, import->path, folder) == 0 ? folder : 0;
    const char *advice = import->findings.doubt == DOUBT_NONE ? NULL : strstr(message, "; ");
    char cause[sizeof import->problem.message];
    snprintf(cause, sizeof cause, "%.*s", advice ? (int)(advice - message) : (int)strlen(message), message);
    ui_label(UI_AMBER, cause);
}

void import_dialog(Lab *lab) {
    Import *import = &lab->import;
    char title[128];
    snprintf(title, sizeof title, "How to read %.80s", path_leaf(import->path));
    dialog_begin(lab, title, (Vec2){560, 310});
    choose_column(import, COLUMN_T, "Time");
    choose_column(import, COLUMN_X, "Across (x)");
    choose_column(import, COLUMN_Y, "Up or down (y)");
    choose_time_unit(lab);
    ui_name(UI_WHITE, "Scale", NAME_WIDTH);
    ui_same_line();
    type_option(lab, "scale", "", import->format.scale);
    ui_same_line();
    ui_name(UI_MUTED, "multiplies positions: 1/16 for 16 pixels a unit", ui_width_left());

    ui_scroll_begin("problem", ROW_PITCH);
    show_cause(import);
    ui_scroll_end();
    const double width = ui_column_width(2);
    Error error;
    const bool opened =
        ui_button("Open", width, UI_CHOSEN) && lab_open_trace(lab, import->path, &import->format, &error);
    ui_same_line();
    if (ui_button("Cancel", width, UI_PLAIN) || opened)
        dialog_close(lab);
    ui_panel_end();
}

// By how much the settings would have to grow to suit the trace, or 1.
static double units_factor(const Lab *lab) {
    const double ratio = lab->trace_unit * sidecam_default_settings().view.height /
                         lab->drafts[lab->side].settings->view.height;
    return lab->offers_units && isnormal(ratio) && fabs(log(ratio)) >= log(UNITS_MISMATCH)
               ? exp2(round(log2(clamp(ratio, 1e-4, 1e4))))
               : 1;
}

bool lab_doubts_units(const Lab *lab) {
    return lab->mode == MODE_REPLAY && !lab->playback.take.recorded && units_factor(lab) > 1;
}

typedef enum { NO_ANSWER, ACCEPTED, DECLINED } Answer;

static Answer offer(const Lab *lab, const char *text, const char *accept) {
    const double half_width = fmin(OFFER_WIDTH, box_size(lab->stage).x) / 2,
                 bottom = lab->stage.max.y - UI_PADDING;
    const double middle = box_centre(lab->stage).x;
    const Box box = {{middle - half_width, bottom - BAR_HEIGHT}, {middle + half_width, bottom}};
    canvas_box(box_grow(box, 1), UI_AMBER, UI_PADDING, 2);
    ui_card_begin("offer", box);
    ui_name(UI_AMBER, text, ui_width_left() - 4 * FIELD_WIDTH - UI_SPACING);
    ui_same_line();
    const bool accepted = ui_button(accept, 2.6 * FIELD_WIDTH, UI_CHOSEN);
    ui_same_line();
    const bool declined = ui_button("It is right", ui_width_left(), UI_PLAIN);
    ui_panel_end();
    return accepted ? ACCEPTED : declined ? DECLINED : NO_ANSWER;
}

void import_offers(Lab *lab) {
    const double factor = units_factor(lab);
    const bool y_down = lab_draft(lab)->settings->view.y_down;
    if (factor != 1) {
        char label[48];
        snprintf(label, sizeof label, "Fit its units (×%g)", factor);
        const Answer answer = offer(
            lab, factor > 1 ? "This trace seems to be in pixels." : "This trace is slow for a view so large.",
            label);
        if (answer == ACCEPTED)
            lab_convert_settings(lab, factor * lab_draft(lab)->settings->view.height);
        lab->offers_units = answer != DECLINED;
    } else if (lab->trace_up == (y_down ? 1 : -1)) {
        const Answer answer =
            offer(lab, "This trace looks upside down.", y_down ? "Its y points up" : "Its y points down");
        if (answer == ACCEPTED)
            lab_set_y_down(lab, !y_down);
        if (answer == DECLINED)
            lab->trace_up = 0;
    }
}
