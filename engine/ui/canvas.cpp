#include "ui/bridge.h"

#include <initializer_list>

namespace {

constexpr double SHADOW_DROP = 0.07, SHADOW_OPACITY = 0.75, TAG_OPACITY = 0.8;
constexpr Vec2 TAG_PADDING = {0.8, 0.12}; // in line heights

ImDrawList *panel_list;

ImDrawList &list() {
    return panel_list ? *panel_list : *ImGui::GetBackgroundDrawList();
}

void trace(const Vec2 *places, int count) {
    for (int i = 0; i < count; i++)
        list().PathLineTo(pixels(places[i]));
}

ImVec2 whole(ImVec2 place) {
    return {std::round(place.x), std::round(place.y)};
}

Color paint_disc(Vec2 point, int /*variant*/) {
    return vec2_dot(point, point) <= 1 ? UI_UNTINTED : UI_CLEAR;
}

// Whole pixels keep small text sharp.
float text_pixels(UiText style) {
    return std::fmax(1.0f, std::round(pixels(style.size)));
}

} // namespace

void canvas_draw_into(ImDrawList *target) {
    panel_list = target;
}

Vec2 canvas_text_size(UiText style, const char *text) {
    return points(fonts_measure(text_pixels(style), text, pixels(style.wrap)));
}

void canvas_text(Vec2 place, UiText style, const char *text) {
    const Vec2 extent = canvas_text_size(style, text);
    const ImVec2 corner =
        pixels(Vec2{place.x - extent.x * style.anchor.x, place.y - extent.y * style.anchor.y});
    const auto write = [&](float drop, Color color) {
        fonts_write(list(), text_pixels(style), whole({corner.x, corner.y + drop}), color, text,
                    pixels(style.wrap));
    };
    if (style.shadowed)
        write(std::fmax(1.0f, pixels(style.size * SHADOW_DROP)),
              color_fade(UI_NIGHT, SHADOW_OPACITY * style.color.a / 255));
    write(0, style.color);
}

void canvas_tag(Vec2 place, UiText style, const char *text) {
    const Vec2 size = vec2_add(canvas_text_size(style, text), vec2_scale(TAG_PADDING, style.size));
    const Vec2 centre = {place.x + size.x * (0.5 - style.anchor.x),
                         place.y + size.y * (0.5 - style.anchor.y)};
    canvas_fill_box(box_around(centre, vec2_scale(size, 0.5)),
                    color_fade(UI_NIGHT, TAG_OPACITY * style.color.a / 255), style.size / 2);
    style.anchor = {0.5, 0.5};
    canvas_text(centre, style, text);
}

void canvas_line(Vec2 from, Vec2 to, Color color, double width) {
    list().AddLine(pixels(from), pixels(to), packed(color), pixels(width));
}

void canvas_path(const Vec2 *places, int count, bool closed, Color color, double width) {
    trace(places, count);
    list().PathStroke(packed(color), closed ? ImDrawFlags_Closed : ImDrawFlags_None, pixels(width));
}

void canvas_box(Box box, Color color, double rounding, double width) {
    list().AddRect(pixels(box.min), pixels(box.max), packed(color), pixels(rounding), 0, pixels(width));
}

void canvas_circle(Vec2 centre, double radius, Color color, double width) {
    list().AddCircle(pixels(centre), pixels(radius), packed(color), 0, pixels(width));
}

void canvas_fill_box(Box box, Color color, double rounding) {
    // In whole pixels, so that the corners meet the rest without a seam.
    const ImVec2 min = whole(pixels(box.min)), size = whole(pixels(box_size(box))),
                 max = {min.x + size.x, min.y + size.y};
    const float radius = std::floor(std::fmin(pixels(rounding) + 0.5f, std::fmin(size.x, size.y) / 2));
    list().AddRectFilled({min.x + radius, min.y}, {max.x - radius, max.y}, packed(color));
    if (radius < 1)
        return;
    list().AddRectFilled({min.x, min.y + radius}, {min.x + radius, max.y - radius}, packed(color));
    list().AddRectFilled({max.x - radius, min.y + radius}, {max.x, max.y - radius}, packed(color));
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
        const ImVec2 centre = {corner.x < 0 ? min.x + radius : max.x - radius,
                               corner.y < 0 ? min.y + radius : max.y - radius};
        stamps_draw(list(), paint_disc, 0, centre, radius, color, box_include({{0, 0}, {0, 0}}, corner));
    }
}

void canvas_fill_circle(Vec2 centre, double radius, Color color) {
    canvas_stamp(paint_disc, 0, centre, radius, color);
}

void canvas_fill_polygon(const Vec2 *places, int count, Color color) {
    trace(places, count);
    list().PathFillConvex(packed(color));
}

void canvas_stamp(UiPainter painter, int variant, Vec2 centre, double radius, Color tint) {
    stamps_draw(list(), painter, variant, pixels(centre), pixels(radius), tint);
}

void canvas_raise(bool raised) {
    canvas_draw_into(raised ? ImGui::GetForegroundDrawList() : nullptr);
}

void canvas_clip(Box box) {
    list().PushClipRect(pixels(box.min), pixels(box.max), true);
}

void canvas_unclip(void) {
    list().PopClipRect();
}
