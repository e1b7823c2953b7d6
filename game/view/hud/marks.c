// The parts of the HUD that are tied to places in the world.
#include "ui/ui.h"
#include "view/hud/markers.h"
#include "view/hud/parts.h"
#include "view/model/team_colors.h"
#include "view/modes/mode_view.h"

#define CALLOUT_SECONDS 1.8
#define CALLOUT_RISE 1.5
#define PICKUP_NAME_RANGE 7.0
#define TAG_HEIGHT 1.75 // above the body's centre, clear of the hat
#define MARKER_RADIUS 18.0
// Markers keep this many points from the edges: more at the top, where the cards are.
#define MARKER_MARGIN 42.0
#define MARKER_TOP_MARGIN 112.0

static bool shows(const SceneShot *shot, Vec2 world) {
    const Vec2 place = hud_project(shot, world);
    return box_contains(ui_from_pixels(shot->viewport), place) && hud_past_split(shot, place) >= 0;
}

static void draw_label(const SceneShot *shot, Vec2 place, double size, Color color, const char *text) {
    const UiText style = {.size = size, .color = color, .anchor = {0.5, 0.5}};
    const Box stage = ui_from_pixels(shot->viewport);
    const double half_width = fmin(canvas_text_size(style, text).x + size, box_size(stage).x) / 2;
    place.x = clamp(place.x, stage.min.x + half_width, stage.max.x - half_width);
    canvas_tag(place, style, text);
}

static void draw_tag(const World *world, int index, const SceneShot *shot, Vec2 position) {
    const Vec2 place = hud_project(shot, (Vec2){position.x, position.y + TAG_HEIGHT});
    const double zoom = hud_zoom(shot->viewport);
    const Fighter *fighter = &world->fighters[index];
    const FighterSetup *setup = &world->match.setup.fighters[index];
    const Color color = team_color(fighter->team);
    const Vec2 above = {place.x, place.y - 16 * zoom};
    const Vec2 half_bar = {24 * zoom, 2.5 * zoom};
    if (!world->match.setup.mode->harmless)
        icon_bar(box_around(place, half_bar), (double)fighter->health / MAX_HEALTH, color);
    if (setup->control == CONTROL_PERSON && !fighter->can_dash && fighter->since_dash < DASH_COOLDOWN)
        icon_bar(box_around((Vec2){place.x, place.y + 8 * zoom}, (Vec2){half_bar.x, zoom}),
                 fighter->since_dash / DASH_COOLDOWN, UI_WHITE);
    if (fighter->charging)
        icon_bar(box_around((Vec2){place.x, place.y - 11 * zoom}, half_bar), fighter->charge,
                 fighter->charge < 1 ? UI_WHITE : UI_AMBER);
    else if (setup->control == CONTROL_PERSON && fighter->ammo == 0 && !fighter->scooping &&
             !world->match.setup.mode->harmless)
        draw_label(shot, above, 16 * zoom, UI_AMBER, "Hold throw to scoop");
    else if (setup->control == CONTROL_PERSON || world->match.phase == PHASE_COUNTDOWN)
        draw_label(shot, above, 16 * zoom, UI_WHITE, setup->name);
}

static MarkerRoom marker_room(const SceneShot *shot) {
    const double zoom = hud_zoom(shot->viewport);
    const Box stage = ui_from_pixels(shot->viewport);
    const Vec2 point = vec2_scale(shot->split_point, 1 / ui_scale()),
               normal = {shot->split_normal.x, -shot->split_normal.y};
    MarkerRoom room = {.area = box_grow(stage, -MARKER_MARGIN * zoom),
                       .split_point = vec2_add(vec2_add(box_centre(stage), (Vec2){point.x, -point.y}),
                                               vec2_scale(normal, MARKER_MARGIN * zoom)),
                       .split_normal = normal,
                       .spacing = 2.4 * MARKER_RADIUS * zoom};
    room.area.min.y = stage.min.y + MARKER_TOP_MARGIN * zoom;
    return room;
}

typedef struct {
    Vec2 position;
    int team, fighter; // NOBODY for a landmark
} Unseen;

enum { MOST_UNSEEN = MAX_FIGHTERS + MOST_LANDMARKS };

