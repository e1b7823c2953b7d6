#include "ui/ui.h"
#include "view/hud/hud.h"

#include <stdarg.h>
#include <stdio.h>

#define NEWS_SECONDS 4.0
#define FADE_SECONDS 0.4
#define WIDEST 620.0
#define MARGIN 12.0
#define CLOCK_ROOM 64.0 // under a match's clock and cards

static void show(Notice *notice, bool is_error, const char *format, va_list arguments) {
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    notice->is_error = is_error;
    notice->seconds_left = is_error ? INFINITY : NEWS_SECONDS;
}

void notice_news(Notice *notice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    show(notice, false, format, arguments);
    va_end(arguments);
}

void notice_error(Notice *notice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    show(notice, true, format, arguments);
    va_end(arguments);
}

void notice_draw(Notice *notice, PixelRect stage, double dt) {
    if (notice->seconds_left <= 0)
        return;
    const Box area = ui_from_pixels(stage);
    const double opacity = fmin(1, notice->seconds_left / FADE_SECONDS);
    const UiText style = {.size = UI_TEXT_SIZE,
                          .color = color_fade(UI_WHITE, opacity),
                          .anchor = {0.5, 0},
                          .wrap = clamp(box_size(area).x - 4 * MARGIN, MARGIN, WIDEST)};
    const Vec2 size = canvas_text_size(style, notice->text);
    const Vec2 top = {box_centre(area).x, area.min.y + 2 * MARGIN + CLOCK_ROOM * hud_zoom(stage)};
    const Box box =
        box_grow((Box){{top.x - size.x / 2, top.y}, {top.x + size.x / 2, top.y + size.y}}, MARGIN);
    canvas_raise(true);
    canvas_fill_box(box, color_fade(UI_NIGHT, opacity), MARGIN);
    canvas_box(box, color_fade(notice->is_error ? UI_ROSE : UI_MINT, opacity), MARGIN, 2);
    canvas_text(top, style, notice->text);
    canvas_raise(false);

    notice->seconds_left -= dt;
    char name[32];
    snprintf(name, sizeof name, "notice %p", (void *)notice);
    if (notice->is_error && ui_grip(name, box).held)
        notice->seconds_left = FADE_SECONDS;
}
