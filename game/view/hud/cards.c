// The row along the top: a card for each fighter, either side of the clock.
#include "ui/ui.h"
#include "view/hud/parts.h"
#include "view/model/team_colors.h"
#include "view/modes/mode_view.h"

#include <stdio.h>

// On a stage of 1280 by 720 points.
static const Vec2 CARD_SIZE = {232, 58}, CLOCK_SIZE = {124, 58};
#define MARGIN 10.0
#define DARK_LEVEL 155 // of red and green, below which a team's colour needs white digits
#define HURRY_SECONDS 10.0
#define HURT_FLASH_SECONDS 0.35

typedef struct {
    Vec2 corner;
    double zoom;
} Card;

static Vec2 on(Card card, double x, double y) {
    return vec2_add(card.corner, vec2_scale((Vec2){x, y}, card.zoom));
}

static void write(Card card, Vec2 place, double size, Color color, double anchor, const char *text) {
    canvas_text(on(card, place.x, place.y),
                (UiText){.size = size * card.zoom, .color = color, .anchor = {anchor, 0.5}}, text);
}

static void fill(Card card, Vec2 size, Color color) {
    canvas_fill_box((Box){card.corner, on(card, size.x, size.y)}, color, 12 * card.zoom);
}

static void draw_supplies(Card card, const Fighter *fighter, bool hearts) {
    const Color empty = color_mix(UI_SLATE, UI_MUTED, 0.2);
    for (int i = 0; hearts && i < MAX_HEALTH; i++)
        icon_heart(on(card, 62 + 17 * i, 42), 7.5 * card.zoom, i < fighter->health ? UI_ROSE : empty);
    for (int i = 0; i < MAX_AMMO; i++) {
        const Vec2 centre = on(card, (hearts ? 134 : 60) + 12.5 * i, 42);
        const double size = i < fighter->ammo                         ? 1
                            : i == fighter->ammo && fighter->scooping ? fighter->scoop
                                                                      : 0;
        if (size < 1)
            canvas_fill_circle(centre, 5.2 * card.zoom, empty);
        if (size > 0)
            canvas_fill_circle(centre, 5.2 * card.zoom * size, UI_WHITE);
    }
}

static void draw_effects(Card card, const Fighter *fighter) {
    card.corner = on(card, 0, CARD_SIZE.y + 4);
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        if (fighter->effects[kind] <= 0)
            continue;
        const Color color = hud_pickup_color((PickupKind)kind);
        fill(card, (Vec2){150, 22}, UI_NIGHT);
        write(card, (Vec2){10, 11}, 16, color_mix(color, UI_WHITE, 0.4), 0, pickup_types[kind].name);
        icon_bar((Box){on(card, 80, 8), on(card, 140, 14)},
                 fighter->effects[kind] / pickup_types[kind].seconds, color);
        card.corner = on(card, 0, 25);
    }
}

// The team's points, or the fighter's place in a race. A bare place would read as points, where more is
// better.
static void draw_badge(Card card, const World *world, int index, Color color) {
    static const char *const endings[MAX_FIGHTERS] = {"st", "nd", "rd", "th"};
    const ModeView *view = mode_view(world);
    const int number =
        view->place ? view->place(world, index) : world->match.points[world->fighters[index].team];
    const Color ink = color.r + color.g > 2 * DARK_LEVEL ? UI_NIGHT : UI_WHITE;
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    canvas_fill_box((Box){on(card, 196, 6), on(card, 226, 52)}, color, 8 * card.zoom);
    write(card, (Vec2){211, view->place ? 21 : 28}, number < 10 ? 34 : 24, ink, 0.5, text);
    if (view->place)
        write(card, (Vec2){211, 41}, 18, ink, 0.5, endings[number - 1]);
}

