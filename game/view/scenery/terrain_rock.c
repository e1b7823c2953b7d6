// The rock's front is one endless pattern of bevelled stones, cut to the shape of each solid. It is flat,
// and only lit as if it were not. Stones fade into the dark away from the open air.
#include "map/convex.h"
#include "view/scenery/terrain_patch.h"

#define STONE_WIDTH 2.8
#define STONE_HEIGHT 1.7
#define FADED_DEPTH 4.4
#define DARKEST 0.62 // how much of a buried stone's colour is lost

// Solids are cut out this much too large, so that no crack shows between two that touch.
#define OVERLAP 0.004

enum { CORNERS = 6, MOST_CUT_POINTS = 2 * (CORNERS + SOLID_MOST_POINTS) };
enum { SALT_CORNER = 1, SALT_STONE, SALT_WALL };

typedef struct {
    Vec2 points[MOST_CUT_POINTS];
    Color colors[MOST_CUT_POINTS];
    int count;
} Piece;

static void piece_add(Piece *piece, Vec2 point, Color color) {
    if (piece->count == MOST_CUT_POINTS)
        return;
    piece->points[piece->count] = point;
    piece->colors[piece->count++] = color;
}

// Keeps what lies to the left of a line.
static Piece piece_cut(const Piece *piece, Vec2 from, Vec2 to) {
    const Vec2 along = vec2_unit(vec2_sub(to, from));
    Piece kept = {.count = 0};
    for (int i = 0; i < piece->count; i++) {
        const int next = (i + 1) % piece->count;
        const double here = vec2_cross(along, vec2_sub(piece->points[i], from)) + OVERLAP;
        const double there = vec2_cross(along, vec2_sub(piece->points[next], from)) + OVERLAP;
        if (here >= 0)
            piece_add(&kept, piece->points[i], piece->colors[i]);
        if ((here >= 0) != (there >= 0)) {
            const double part = here / (here - there);
            piece_add(&kept, vec2_mix(piece->points[i], piece->points[next], part),
                      color_mix(piece->colors[i], piece->colors[next], part));
        }
    }
    return kept;
}

static Piece piece_inside(Piece piece, const Solid *solid) {
    for (int i = 0; i < solid->count && piece.count >= 3; i++)
        piece = piece_cut(&piece, solid->points[i], solid->points[(i + 1) % solid->count]);
    return piece;
}

static void paint_piece(const Patch *patch, Piece piece, const Solid *solid, double proud) {
    piece = piece_inside(piece, solid);
    if (piece.count < 3)
        return;
    // Ice stands a little proud, to win where it overlaps rock.
    const double z = TERRAIN_FRONT + proud + (solid->surface == SURFACE_ICE ? 0.01 : 0);
    for (int i = 0; i < piece.count; i++)
        brush_vertex(&patch->brush, vec3_at(piece.points[i], z), piece.colors[i]);
    brush_join_fan(&patch->brush, piece.count);
}

void patch_paint_front(const Patch *patch, const Vec2 *points, const Color *colors, int count, double proud) {
    Piece piece = {.count = 0};
    for (int i = 0; i < count; i++)
        piece_add(&piece, points[i], colors[i]);
    const Solid area = convex_box(patch->area, SURFACE_SOLID);
    piece = piece_inside(piece, &area);
    for (size_t i = 0; i < patch->solids.count; i++)
        paint_piece(patch, piece, &patch->solids.items[i], proud);
}

// 0 at the open air, and 1 deep in the rock.
static double burial(const Patch *patch, Vec2 point) {
    return patch_is_solid(patch, point) ? smooth_step(0.3, FADED_DEPTH, patch_depth(patch, point)) : 0;
}

// The corners of a honeycomb, shaken out of line.
static Vec2 lattice_point(int64_t column, int64_t row) {
    Random random = random_at(column, row, SALT_CORNER);
    const double x = (double)column + random_between(&random, -0.36, 0.36);
    const double y = (double)row + ((column + row) & 1 ? -0.15 : 0.15) + random_between(&random, -0.17, 0.17);
    return (Vec2){x * STONE_WIDTH / 2, y * STONE_HEIGHT};
}