static void draw_markers(const SceneShot *shot, const Unseen *unseen, int count) {
    Marker markers[MOST_UNSEEN];
    for (int i = 0; i < count; i++)
        markers[i].target = hud_project(shot, unseen[i].position);
    const MarkerRoom room = marker_room(shot);
    markers_place(&room, markers, count);
    const double radius = MARKER_RADIUS * hud_zoom(shot->viewport);
    for (int i = 0; i < count; i++) {
        const int team = unseen[i].team;
        const Vec2 place = markers[i].place, direction = vec2_unit(vec2_sub(markers[i].target, place));
        const Vec2 arrow = vec2_add(place, vec2_scale(direction, 1.15 * radius));
        icon_arrow(arrow, 0.8 * radius, direction, UI_NIGHT);
        icon_arrow(arrow, 0.58 * radius, direction, team_color(team));
        canvas_fill_circle(place, 1.1 * radius, UI_NIGHT);
        if (unseen[i].fighter == NOBODY)
            icon_flag(place, 0.7 * radius, team_color(team));
        else
            icon_fighter(place, 0.9 * radius, unseen[i].fighter, team, false);
    }
}

static int list_unseen_landmarks(const World *world, double blend, const SceneShot *shots, int shot_count,
                                 Unseen *unseen, bool marked[MAX_FIGHTERS]) {
    Landmark landmarks[MOST_LANDMARKS];
    const int count = mode_view(world)->landmarks ? mode_view(world)->landmarks(world, blend, landmarks) : 0;
    int unseen_count = 0;
    for (int i = 0; i < count; i++) {
        bool seen = false;
        for (int shot = 0; shot < shot_count; shot++)
            seen |= shows(&shots[shot], landmarks[i].position);
        if (!seen)
            unseen[unseen_count++] = (Unseen){landmarks[i].position, landmarks[i].team, NOBODY};
        if (landmarks[i].carrier != NOBODY)
            marked[landmarks[i].carrier] = true;
    }
    return unseen_count;
}

static void draw_fighters(const World *world, double blend, const SceneShot *shots, int shot_count) {
    Unseen unseen[MOST_UNSEEN];
    bool marked[MAX_FIGHTERS] = {false};
    int unseen_count = list_unseen_landmarks(world, blend, shots, shot_count, unseen, marked);
    for (int i = 0; i < world->fighter_count; i++) {
        if (world->fighters[i].out)
            continue;
        const Vec2 position = pose_position(world->fighters[i].pose, blend);
        bool seen = false;
        for (const SceneShot *shot = shots; shot < shots + shot_count; shot++) {
            Box body;
            seen |= hud_shows_fighter(shot, position, &body);
            if (shows(shot, position))
                draw_tag(world, i, shot, position);
        }
        if (!seen && !marked[i])
            unseen[unseen_count++] = (Unseen){position, world->fighters[i].team, i};
    }
    for (int i = 0; i < shot_count; i++)
        draw_markers(&shots[i], unseen, unseen_count);
}

static void draw_pickup_names(const World *world, const SceneShot *shot) {
    for (size_t i = 0; i < world->pickups.count; i++) {
        const Pickup *pickup = &world->pickups.items[i];
        double nearest = INFINITY;
        for (int j = 0; j < world->fighter_count; j++)
            if (world->match.setup.fighters[j].control == CONTROL_PERSON)
                nearest = fmin(nearest, vec2_distance(world->fighters[j].pose.position, pickup->position));
        const Vec2 above = {pickup->position.x, pickup->position.y + 2.2 * PICKUP_RADIUS};
        if (pickup->present && nearest < PICKUP_NAME_RANGE && shows(shot, above))
            draw_label(shot, hud_project(shot, above), 16 * hud_zoom(shot->viewport),
                       color_fade(UI_WHITE, fmin(1, PICKUP_NAME_RANGE - nearest)),
                       pickup_types[pickup->kind].name);
    }
}

static void draw_callouts(const MatchHud *hud, double time, const SceneShot *shot) {
    for (const Callout *callout = hud->callouts; callout < hud->callouts + HUD_MOST_CALLOUTS; callout++) {
        const double part = (time - callout->born) / CALLOUT_SECONDS;
        const Vec2 position = {callout->position.x,
                               callout->position.y + TAG_HEIGHT + 1 + CALLOUT_RISE * part};
        if (callout->text[0] && part >= 0 && part < 1 && shows(shot, position))
            draw_label(shot, hud_project(shot, position), 21 * hud_zoom(shot->viewport),
                       color_fade(callout->color, fmin(1, 4 * (1 - part))), callout->text);
    }
}

void hud_draw_marks(const MatchHud *hud, const World *world, double blend, const SceneShot *shots,
                    int shot_count) {
    for (int i = 0; i < shot_count; i++)
        draw_pickup_names(world, &shots[i]);
    draw_fighters(world, blend, shots, shot_count);
    for (int i = 0; i < shot_count; i++)
        draw_callouts(hud, world->time + blend * TICK, &shots[i]);
}
