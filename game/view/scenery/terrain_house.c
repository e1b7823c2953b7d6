// Solid terrain that is a house: logs are painted over its front, whatever its shape, with a board under the
// snow of its roof, a door, and as many windows as fit.
#include "view/scenery/cottage.h"
#include "view/scenery/terrain_patch.h"

#define LOG_HEIGHT 0.4
#define ROOF_BOARD 0.62 // how far below the roof it ends
#define WINDOW_HALF 0.33
#define WINDOW_SPACING 1.85
#define STOREY 1.6
#define DOOR_HALF_WIDTH 0.5
#define DOOR_HEIGHT 1.75
#define PROUD 0.02 // of the rock's front, for each layer of paint

static const Vec3 FRONTWARD = {0, 0.2, 1};

// The first two points get the first colour.
static void paint_strip(const Patch *patch, const Vec2 points[4], Color low, Color high, int layer) {
    Brush brush = patch->brush;
    brush.spotlight = 0.4;
    low = brush_light(&brush, low, FRONTWARD);
    high = brush_light(&brush, high, FRONTWARD);
    patch_paint_front(patch, points, (Color[]){low, low, high, high}, 4, layer * PROUD);
}

static void paint_box(const Patch *patch, Box box, Color low, Color high, int layer) {
    paint_strip(patch, (Vec2[]){box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, low, high,
                layer);
}

static void paint_logs(const Patch *patch, Box house) {
    const double end = fmin(house.max.y, patch->area.max.y);
    for (int i = (int)fmax(0, (patch->area.min.y - house.min.y) / LOG_HEIGHT);
         house.min.y + i * LOG_HEIGHT < end; i++) {
        const double low = house.min.y + i * LOG_HEIGHT;
        paint_box(patch, (Box){{house.min.x, low}, {house.max.x, fmin(low + LOG_HEIGHT, house.max.y)}},
                  color_scale(HOUSE_PAINT, 0.72), color_scale(HOUSE_PAINT, 1.1), 1);
    }
    // Snow lies along its foot.
    paint_box(patch, (Box){{house.min.x, house.min.y - 0.4}, {house.max.x, house.min.y + 0.06}},
              color_mix(SNOW, ICE, 0.25), SNOW, 4);
}

static void paint_trim(const Patch *patch, const Border *border) {
    const bool roof = border_is_floor(border);
    if (!roof && fabs(border->normal.x) < 0.9)
        return;
    const Vec2 inward = roof ? (Vec2){0, -ROOF_BOARD} : vec2_scale(border->normal, -0.2);
    const Color color = roof ? color_scale(DARK_WOOD, 0.7) : SNOW;
    paint_strip(
        patch,
        (Vec2[]){border->from, border->to, vec2_add(border->to, inward), vec2_add(border->from, inward)},
        color, color, roof ? 3 : 2);
}

static void paint_door(const Patch *patch, Vec2 foot) {
    const Box door = {{foot.x - DOOR_HALF_WIDTH, foot.y}, {foot.x + DOOR_HALF_WIDTH, foot.y + DOOR_HEIGHT}};
    const Vec2 knob = {door.max.x - 0.17, foot.y + 0.85};
    paint_box(patch, box_grow(door, 0.1), SNOW, SNOW, 2);
    paint_box(patch, door, color_scale(PINE, 0.8), PINE, 3);
    paint_box(patch, box_around(knob, (Vec2){0.06, 0.06}), LAMPLIGHT, LAMPLIGHT, 4);
}

static void build_windows(const Patch *patch, const MapObject *house) {
    const Box area = patch->area;
    const Vec2 first = {house->feet.x, house->feet.y + 1};
    for (int storey = (int)fmax(0, (area.min.y - first.y) / STOREY); first.y + storey * STOREY < area.max.y;
         storey++)
        for (int i = (int)floor((area.min.x - first.x) / WINDOW_SPACING);
             first.x + i * WINDOW_SPACING < area.max.x; i++) {
            const Vec2 centre = {first.x + i * WINDOW_SPACING, first.y + storey * STOREY};
            if ((storey || i) && box_contains(box_grow(house->box, -2 * WINDOW_HALF), centre) &&
                patch_owns(patch, centre) && patch_is_solid(patch, centre) &&
                patch_depth(patch, centre) > 3 * WINDOW_HALF)
                cottage_window(brush_at(patch->brush, centre, TERRAIN_FRONT + 4 * PROUD), WINDOW_HALF);
        }
}

// It stands behind the play plane, on the roof at a third of the house's width.
static void build_chimney(const Patch *patch, Box house) {
    const double x = mix(house.min.x, house.max.x, 0.3);
    for (size_t i = 0; i < patch->borders.count; i++) {
        const Border *roof = &patch->borders.items[i];
        if (!roof->of_house || !border_is_floor(roof) || x < roof->to.x || x >= roof->from.x)
            continue;
        const Vec2 foot = border_point(roof, (roof->from.x - x) / (roof->from.x - roof->to.x));
        Brush brush = brush_move(patch->brush, foot.x, foot.y + 0.5, -2);
        brush.haze = color_fade(brush.canvas->theme->near_haze, 0.35);
        if (patch_owns(patch, foot))
            cottage_chimney(brush_scale(brush, 1.4, 1.4, 1.4));
    }
}

void patch_build_house(const Patch *patch, const MapObject *house) {
    paint_logs(patch, house->box);
    for (size_t i = 0; i < patch->borders.count; i++)
        if (patch->borders.items[i].of_house)
            paint_trim(patch, &patch->borders.items[i]);
    paint_door(patch, house->feet);
    build_windows(patch, house);
    build_chimney(patch, house->box);
}
