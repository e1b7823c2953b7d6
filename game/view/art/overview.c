#include "view/art/overview.h"

#include "ui/canvas.h"

static const double LOWEST = 36, TALLEST = 130, CELL = 2; // points
enum { MOST_ROOMS_DRAWN = 500 };

double overview_height(const Map *map, double width) {
    const Vec2 size = box_size(map->extent);
    return clamp(width * size.y / size.x, LOWEST, TALLEST);
}

Vec2 overview_to_world(const Map *map, Box place, Vec2 point) {
    const Vec2 size = box_size(place);
    return (Vec2){mix(map->extent.min.x, map->extent.max.x, (point.x - place.min.x) / size.x),
                  mix(map->extent.max.y, map->extent.min.y, (point.y - place.min.y) / size.y)};
}

static Vec2 to_plan(const Map *map, Box place, Vec2 world) {
    const Vec2 size = box_size(map->extent);
    return (Vec2){mix(place.min.x, place.max.x, clamp((world.x - map->extent.min.x) / size.x, 0, 1)),
                  mix(place.max.y, place.min.y, clamp((world.y - map->extent.min.y) / size.y, 0, 1))};
}

static Box box_to_plan(const Map *map, Box place, Box world) {
    return box_between(to_plan(map, place, world.min), to_plan(map, place, world.max));
}

static void survey(Overview *overview, const Map *map, Box place) {
    const int columns = (int)ceil(box_size(place).x / CELL), rows = (int)ceil(box_size(place).y / CELL);
    const Vec2 cell = {box_size(map->extent).x / columns, box_size(map->extent).y / rows};
    SolidIds found = {0};
    for (int row = 0; row < rows; row++) {
        bool in_run = false;
        for (int column = 0; column < columns; column++) {
            const Vec2 centre =
                vec2_add(map->extent.min, (Vec2){(column + 0.5) * cell.x, (row + 0.5) * cell.y});
            const Box box = box_around(centre, vec2_scale(cell, 0.5));
            // Nearly its whole height, so that thin floors show, but only its middle across, so that gaps do.
            map_find_solids(map, box_around(centre, (Vec2){0, 0.499 * cell.y}), &found);
            if (found.count && in_run)
                overview->runs.items[overview->runs.count - 1].max.x = box.max.x;
            else if (found.count)
                ARRAY_PUSH(overview->runs, box);
            in_run = found.count > 0;
        }
    }
    ARRAY_FREE(found);
    overview->is_built = true;
}

void overview_draw(Overview *overview, const Map *map, Box place, Vec2 player) {
    if (!overview->is_built)
        survey(overview, map, place);
    canvas_fill_box(place, UI_SLATE, 0);
    for (size_t i = 0; i < overview->runs.count; i++)
        canvas_fill_box(box_to_plan(map, place, overview->runs.items[i]), UI_MUTED, 0);
    const MapObject *room = NULL;
    for (int i = 0; i < MOST_ROOMS_DRAWN && (room = map_next_object(map, OBJECT_REGION, room)); i++)
        canvas_box(box_to_plan(map, place, room->box), UI_VIOLET, 0, 1);
    canvas_fill_circle(to_plan(map, place, player), 4.5, UI_NIGHT);
    canvas_fill_circle(to_plan(map, place, player), 3.5, UI_AMBER);
}

void overview_free(Overview *overview) {
    ARRAY_FREE(overview->runs);
    overview->is_built = false;
}
