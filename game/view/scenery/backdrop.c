#include "view/scenery/backdrop.h"

#include "view/scenery/cottage.h"
#include "view/scenery/trees.h"

#define MOST_RISE 14.0
#define MOST_SINK 4.0
#define TALLEST_VIEW 80.0 // beyond it the backdrop stops shrinking
#define WIDEST_ASPECT 12.0

typedef struct {
    double depth, level, swell; // its crest lies within `swell` of `level`
    double haze, far_haze;      // how much there is, and how much of that is the far kind
    int trees;                  // at most, in a chunk
    TreeDetail detail;
} Hill;

static const Hill hills[] = {
    {24, -4.6, 1.5, 0.72, 0.2, 5, TREE_MIDDLING},
    {56, -3.2, 2.6, 0.78, 0.45, 12, TREE_DISTANT},
    {120, 1.0, 4.5, 0.86, 0.72, 22, TREE_DISTANT},
};
enum { HILLS = COUNT_OF(hills) };
enum { SALT_HILL = 30, SALT_WOOD = 40 };

SidecamView backdrop_view(const SidecamView *view, double ground) {
    const double shrink = fmin(1, TALLEST_VIEW / view->height), rise = view->centre.y - ground;
    const double height = view->height * shrink;
    return (SidecamView){
        .centre = {view->centre.x * shrink, rise / (1 + fabs(rise) / (rise > 0 ? MOST_RISE : MOST_SINK))},
        .width = fmin(view->width * shrink, WIDEST_ASPECT * height),
        .height = height,
        .roll = view->roll,
        .distance = clamp(view->distance * shrink, 0.9 * height, 4 * height),
        .depth = 2 * hills[HILLS - 1].depth,
        .projection = SIDECAM_PERSPECTIVE,
    };
}

// About a quarter of the usual view at that depth.
static double chunk_width(int layer) {
    return 8 + 0.33 * hills[layer].depth;
}

// `down` is 0 on the crest, and 1 at the foot, which is hidden behind the hill in front.
static Vec3 hill_point(int layer, double x, double down) {
    const Hill *hill = &hills[layer];
    const double along = x / chunk_width(layer);
    const unsigned salt = SALT_HILL + (unsigned)layer;
    const double crest =
        hill->level + hill->swell * (1.5 * noise(0.8 * along, salt) + 0.5 * noise(2.1 * along, salt) - 1);
    const double foot = layer ? hill[-1].level - hill[-1].swell - 4 : hill->level - 9;
    return (Vec3){x, mix(crest, foot, down), -mix(hill->depth, layer ? hill[-1].depth : 4, down)};
}

// Mist gathers in the valleys.
static Color hill_haze(const Theme *theme, int layer, double down) {
    const Color haze = color_mix(theme->near_haze, theme->far_haze, hills[layer].far_haze);
    return color_fade(haze, mix(hills[layer].haze, 0.95, down));
}

static void build_slope(Brush brush, int layer, double left) {
    static const double rows[] = {0, 0.25, 1};
    const int columns = brush.canvas->fine ? 16 : 6;
    const double step = chunk_width(layer) / columns;
    for (int column = 0; column <= columns; column++) {
        const double x = left + column * step;
        const double slope = (hill_point(layer, x + 1, 0).y - hill_point(layer, x - 1, 0).y) / 2;
        for (size_t row = 0; row < COUNT_OF(rows); row++) {
            brush.haze = hill_haze(brush.canvas->theme, layer, rows[row]);
            const Vec3 normal = {-2.5 * slope, 1 - rows[row], 0.4 + rows[row]};
            const Color color = brush_light(&brush, SNOW, normal);
            brush_vertex(&brush, hill_point(layer, x, rows[row]), color);
            // Nothing stands in front of the nearest hill, so it goes on down.
            if (layer == 0 && rows[row] == 1)
                brush_vertex(&brush, (Vec3){x, -WIDEST_ASPECT * TALLEST_VIEW, -4}, color);
        }
    }
    brush_join_grid(&brush, columns + 1, (int)COUNT_OF(rows) + (layer == 0));
}

static void build_hill(Brush brush, int layer, int64_t column) {
    const Hill *hill = &hills[layer];
    const double width = chunk_width(layer), left = (double)column * width;
    Random random = random_at(column, layer, SALT_WOOD);
    const bool settled = brush.canvas->theme->village && layer < 2 && column % 3 != 1;
    if (settled) {
        const Vec3 foot = hill_point(layer, left + random_between(&random, 0.25, 0.75) * width, 0.08);
        Brush cottage = brush_move(brush, foot.x, foot.y + 0.2, foot.z);
        cottage.haze = color_fade(hill_haze(brush.canvas->theme, layer, 0), 0.85);
        cottage_build(cottage, &random);
    }
    for (int i = 0; i < hill->trees; i++) {
        const double x = left + random_between(&random, 0, width);
        const double down = 0.8 * pow(1 - (i + 0.5) / hill->trees, layer ? 2.5 : 1.5);
        if ((settled && i % 2 == 0) ||
            noise(1.7 * x / width, SALT_WOOD + (unsigned)layer) < random_between(&random, 0.1, 0.6))
            continue;
        const Vec3 foot = hill_point(layer, x, down);
        Brush tree = brush_move(brush, foot.x, foot.y, foot.z);
        tree.haze = hill_haze(brush.canvas->theme, layer, 0.3 * down);
        tree_build(tree, random_between(&random, 3, 5.4), hill->detail, &random);
    }
    build_slope(brush, layer, left);
}

// All that lies behind a hill and below its crest is hidden.
static void cover_with_hill(Cover *cover, int layer, const SidecamView *view, const Eye *eye) {
    const double half_width = sidecam_visible(view, hills[layer].depth).max.x - view->centre.x;
    const double slack = 0.02; // the crest is straight between its points, and may dip between these
    double left = 0;
    for (int i = 0; i <= COVER_COLUMNS; i++) {
        const double right =
            eye_project(eye, hill_point(layer, view->centre.x + half_width * cover_column_side(i), 0)).y;
        if (i > 0)
            cover->heights[i - 1] = fmax(cover->heights[i - 1], fmin(left, right) - slack);
        left = right;
    }
}

void backdrop_sight(Chunks *chunks, Canvas *canvas, const SidecamView *view, const Eye *eye, Cover *cover,
                    Sightings *sightings) {
    for (int layer = 0; layer < HILLS; layer++) {
        const SidecamBox seen = sidecam_visible(view, hills[layer].depth);
        const double width = chunk_width(layer);
        // A chunk's shapes reach into its neighbours.
        ChunkKey key = {layer, (int64_t)floor(seen.min.x / width) - 1, 0};
        for (; (double)(key.column - 1) * width < seen.max.x; key.column++) {
            const Chunk *chunk = chunks_find(chunks, key);
            if (!chunk) {
                canvas_start(canvas, (Vec2){(double)key.column * width, 0});
                build_hill(brush_on(canvas), layer, key.column);
                chunk = chunks_add(chunks, key, canvas);
            }
            const Box box = chunk_on_screen(chunk, eye);
            const double hidden = cover_height(cover, box.min.x, box.max.x);
            if (hidden < 1 && box.max.y > hidden && box.min.y < 1)
                ARRAY_PUSH(*sightings, (Sighting){eye, chunk->model, hidden});
        }
        if (view->roll == 0 && view->width <= 2.5 * view->height)
            cover_with_hill(cover, layer, view, eye);
    }
}
