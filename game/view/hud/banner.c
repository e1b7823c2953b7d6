// The large words of a match: the countdown, sudden death, and who took the round.
#include "ui/ui.h"
#include "view/hud/parts.h"
#include "view/model/team_colors.h"

#include <stdio.h>
#include <string.h>

#define POP_SECONDS 0.18
#define GO_SECONDS 0.8
#define WARNING_SECONDS 2.2

typedef struct {
    char words[sizeof(Match){0}.winner_name + 32], caption[64];
    Color color;
    double age, lifetime;
} Banner;

static void name_round_winners(const Match *match, char *text, size_t capacity) {
    int named = 0;
    for (int i = 0; i < match->setup.fighter_count; i++)
        if (match->setup.fighters[i].team == match->round_winner)
            snprintf(text + strlen(text), capacity - strlen(text), "%s%s", named++ ? " & " : "",
                     match->setup.fighters[i].name);
}

static Banner banner_for(const Match *match) {
    Banner banner = {.color = UI_WHITE, .age = match->phase_time};
    switch (match->phase) {
    case PHASE_COUNTDOWN:
        snprintf(banner.words, sizeof banner.words, "%.0f", fmax(1, ceil(match->time_left)));
        snprintf(banner.caption, sizeof banner.caption, "Round %d", match->round);
        if (match->round == 1)
            snprintf(banner.caption, sizeof banner.caption, "%s", match->setup.mode->help);
        banner.age = ceil(match->time_left) - match->time_left;
        banner.lifetime = INFINITY;
        return banner;
    case PHASE_FIGHT:
        snprintf(banner.words, sizeof banner.words, "%s", match->setup.mode->go);
        banner.lifetime = GO_SECONDS;
        return banner;
    case PHASE_SUDDEN_DEATH:
        return (Banner){"Sudden death", "One hit is a knock-out", UI_ROSE, match->phase_time,
                        WARNING_SECONDS};
    case PHASE_ROUND_OVER:
    case PHASE_MATCH_OVER:
        banner.lifetime = ROUND_OVER_SECONDS;
        if (!match_has_rivals(match)) {
            snprintf(banner.words, sizeof banner.words, "%s", match->verdict[0] ? match->verdict : "Time!");
            return banner;
        }
        name_round_winners(match, banner.words, sizeof banner.words);
        snprintf(banner.caption, sizeof banner.caption, "Winner of round %d", match->round);
        if (match->phase == PHASE_MATCH_OVER)
            snprintf(banner.caption, sizeof banner.caption, "Winner of the match");
        banner.color = color_mix(team_color(match->round_winner), UI_WHITE, 0.25);
        return banner;
    default:
        return banner;
    }
}

void hud_draw_banner(const Match *match, PixelRect stage) {
    const Banner banner = banner_for(match);
    if (banner.age >= banner.lifetime)
        return;
    const Box area = ui_from_pixels(stage);
    const double zoom = hud_zoom(stage), opacity = clamp((banner.lifetime - banner.age) / POP_SECONDS, 0, 1);
    const double drop = 14 * zoom * pow(1 - clamp(banner.age / POP_SECONDS, 0, 1), 2);
    const UiText words = {.size = 68 * zoom, .color = color_fade(banner.color, opacity), .anchor = {0.5, 0}};
    const UiText caption = {.size = 24 * zoom, .color = color_fade(UI_MUTED, opacity), .anchor = {0.5, 0}};
    const double caption_height = banner.caption[0] ? caption.size : 0;
    const double half_width =
        fmax(canvas_text_size(words, banner.words).x, canvas_text_size(caption, banner.caption).x) / 2 +
        20 * zoom;
    const Vec2 top = {box_centre(area).x, area.min.y + 110 * zoom};
    const Box box = {{top.x - half_width, top.y}, {top.x + half_width, top.y + caption_height + words.size}};
    canvas_fill_box(box_grow(box, 10 * zoom), color_fade(UI_NIGHT, 0.9 * opacity), 20 * zoom);
    canvas_text(top, caption, banner.caption);
    canvas_text((Vec2){top.x, top.y + caption_height - drop}, words, banner.words);
}