typedef struct {
    Vec2 rim[CORNERS], face[CORNERS]; // the bevel lies between them
    double burial[CORNERS];
    double tint, brightness;
    Vec3 normal;
    Box box;
} Stone;

static Stone stone_at(int64_t column, int64_t row) {
    static const int steps[CORNERS][2] = {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {0, 1}};
    Random random = random_at(column, row, SALT_STONE);
    Stone stone = {.box = box_empty(), .normal.z = 1};
    stone.tint = random_between(&random, 0, 1);
    stone.brightness = random_between(&random, 0.88, 1.08);
    stone.normal.x = random_between(&random, -0.2, 0.2);
    for (int i = 0; i < CORNERS; i++) {
        stone.rim[i] = lattice_point(column + steps[i][0], row + steps[i][1]);
        stone.box = box_include(stone.box, stone.rim[i]);
    }
    for (int i = 0; i < CORNERS; i++)
        stone.face[i] = vec2_mix(stone.rim[i], box_centre(stone.box), random_between(&random, 0.14, 0.3));
    return stone;
}

static Color material(const Theme *theme, Surface surface, double tint) {
    return surface == SURFACE_ICE ? color_mix(ICE, SNOW, 0.35 * tint)
                                  : color_mix(theme->stone, theme->other_stone, tint);
}

static Color deep_color(const Theme *theme, Surface surface) {
    return surface == SURFACE_ICE ? color_mix(theme->shadow, theme->deep_rock, 0.3) : theme->deep_rock;
}

static Color buried_color(const Theme *theme, Surface surface) {
    return color_mix(color_scale(material(theme, surface, 0.8), 0.8), deep_color(theme, surface), DARKEST);
}

static void paint_stone(const Patch *patch, const Stone *stone, const Solid *solid) {
    const Theme *theme = patch->brush.canvas->theme;
    const Color color = color_scale(material(theme, solid->surface, stone->tint), stone->brightness);
    const Color deep = deep_color(theme, solid->surface);
    const Color face_color = brush_light(&patch->brush, color, stone->normal);
    const bool fine = patch->brush.canvas->fine;
    bool buried = true;
    for (int i = 0; i < CORNERS; i++)
        buried &= stone->burial[i] > 0.55;
    // At low quality only the two corners furthest from the light are bevelled, and none when buried.
    bool inset[CORNERS];
    Piece face = {.count = 0};
    // A fan from the middle of the bottom has the shortest edges.
    for (int step = 1; step <= CORNERS; step++) {
        const int i = step % CORNERS;
        inset[i] = fine || (!buried && (i == 1 || i == (theme->to_sun.x < 0 ? 2 : 0)));
        const Color lit = color_scale(face_color, i < CORNERS / 2 ? 0.9 : 1.14);
        piece_add(&face, inset[i] ? stone->face[i] : stone->rim[i],
                  color_mix(lit, deep, DARKEST * stone->burial[i]));
    }
    paint_piece(patch, face, solid, 0);
    for (int i = 0; i < CORNERS; i++) {
        const int ends[] = {i, (i + 1) % CORNERS};
        const Vec2 along = vec2_unit(vec2_sub(stone->rim[ends[1]], stone->rim[i]));
        const Color lit = color_scale(brush_light(&patch->brush, color, (Vec3){along.y, -along.x, 0.9}),
                                      0.95 - 0.17 * along.x);
        Piece bevel = {.count = 0};
        for (int end = 0; end < 2; end++)
            piece_add(&bevel, stone->rim[ends[end]],
                      color_mix(lit, deep, mix(0.25, 0.8, stone->burial[ends[end]])));
        for (int end = 2; end-- > 0;)
            if (inset[ends[end]])
                piece_add(&bevel, stone->face[ends[end]],
                          color_mix(lit, deep, 0.78 * stone->burial[ends[end]]));
        paint_piece(patch, bevel, solid, 0);
    }
}

