#include "view/actors/signs.h"

#include "view/actors/stage.h"

#include <string.h>

#define CLEARANCE 2.2
#define PADDING 0.22
#define LETTER_SHAPE 0.46 // average width over height
#define POST_DEPTH (-0.75)

Box sign_board(const MapObject *sign) {
    Vec2 size = {1, 0};
    const char *line = property_text(&sign->properties, "text", sign->name);
    for (double height = SIGN_TITLE_HEIGHT; line; height = SIGN_LINE_HEIGHT) {
        size.x = fmax(size.x, LETTER_SHAPE * height * (double)strcspn(line, "\n"));
        size.y += height;
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
    const Vec2 half = {size.x / 2 + 1.5 * PADDING, size.y / 2 + PADDING};
    return box_around((Vec2){sign->feet.x, sign->feet.y + CLEARANCE + half.y}, half);
}

static void stage_sign(const Stage *stage, const MapObject *sign) {
    const Box board = sign_board(sign);
    if (!box_overlaps(box_grow(board, CLEARANCE + 1), stage->visible))
        return;
    const Vec2 half = vec2_scale(box_size(board), 0.5);
    Brush brush = brush_at(stage->brush, box_centre(board), 0);
    const Ring cap[] = {{0, half.x + 0.2, SNOW},
                        {0.17, half.x + 0.08, SNOW},
                        {0.2, 0, SNOW},
                        {0.17, -half.x - 0.08, SNOW},
                        {0, -half.x - 0.2, SNOW}};
    brush_lathe(brush_turn_z(brush_scale(brush_move(brush, 0, half.y + 0.12, -0.3), 1, 0.8, 2.2), PI / 2),
                cap, COUNT_OF(cap));
    brush.spotlight = 0.35;
    // The board is well behind the player, but its face is where text on the play plane will land.
    brush_block(brush_move(brush, 0, 0, -0.1), vec3_at(half, 0.1), (Color)RGB(0x54382A));
    brush_block(brush_move(brush, 0, 0, -0.32), (Vec3){half.x + 0.1, half.y + 0.1, 0.3}, WOOD);
    for (int side = -1; side <= 1; side += 2) {
        const Brush post =
            brush_move(brush, side * fmin(0.6 * half.x, 1.4), -CLEARANCE / 2 - 0.5, POST_DEPTH);
        brush_block(post, (Vec3){0.08, half.y + CLEARANCE / 2 + 0.4, 0.08}, DARK_WOOD);
    }
}

void stage_signs(const Stage *stage) {
    for (const MapObject *sign = NULL; (sign = map_next_object(stage->world->map, OBJECT_SIGN, sign));)
        stage_sign(stage, sign);
}
