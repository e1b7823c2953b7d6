// A row of widgets for each setting, made from libsidecam's table.
#include "lab/parts.h"
#include "lab/setting.h"

#include <string.h>

#define NAME_WIDTH 116.0
#define FIELD_WIDTH 88.0
#define RESET_WIDTH 20.0
enum { MOST_SEGMENT_LETTERS = 24 };

// The small panel shows the first few, and the lab all. Those of other laws and points are left out.
static const char *const COMMON[] = {
    "follow.law",       "glide.time",           "arrive.time",     "arrive.min_speed",
    "lerp.factor",      "damp.factor",          "damp.precision",  "target.point",
    "target.lead_time", "target.cursor_weight", "offset.mode",     "offset.x",
    "offset.y",         "dead_zone.left",       "dead_zone.right", "dead_zone.up",
    "dead_zone.down",   "follow.keep_in_view",  "view.height"};
enum { SMALL_PANEL_SETTINGS = 13 };

static void set(Lab *lab, const SidecamSettingInfo *info, double value) {
    const SidecamRefusal refusal = draft_set(lab_draft(lab), info, value);
    if (refusal)
        notice_news(&lab->notice, "%s", refusal);
}

static double default_of(const Lab *lab, const SidecamSettingInfo *info) {
    return info->default_value * pow(lab_scale_of(lab, lab->drafts[lab->side].settings), info->length_power);
}

static void explain(Lab *lab, const SidecamSettingInfo *info) {
    if (ui_hovered())
        lab->explained = info;
    if (!lab->open)
        ui_tooltip(info->help);
}

void rows_help(const Lab *lab, Box box) {
    const SidecamSettingInfo *info = lab->explained;
    char heading[2 * sizeof(Words)] = "The camera lab";
    if (info)
        snprintf(heading, sizeof heading, "%.40s  ·  default %s", info->name,
                 setting_show(info, default_of(lab, info)).text);
    canvas_box(box, UI_OUTLINE, UI_SPACING, 1);
    box = box_grow(box, -UI_SPACING);
    UiText style = {.size = SMALL_TEXT, .color = UI_ICE, .wrap = box_size(box).x};
    canvas_text(box.min, style, heading);
    style.color = UI_WHITE;
    canvas_text((Vec2){box.min.x, box.min.y + SMALL_TEXT + 2}, style,
                info ? info->help
                     : "Pick a profile, move a slider or drag the dead zone, and save. Point at a setting to "
                       "read about it.");
}

static void edit_choice(Lab *lab, const SidecamSettingInfo *info, int chosen, double width) {
    int count = 0;
    size_t letters = 0;
    while (info->choices[count])
        letters += strlen(info->choices[count++]);
    if (letters <= MOST_SEGMENT_LETTERS
            ? ui_segments(info->choices, count, &chosen, width)
            : ui_dropdown("##choice", info->choices[chosen], info->choices, NULL, count, &chosen, width))
        set(lab, info, chosen);
}

static void edit_number(Lab *lab, const SidecamSettingInfo *info, double value, double width) {
    double part = setting_to_slider(info, lab->unit, value);
    const double mark =
        isfinite(info->default_value) ? setting_to_slider(info, lab->unit, default_of(lab, info)) : NAN;
    if (ui_slider("##slider", &part, mark, width - FIELD_WIDTH - UI_SPACING)) {
        set(lab, info, setting_from_slider(info, lab->unit, part));
        lab->dragging = true;
    }
    explain(lab, info);
    ui_same_line();
    const char *typed = ui_value_field("##value", setting_show(info, value).text, FIELD_WIDTH);
    if (typed && setting_read(info, typed, &value))
        set(lab, info, value);
    else if (typed)
        notice_news(&lab->notice, "%s needs a number, not \"%s\"", info->name, typed);
}

static void edit_setting(Lab *lab, const SidecamSettingInfo *info, Words name) {
    const SidecamSettings *settings = lab_draft(lab)->settings;
    const double value = sidecam_setting_get(settings, info), usual = default_of(lab, info);
    ui_scope_begin(info->name);
    const bool is_law = strcmp(info->name, "follow.law") == 0; // its five buttons need the room
    ui_name(!setting_applies(info, settings) ? color_fade(UI_MUTED, 0.6)
            : value != usual                 ? UI_AMBER
                                             : UI_WHITE,
            name.text, is_law ? NAME_WIDTH / 2 : NAME_WIDTH);
    explain(lab, info);
    ui_same_line();
    const double width = ui_width_left() - (lab->open ? RESET_WIDTH + UI_SPACING : 0);

    bool on = value != 0;
    if (info->type == SIDECAM_SETTING_CHOICE)
        edit_choice(lab, info, (int)value, width);
    else if (info->type != SIDECAM_SETTING_SWITCH)
        edit_number(lab, info, value, width);
    else if (ui_checkbox("##switch", &on))
        set(lab, info, on);
    explain(lab, info);

    if (lab->open && value != usual) {
        ui_same_line();
        if (ui_button("×", RESET_WIDTH, UI_PLAIN))
            set(lab, info, usual);
        ui_tooltip("Reset to the default");
    }
    ui_scope_end();
}

static const SidecamSettingInfo *common_setting(Lab *lab, size_t index) {
    const SidecamSettingInfo *info = sidecam_setting_find(COMMON[index]);
    return (lab->open || index < SMALL_PANEL_SETTINGS) && setting_applies(info, lab_draft(lab)->settings)
               ? info
               : NULL;
}

int rows_common_count(Lab *lab) {
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(COMMON); i++)
        count += common_setting(lab, i) != NULL;
    return count;
}

void rows_common(Lab *lab) {
    lab->unit = setting_unit_for(lab_draft(lab)->settings, lab->unit);
    ui_scope_begin("common");
    for (size_t i = 0; i < COUNT_OF(COMMON); i++) {
        const SidecamSettingInfo *info = common_setting(lab, i);
        if (info)
            edit_setting(lab, info, setting_title(info));
    }
    ui_scope_end();
}

void rows_sections(Lab *lab) {
    Words section = {""};
    bool open = false;
    for (size_t i = 0; i < sidecam_setting_count(); i++) {
        const SidecamSettingInfo *info = sidecam_setting_at(i);
        if (!setting_matches(info, lab->search))
            continue;
        if (strcmp(setting_section(info).text, section.text) != 0) {
            section = setting_section(info);
            if (lab->search[0])
                ui_label(UI_ICE, section.text);
            open = lab->search[0] || ui_section(section.text);
        }
        if (open)
            edit_setting(lab, info, setting_key(info));
    }
    if (!section.text[0])
        ui_label(UI_MUTED, "No setting mentions that.");
}
