#include "view/hud/match.h"

#include "ui/ui.h"
#include "view/hud/parts.h"
#include "view/model/team_colors.h"
#include "view/modes/mode_view.h"

#include <stdio.h>

Color hud_pickup_color(PickupKind kind) {
    return (Color)RGB(pickup_types[kind].colour);
}

static char *call_out(MatchHud *hud, const World *world, Vec2 position, Color color) {
    Callout *callout = &hud->callouts[hud->next_callout];
    hud->next_callout = (hud->next_callout + 1) % HUD_MOST_CALLOUTS;
    *callout = (Callout){.color = color_mix(color, UI_WHITE, 0.4), .position = position, .born = world->time};
    return callout->text;
}

void match_hud_notice(MatchHud *hud, const World *world) {
    const size_t capacity = sizeof hud->callouts[0].text;
    for (size_t i = 0; i < world->events.count; i++) {
        const Event event = world->events.items[i];
        if (event.kind == EVENT_PICKUP)
            snprintf(call_out(hud, world, event.position, hud_pickup_color((PickupKind)event.other)),
                     capacity, "%s: %s", pickup_types[event.other].name, pickup_types[event.other].help);
        else if (event.kind == EVENT_KNOCKOUT && event.other != NOBODY &&
                 world->match.setup.mode->knockouts_score)
            snprintf(call_out(hud, world, event.position, team_color(world->fighters[event.other].team)),
                     capacity, "+1 %s", world->match.setup.fighters[event.other].name);
        else if (event.kind == EVENT_CATCH || event.kind == EVENT_POINT_BLANK)
            snprintf(call_out(hud, world, event.position, UI_AMBER), capacity,
                     event.kind == EVENT_CATCH ? "Caught!" : "Point-blank!");
        else if (event.kind == EVENT_CAPTURE)
            snprintf(call_out(hud, world, event.position, team_color(world->fighters[event.who].team)),
                     capacity, "+1 %s", world->match.setup.fighters[event.who].name);
        else if (event.kind == EVENT_FLAG_RETURN)
            snprintf(call_out(hud, world, event.position, team_color(event.other)), capacity,
                     "Flag sent home");
        else if (event.kind == EVENT_TARGET)
            snprintf(call_out(hud, world, event.position, UI_AMBER), capacity, "+1");
    }
}

void match_hud_draw(const MatchHud *hud, const World *world, double blend, PixelRect stage,
                    const SceneShot *shots, int shot_count) {
    canvas_clip(ui_from_pixels(stage));
    hud_draw_marks(hud, world, blend, shots, shot_count);
    hud_draw_cards(world, stage);
    if (mode_view(world)->hud)
        mode_view(world)->hud(&(HudFrame){world, blend, stage});
    hud_draw_banner(&world->match, stage);
    canvas_unclip();
}
