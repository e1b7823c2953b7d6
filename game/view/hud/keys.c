#include "ui/ui.h"
#include "view/hud/hud.h"

#include <stdio.h>
#include <string.h>

#define ROW_HEIGHT 26.0
#define CAP_HEIGHT 20.0
#define CAP_PADDING 5.0
#define HINT_GAP 14.0
#define MARGIN 8.0
#define WORD_SIZE 15.0
#define FADE_DISTANCE 16.0
#define FAINTEST 0.15
enum { MOST_ROWS = 4, CAP_CAPACITY = 32 };

// Returns the width. With no `place` it only measures.
static double lay_out_hint(KeyHint hint, const Vec2 *place, double zoom, double opacity) {
    const UiText style = {
        .size = WORD_SIZE * zoom, .color = color_fade(UI_WHITE, opacity), .anchor = {0, 0.5}};
    const UiText cap_style = {
        .size = style.size, .color = color_fade(UI_NIGHT, opacity), .anchor = {0.5, 0.5}};
    double width = 0;
    for (const char *word = hint.keys; *word; word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        char name[CAP_CAPACITY];
        snprintf(name, sizeof name, "%.*s", (int)length, word);
        word += length;
        for (char *joint; (joint = strchr(name, '_'));)
            *joint = ' ';
        const double cap = fmax(CAP_HEIGHT * zoom, canvas_text_size(style, name).x + 2 * CAP_PADDING * zoom);
        if (place) {
            const Vec2 centre = {place->x + width + cap / 2, place->y};
            canvas_fill_box(box_around(centre, (Vec2){cap / 2, CAP_HEIGHT * zoom / 2}), style.color,
                            4 * zoom);
            canvas_text(centre, cap_style, name);
        }
        width += cap + 3 * zoom;
    }
    width += 2 * zoom;
    if (place)
        canvas_text((Vec2){place->x + width, place->y}, style, hint.action);
    return width + canvas_text_size(style, hint.action).x;
}

void hud_draw_key(Vec2 place, double across, KeyHint hint, double zoom, double opacity) {
    const double width = lay_out_hint(hint, NULL, zoom, opacity);
    place.x = fmax(fmin(place.x - across * width, ui_window().max.x - MARGIN - width), MARGIN);
    const Vec2 half_size = {width / 2 + MARGIN, ROW_HEIGHT * zoom / 2};
    canvas_fill_box(box_around((Vec2){place.x + width / 2, place.y}, half_size),
                    color_fade(UI_NIGHT, 0.8 * opacity), 7 * zoom);
    lay_out_hint(hint, &place, zoom, opacity);
}

typedef struct {
    int first, end;
    double width;
} Row;

static Row fill_row(const KeyHint *hints, int first, int count, double room, double zoom) {
    Row row = {first, first, -HINT_GAP * zoom};
    for (; row.end < count; row.end++) {
        const double wider = row.width + HINT_GAP * zoom + lay_out_hint(hints[row.end], NULL, zoom, 1);
        if (wider > room && row.end > first)
            break;
        row.width = wider;
    }
    return row;
}

static double distance_to_fighters(Box box, const World *world, const SceneShot *shots, int shot_count) {
    double nearest = INFINITY;
    for (int i = 0; i < world->fighter_count; i++)
        for (const SceneShot *shot = shots; shot < shots + shot_count; shot++) {
            Box body;
            if (hud_shows_fighter(shot, world->fighters[i].pose.position, &body))
                nearest = fmin(nearest, fmax(fmax(box.min.x - body.max.x, body.min.x - box.max.x),
                                             fmax(box.min.y - body.max.y, body.min.y - box.max.y)));
        }
    return nearest;
}

void hud_draw_keys(PixelRect stage, const KeyHint *hints, int count, const World *world,
                   const SceneShot *shots, int shot_count) {
    const Box area = ui_from_pixels(stage);
    const double zoom = fmax(1, hud_zoom(stage)), height = ROW_HEIGHT * zoom;
    Row rows[MOST_ROWS];
    int row_count = 0;
    for (int first = 0; first < count && row_count < MOST_ROWS; first = rows[row_count++].end)
        rows[row_count] = fill_row(hints, first, count, box_size(area).x - 4 * MARGIN, zoom);

    for (int i = 0; i < row_count; i++) {
        const Vec2 centre = {box_centre(area).x, area.max.y - MARGIN - (row_count - i - 0.5) * (height + 2)};
        const Box box = box_around(centre, (Vec2){rows[i].width / 2 + MARGIN, height / 2});
        const double room = distance_to_fighters(box, world, shots, shot_count) / (FADE_DISTANCE * zoom);
        const double opacity = mix(FAINTEST, 1, clamp(room, 0, 1));
        canvas_fill_box(box, color_fade(UI_NIGHT, 0.8 * opacity), 7 * zoom);
        Vec2 place = {centre.x - rows[i].width / 2, centre.y};
        for (int hint = rows[i].first; hint < rows[i].end; hint++)
            place.x += lay_out_hint(hints[hint], &place, zoom, opacity) + HINT_GAP * zoom;
    }
}
