// Writes on the boards that the scene has put up. A sign's first line is its title.
#include "view/actors/signs.h"
#include "ui/ui.h"
#include "view/hud/hud.h"

#include <stdio.h>
#include <string.h>

#define SMALLEST_TEXT 6.0 // points
#define USABLE_WIDTH 0.94 // of the board
#define LETTER_SCALE 1.12 // the font leaves more room between its lines than a board does
enum { LINE_CAPACITY = 256 };

static int count_lines(const char *text) {
    int count = 1;
    for (; (text = strchr(text, '\n')); text++)
        count++;
    return count;
}

static void write_sign(const SceneShot *shot, Box board, const char *text) {
    const double points_per_unit = box_size(ui_from_pixels(shot->viewport)).y / shot->view->height;
    const double room = USABLE_WIDTH * box_size(board).x * points_per_unit;
    const int lines = count_lines(text);
    Vec2 top = box_centre(board);
    top.y += (SIGN_TITLE_HEIGHT + SIGN_LINE_HEIGHT * (lines - 1)) / 2;
    for (int i = 0; i < lines; i++) {
        const double height = i == 0 ? SIGN_TITLE_HEIGHT : SIGN_LINE_HEIGHT;
        char line[LINE_CAPACITY];
        snprintf(line, sizeof line, "%.*s", (int)strcspn(text, "\r\n"), text);
        text += strcspn(text, "\n") + (i < lines - 1);

        UiText style = {.size = LETTER_SCALE * height * points_per_unit,
                        .color = i == 0 ? UI_AMBER : UI_WHITE,
                        .anchor = {0.5, 0.5}};
        if (style.size < SMALLEST_TEXT)
            return;
        style.size *= fmin(1, room / fmax(1, canvas_text_size(style, line).x));
        const Vec2 place = hud_project(shot, (Vec2){top.x, top.y - height / 2});
        if (hud_past_split(shot, place) >= fabs(shot->split_normal.x) * canvas_text_size(style, line).x / 2)
            canvas_text(place, style, line);
        top.y -= height;
    }
}

void hud_draw_signs(const SceneShot *shot, const Map *map) {
    const SidecamBox seen = sidecam_visible(shot->view, 0);
    canvas_clip(ui_from_pixels(shot->viewport));
    for (const MapObject *sign = NULL; (sign = map_next_object(map, OBJECT_SIGN, sign));) {
        const Box board = sign_board(sign);
        if (box_overlaps(board, (Box){{seen.min.x, seen.min.y}, {seen.max.x, seen.max.y}}))
            write_sign(shot, board, property_text(&sign->properties, "text", sign->name));
    }
    canvas_unclip();
}
