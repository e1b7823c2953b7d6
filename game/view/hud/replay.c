// What frames a replay: a bar above and below, with whose moment it is and how to skip it.
#include "ui/ui.h"
#include "view/hud/match.h"
#include "view/model/team_colors.h"

#include <stdio.h>

#define BAR_HEIGHT 64.0
#define MARGIN 28.0
#define OPENING_SECONDS 0.25

static void write_caption(char *text, size_t capacity, const Match *match, ReplayHud hud) {
    const MatchSetup *setup = &match->setup;
    if (hud.victim == NOBODY)
        snprintf(text, capacity, "%s%s", setup->fighters[hud.hero].name,
                 match_has_rivals(match) ? " wins the round" : "");
    else if (hud.hero == NOBODY)
        snprintf(text, capacity, "%s goes down", setup->fighters[hud.victim].name);
    else
        snprintf(text, capacity, "%s knocks out %s", setup->fighters[hud.hero].name,
                 setup->fighters[hud.victim].name);
}

void replay_hud_draw(ReplayHud hud, const Match *match, PixelRect stage) {
    const Box area = ui_from_pixels(stage);
    const double zoom = hud_zoom(stage), height = BAR_HEIGHT * zoom, margin = MARGIN * zoom;
    const double shown = height * (1 - pow(1 - fmin(1, hud.seconds / OPENING_SECONDS), 2));
    const double top = area.min.y + shown, bottom = area.max.y - shown;
    const Color color = team_color(match->setup.fighters[hud.hero == NOBODY ? hud.victim : hud.hero].team);
    canvas_clip(area);
    canvas_fill_box((Box){area.min, {area.max.x, top}}, color_fade(UI_NIGHT, 1), 0);
    canvas_fill_box((Box){{area.min.x, bottom}, area.max}, color_fade(UI_NIGHT, 1), 0);
    canvas_fill_box(
        (Box){{area.min.x, bottom}, {mix(area.min.x, area.max.x, hud.progress), bottom + 3 * zoom}}, color,
        0);

    canvas_fill_circle((Vec2){area.min.x + margin + 8 * zoom, top - height / 2}, 8 * zoom, UI_ROSE);
    canvas_text((Vec2){area.min.x + margin + 28 * zoom, top - height / 2},
                (UiText){.size = 32 * zoom, .color = UI_WHITE, .anchor = {0, 0.5}}, "Replay");
    char caption[2 * NAME_CAPACITY + 16];
    write_caption(caption, sizeof caption, match, hud);
    canvas_text((Vec2){box_centre(area).x, bottom + height / 2},
                (UiText){.size = 30 * zoom, .color = color_mix(color, UI_WHITE, 0.4), .anchor = {0.5, 0.5}},
                caption);
    hud_draw_key((Vec2){area.max.x - margin, bottom + height / 2}, 1, hud.skip, 1.2 * zoom, 1);
    canvas_unclip();
}