static void build_stone(const Patch *patch, int64_t column, int64_t row) {
    Stone stone = stone_at(column, row);
    bool measured = false;
    for (size_t i = 0; i < patch->solids.count; i++) {
        if (!box_overlaps(patch->solids.items[i].box, stone.box))
            continue;
        for (int corner = 0; !measured && corner < CORNERS; corner++)
            stone.burial[corner] = burial(patch, stone.rim[corner]);
        measured = true;
        paint_stone(patch, &stone, &patch->solids.items[i]);
    }
}

static void build_plain_faces(const Patch *patch) {
    const Theme *theme = patch->brush.canvas->theme;
    const Box area = patch->area;
    for (size_t i = 0; i < patch->solids.count; i++) {
        const Solid *solid = &patch->solids.items[i];
        const Color color = buried_color(theme, solid->surface);
        const Piece square = {{area.min, {area.max.x, area.min.y}, area.max, {area.min.x, area.max.y}},
                              {color, color, color, color},
                              4};
        paint_piece(patch, square, solid, 0);
    }
}

void patch_build_faces(const Patch *patch) {
    if (patch->plain) {
        build_plain_faces(patch);
        return;
    }
    // A stone belongs to the patch that holds its place in the unshaken lattice.
    const Box area = patch->area;
    const int64_t first_column = (int64_t)ceil(area.min.x / (STONE_WIDTH / 2)) - 1;
    const int64_t end_column = (int64_t)ceil(area.max.x / (STONE_WIDTH / 2)) - 1;
    const int64_t end_row = (int64_t)ceil(area.max.y / STONE_HEIGHT);
    for (int64_t row = (int64_t)ceil(area.min.y / STONE_HEIGHT); row < end_row; row++)
        for (int64_t column = first_column + ((first_column + row) & 1); column < end_column; column += 2)
            build_stone(patch, column, row);
}

enum { WALL_BANDS = 2 };

// Only points inside the wall are roughened: its outline has to meet its neighbours'.
static Vec3 wall_point(const Border *border, int piece, int pieces, int band) {
    Vec2 point = border_point(border, (double)piece / pieces);
    double z = mix(TERRAIN_FRONT, TERRAIN_BACK, (double)band / WALL_BANDS);
    if (band > 0 && piece > 0 && piece < pieces) {
        Random random = random_at(llround(8 * point.x), llround(8 * point.y) + band, SALT_WALL);
        point = vec2_add(point, vec2_scale(border->normal, random_between(&random, -0.14, 0.1)));
        z += random_between(&random, -0.35, 0.35);
    }
    return vec3_at(point, z);
}

void patch_build_wall(const Patch *patch, const Border *border) {
    const Theme *theme = patch->brush.canvas->theme;
    const int pieces = border_pieces(border, patch->plain ? SOLID_LARGEST_SIZE : 1.4 * STONE_HEIGHT);
    for (int piece = 0; piece < pieces; piece++) {
        const Vec2 middle = border_point(border, (piece + 0.5) / pieces);
        if (!patch_owns(patch, middle))
            continue;
        Random random = random_at(llround(8 * middle.x), llround(8 * middle.y), SALT_WALL);
        for (int band = 0; band < WALL_BANDS; band++) {
            const Vec3 corners[] = {
                wall_point(border, piece, pieces, band), wall_point(border, piece, pieces, band + 1),
                wall_point(border, piece + 1, pieces, band + 1), wall_point(border, piece + 1, pieces, band)};
            Brush brush = patch->brush;
            brush.haze = color_fade(theme->near_haze, 0.04 + 0.1 * band);
            const Color color = border->of_house
                                    ? HOUSE_PAINT
                                    : material(theme, border->surface, random_between(&random, 0, 1));
            brush_facet(&brush, corners, 3, color_scale(color, 0.78));
            brush_facet(&brush, (Vec3[]){corners[0], corners[2], corners[3]}, 3, color_scale(color, 0.74));
        }
    }
}
