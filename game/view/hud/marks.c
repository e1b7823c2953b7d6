// The parts of the HUD that are tied to places in the world.
#include "ui/ui.h"
#include "view/hud/parts.h"
#include "view/model/team_colors.h"

#define CALLOUT_SECONDS 1.8
#define CALLOUT_RISE 1.5
#define PICKUP_NAME_RANGE 7.0
#define TAG_HEIGHT 1.75 // above the body's centre, clear of the hat
// Markers keep this many points from the edges: more at the top, where the cards are.
#define MARKER_MARGIN 42.0
#define MARKER_TOP_MARGIN 112.0

static bool shows(const SceneShot *shot, Vec2 world) {
    const Vec2 place = hud_project(shot, world);
    return box_contains(ui_from_pixels(shot->viewport), place) && hud_past_split(shot, place) >= 0;
}

static void draw_label(Vec2 place, double size, Color color, const char *text) {
    canvas_tag(place, (UiText){.size = size, .color = color, .anchor = {0.5, 0.5}}, text);
}

static void draw_tag(const World *world, int index, Vec2 place, double zoom) {
    const Fighter *fighter = &world->fighters[index];
    const FighterSetup *setup = &world->match.setup.fighters[index];
    const Color color = team_color(fighter->team);
    const Vec2 above = {place.x, place.y - 16 * zoom};
    const Vec2 half_bar = {24 * zoom, 2.5 * zoom};
    icon_bar(box_around(place, half_bar), (double)fighter->health / MAX_HEALTH, color);
    if (fighter->charging)
        icon_bar(box_around((Vec2){place.x, place.y - 11 * zoom}, half_bar), fighter->charge,
                 fighter->charge < 1 ? UI_WHITE : UI_AMBER);
    else if (setup->control == CONTROL_PERSON && fighter->ammo == 0 && !fighter->scooping)
        draw_label(above, 16 * zoom, UI_AMBER, "Hold throw to scoop");
    else if (setup->control == CONTROL_PERSON || world->match.phase == PHASE_COUNTDOWN)
        draw_label(above, 16 * zoom, UI_WHITE, setup->name);
}

// On the edge of the shot, where the line from the middle of its picture to the fighter leaves it.
static void draw_marker(const SceneShot *shot, int index, int team, Vec2 position) {
    const double zoom = hud_zoom(shot->viewport);
    const Box stage = ui_from_pixels(shot->viewport);
    Box area = box_grow(stage, -MARKER_MARGIN * zoom);
    area.min.y = stage.min.y + MARKER_TOP_MARGIN * zoom;
    const Vec2 half = vec2_scale(box_size(area), 0.5), normal = shot->split_normal;
    const Vec2 from = vec2_add(box_centre(area), (Vec2){normal.x * half.x / 2, -normal.y * half.y / 2});
    const Vec2 to = hud_project(shot, position), way = vec2_sub(to, from);

    double reach = fmin(fabs(((way.x > 0 ? area.max.x : area.min.x) - from.x) / way.x),
                        fabs(((way.y > 0 ? area.max.y : area.min.y) - from.y) / way.y));
    const double closing = hud_past_split(shot, from) - hud_past_split(shot, to);
    if (closing > 0)
        reach = fmin(reach, (hud_past_split(shot, from) - MARKER_MARGIN * zoom) / closing);
    const Vec2 place = vec2_mix(from, to, clamp(reach, 0, 1)), direction = vec2_unit(way);
    const double radius = zoom * mix(16, 22, clamp(reach, 0, 1)); // nearer is larger
    const Color color = team_color(team);
    icon_arrow(vec2_add(place, vec2_scale(direction, 1.15 * radius)), 0.65 * radius, direction, color);
    canvas_fill_circle(place, radius, color);
    canvas_fill_circle(place, 0.87 * radius, UI_NIGHT);
    icon_fighter(place, 0.68 * radius, index, team, false);
}

static void draw_fighters(const World *world, double blend, const SceneShot *shots, int shot_count) {
    for (int i = 0; i < world->fighter_count; i++) {
        const Fighter *fighter = &world->fighters[i];
        const Vec2 position = pose_position(fighter->pose, blend);
        for (const SceneShot *shot = shots; shot < shots + shot_count && !fighter->out; shot++) {
            const Vec2 over_head = {position.x, position.y + TAG_HEIGHT};
            if (shows(shot, position))
                draw_tag(world, i, hud_project(shot, over_head), hud_zoom(shot->viewport));
            else if (shot_count == 1 || world->match.setup.fighters[i].control != CONTROL_PERSON)
                draw_marker(shot, i, fighter->team, position);
        }
    }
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
            draw_label(hud_project(shot, above), 16 * hud_zoom(shot->viewport),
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
            draw_label(hud_project(shot, position), 21 * hud_zoom(shot->viewport),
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
