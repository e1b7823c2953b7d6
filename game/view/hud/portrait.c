// A fighter's head from the front, in the hat that actors/puppet_model.c builds. Points run from -1 to 1, y
// down.
#include "ui/ui.h"
#include "view/hud/parts.h"
#include "view/model/team_colors.h"
#include "view/model/theme.h"

#define RIM 0.88
#define LINE 0.055

typedef struct {
    int fighter, team;
    bool out;
} Sitter;

// Paints shapes over each other at one point. Each is given by the point's distance from it, negative inside.
static void paint(Color *result, double distance, Color color) {
    if (distance <= LINE)
        *result = distance <= 0 ? color : INK;
}

static double from_circle(Vec2 point, double x, double y, double radius) {
    return vec2_distance(point, (Vec2){x, y}) - radius;
}

static double from_bar(Vec2 point, double y, double half_width, double half_height) {
    return fmax(fabs(point.x) - half_width, fabs(point.y - y) - half_height);
}

static void paint_hat(Color *result, Vec2 point, Sitter sitter) {
    const Color coat = team_color(sitter.team), trim = trim_color(sitter.team);
    const Hat hat = fighter_hat(sitter.fighter);
    if (hat == HAT_TOP) {
        paint(result, from_bar(point, -0.36, 0.35, 0.34), point.y > -0.3 ? coat : DARK_CLOTH);
        paint(result, from_bar(point, -0.02, 0.64, 0.05), DARK_CLOTH);
        return;
    }
    double crown = fmax(from_circle(point, 0, 0, 0.5), point.y);
    if (hat == HAT_EARS)
        paint(result, from_circle((Vec2){fabs(point.x), point.y}, 0.37, -0.47, 0.19), trim);
    // The tail is a row of ever smaller circles, which falls to one side.
    for (int i = 0; hat == HAT_STOCKING && i <= 10; i++)
        crown = fmin(crown, from_circle(point, -0.06 * i, -0.36 - 0.2 * sin(0.28 * i), 0.26 - 0.017 * i));
    paint(result, crown, coat);
    if (hat == HAT_BOBBLE)
        paint(result, from_circle(point, 0, -0.62, 0.18), FUR);
    if (hat == HAT_STOCKING)
        paint(result, from_circle(point, -0.66, -0.32, 0.14), FUR);
    paint(result, from_bar(point, 0, 0.54, 0.09), trim);
}

static Color paint_portrait(Vec2 point, int variant) {
    const Sitter sitter = {variant % MAX_FIGHTERS, variant / MAX_FIGHTERS % MAX_FIGHTERS,
                           variant >= MAX_FIGHTERS * MAX_FIGHTERS};
    const Color coat = team_color(sitter.team);
    if (vec2_length(point) > 1)
        return UI_CLEAR;
    Color result = vec2_length(point) > RIM ? coat : color_mix(coat, SNOW, 0.72);
    paint(&result, from_circle(point, 0, 0.26, 0.52), skin_color(sitter.fighter));
    const Vec2 eye = {fabs(fabs(point.x) - 0.21), fabs(point.y - 0.35)};
    if (sitter.out ? fabs(eye.x - eye.y) < 0.045 && eye.x < 0.11 : hypot(eye.x, 0.7 * eye.y) < 0.07)
        result = INK;
    paint_hat(&result, point, sitter);
    return result;
}

void icon_fighter(Vec2 centre, double radius, int fighter, int team, bool out) {
    canvas_stamp(paint_portrait, fighter + MAX_FIGHTERS * (team + MAX_FIGHTERS * out), centre, 1.1 * radius,
                 UI_UNTINTED);
}
