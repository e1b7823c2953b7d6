#include "ui/ui.h"
#include "view/hud/parts.h"
#include "view/model/team_colors.h"
#include "view/modes/parts.h"

// On a stage of 1280 by 720 points.
static const Vec2 HALF_PLATE = {140, 14}, HALF_BAR = {122, 3};
static const double MIDDLE = 87, ROW_HEIGHT = 27;

Strip strip_draw(PixelRect stage, double from, double to) {
    const Box area = ui_from_pixels(stage);
    const double zoom = hud_zoom(stage);
    const Vec2 centre = {box_centre(area).x, area.min.y + MIDDLE * zoom};
    const Strip strip = {box_around(centre, vec2_scale(HALF_BAR, zoom)), zoom, from, to};
    canvas_fill_box(box_around(centre, vec2_scale(HALF_PLATE, zoom)), UI_NIGHT, 12 * zoom);
    canvas_fill_box(strip.bar, UI_OUTLINE, HALF_BAR.y * zoom);
    return strip;
}

Vec2 strip_place(const Strip *strip, double x) {
    const double part =
        strip->to == strip->from ? 0 : clamp((x - strip->from) / (strip->to - strip->from), 0, 1);
    return (Vec2){mix(strip->bar.min.x, strip->bar.max.x, part), box_centre(strip->bar).y};
}

static void draw_dots(const Strip *strip, const World *world, double blend, bool people) {
    for (int i = 0; i < world->fighter_count; i++) {
        const Fighter *fighter = &world->fighters[i];
        if (fighter->out || people != (world->match.setup.fighters[i].control == CONTROL_PERSON))
            continue;
        const Vec2 place = strip_place(strip, pose_position(fighter->pose, blend).x);
        const double radius = (people ? 6 : 4.5) * strip->zoom;
        canvas_fill_circle(place, radius + 1.8 * strip->zoom, people ? UI_WHITE : UI_NIGHT);
        canvas_fill_circle(place, radius, team_color(fighter->team));
    }
}

void strip_draw_fighters(const Strip *strip, const World *world, double blend) {
    draw_dots(strip, world, blend, false);
    draw_dots(strip, world, blend, true);
}

void strip_caption(const Strip *strip, int row, Color color, const char *text) {
    const Vec2 centre = box_centre(strip->bar);
    canvas_tag((Vec2){centre.x, centre.y + (4 + ROW_HEIGHT * (row + 1)) * strip->zoom},
               (UiText){.size = 18 * strip->zoom, .color = color, .anchor = {0.5, 0.5}}, text);
}
