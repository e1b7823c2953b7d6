#include "ui/ui.h"
#include "view/hud/parts.h"

static Vec2 around(Vec2 centre, double radius, double angle) {
    return (Vec2){centre.x + radius * cos(angle), centre.y + radius * sin(angle)};
}

static Color paint_heart(Vec2 point, int variant __attribute__((unused))) {
    point.x = fabs(point.x);
    const bool in_tip = point.y > -0.3 && point.x < fmin(0.86, 0.92 - point.y);
    return in_tip || vec2_distance(point, (Vec2){0.46, -0.32}) <= 0.54 ? UI_UNTINTED : UI_CLEAR;
}

void icon_heart(Vec2 centre, double radius, Color color) {
    canvas_stamp(paint_heart, 0, centre, radius, color);
}

static Color paint_star(Vec2 point, int variant __attribute__((unused))) {
    // Folded into one side of the upright ray.
    const double angle = remainder(atan2(point.x, -point.y), radians(72)), length = vec2_length(point);
    return length * (2 * fabs(sin(angle)) + cos(angle)) <= 1 ? UI_UNTINTED : UI_CLEAR;
}

void icon_star(Vec2 centre, double radius, Color color) {
    canvas_stamp(paint_star, 0, centre, radius, color);
}

void icon_snowflake(Vec2 centre, double radius, double angle, Color color) {
    const double width = 0.13 * radius;
    for (int i = 0; i < 6; i++) {
        const double arm = angle + radians(60 * i);
        const Vec2 fork = around(centre, 0.58 * radius, arm);
        const Vec2 twigs[] = {around(fork, 0.34 * radius, arm - 0.9), fork,
                              around(fork, 0.34 * radius, arm + 0.9)};
        canvas_path((Vec2[]){centre, around(centre, radius, arm)}, 2, false, color, width);
        canvas_path(twigs, COUNT_OF(twigs), false, color, width);
    }
}

void icon_arrow(Vec2 centre, double radius, Vec2 direction, Color color) {
    const double angle = atan2(direction.y, direction.x);
    const Vec2 corners[] = {around(centre, radius, angle), around(centre, radius, angle + radians(110)),
                            around(centre, radius, angle - radians(110))};
    canvas_fill_polygon(corners, COUNT_OF(corners), color);
}

void icon_bar(Box box, double part, Color color) {
    const double rounding = box_size(box).y / 2;
    canvas_fill_box(box_grow(box, rounding / 2), UI_NIGHT, rounding * 1.5);
    box.max.x = mix(box.min.x + 2 * rounding, box.max.x, clamp(part, 0, 1));
    canvas_fill_box(box, color, rounding);
}

void icon_flag(Vec2 centre, double radius, Color color) {
    const double pole = centre.x - 0.6 * radius, top = centre.y - radius;
    const Vec2 cloth[] = {{pole, top}, {centre.x + radius, top + 0.6 * radius}, {pole, top + 1.25 * radius}};
    canvas_fill_polygon(cloth, 3, color);
    canvas_path(cloth, 3, true, UI_WHITE, 0.12 * radius);
    canvas_line(cloth[0], (Vec2){pole, centre.y + radius}, UI_WHITE, 0.2 * radius);
}