static void draw_card(Card card, const World *world, int index) {
    const Fighter *fighter = &world->fighters[index];
    const Match *match = &world->match;
    const GameMode *mode = match->setup.mode;
    const Color color = team_color(fighter->team);
    const bool hurt = fighter->health < MAX_HEALTH && fighter->since_hit < HURT_FLASH_SECONDS;
    fill(card, CARD_SIZE,
         color_mix(UI_NIGHT, UI_ROSE, hurt ? 0.6 * (1 - fighter->since_hit / HURT_FLASH_SECONDS) : 0));
    icon_fighter(on(card, 28, 29), 21 * card.zoom, index, fighter->team, fighter->out);

    const int stars = match_has_rivals(match) ? match->setup.rounds / 2 + 1 : 0;
    canvas_clip((Box){card.corner, on(card, 190 - 15 * stars, CARD_SIZE.y)});
    write(card, (Vec2){54, 18}, 21, fighter->out ? UI_MUTED : UI_WHITE, 0, match->setup.fighters[index].name);
    canvas_unclip();
    for (int i = 0; i < stars; i++)
        icon_star(on(card, 184 - 15 * (stars - 1 - i), 19), 7 * card.zoom,
                  i < match->rounds_won[fighter->team] ? UI_AMBER : color_mix(UI_SLATE, UI_MUTED, 0.2));

    char text[32];
    snprintf(text, sizeof text, "Back in %.0f", ceil(fighter->respawn_in));
    if (fighter->out && (mode->one_life || !match_round_is_over(match)))
        write(card, (Vec2){54, 41}, 17, UI_MUTED, 0, mode->one_life ? "Out" : text);
    else
        draw_supplies(card, fighter, !mode->harmless);

    draw_badge(card, world, index, color);
    draw_effects(card, fighter);
}

static ClockText usual_clock(const Match *match) {
    const GameMode *mode = match->setup.mode;
    const bool running = match_is_live(match);
    const int seconds = (int)ceil(running                           ? match->time_left
                                  : match->phase == PHASE_COUNTDOWN ? mode->round_seconds
                                                                    : 0);
    ClockText text = {.hurry = running && (seconds <= HURRY_SECONDS || match->phase == PHASE_SUDDEN_DEATH)};
    snprintf(text.time, sizeof text.time, seconds ? "%d:%02d" : "-:--", seconds / 60, seconds % 60);
    if (mode->points_to_win == 0 || match->phase == PHASE_SUDDEN_DEATH)
        snprintf(text.caption, sizeof text.caption, "%s",
                 match->phase == PHASE_SUDDEN_DEATH ? "Sudden death" : mode->title);
    else
        snprintf(text.caption, sizeof text.caption, "Round %d · first to %d", match->round,
                 mode->points_to_win);
    return text;
}

static void draw_clock(Card card, const World *world) {
    ClockText text = usual_clock(&world->match);
    if (mode_view(world)->clock)
        mode_view(world)->clock(world, &text);
    fill(card, CLOCK_SIZE, UI_NIGHT);
    write(card, (Vec2){CLOCK_SIZE.x / 2, 21}, 34, text.hurry ? UI_ROSE : UI_WHITE, 0.5, text.time);
    write(card, (Vec2){CLOCK_SIZE.x / 2, 45}, 15, UI_MUTED, 0.5, text.caption);
}

void hud_draw_cards(const World *world, PixelRect stage) {
    const Box area = ui_from_pixels(stage);
    const double zoom = hud_zoom(stage), top = area.min.y + MARGIN * zoom;
    const double pitch = (CARD_SIZE.x + MARGIN) * zoom;
    const int on_left = (world->fighter_count + 1) / 2;
    for (int i = 0; i < world->fighter_count; i++) {
        const double left = i < on_left ? area.min.x + MARGIN * zoom + pitch * i
                                        : area.max.x - pitch * (world->fighter_count - i);
        draw_card((Card){{left, top}, zoom}, world, i);
    }
    draw_clock((Card){{box_centre(area).x - CLOCK_SIZE.x * zoom / 2, top}, zoom}, world);
}
