#include "view/scenery/backdrop.h"

#include "view/scenery/cottage.h"
#include "view/scenery/sky.h"
#include "view/scenery/trees.h"

#define MOST_RISE 30.0
#define MOST_SINK 6.0
#define TALLEST_VIEW 80.0 // beyond it the backdrop stops shrinking
#define WIDEST_ASPECT 12.0

typedef struct {
    double depth, level, swell; // its crest lies within `swell` of `level`
    double haze, far_haze;      // how much there is, and how much of that is the far kind
    int trees;                  // at most, in a chunk
    TreeDetail detail;
} Hill;

static const Hill hills[] = {
    {17, -4.6, 1.6, 0.45, 0, 6, TREE_CLOSE},
    {44, -3.8, 3.2, 0.6, 0.12, 12, TREE_MIDDLING},
    {92, -0.5, 6.0, 0.7, 0.4, 32, TREE_DISTANT},
    {170, 6.0, 10.0, 0.78, 0.75, 24, TREE_DISTANT},
};
enum { HILLS = COUNT_OF(hills), PEAK_LAYER = HILLS, CLOUD_LAYER, LAYERS };
enum { SALT_HILL = 30, SALT_WOOD = 40, SALT_PEAK = 50, SALT_CLOUD };
#define PEAK_DEPTH 320.0
#define CLOUD_DEPTH 420.0

SidecamView backdrop_view(const SidecamView *view, double ground) {
    const double shrink = fmin(1, TALLEST_VIEW / view->height), rise = view->centre.y - ground;
    const double height = view->height * shrink;
    return (SidecamView){
        .centre = {view->centre.x * shrink, rise / (1 + fabs(rise) / (rise > 0 ? MOST_RISE : MOST_SINK))},
        .width = fmin(view->width * shrink, WIDEST_ASPECT * height),
        .height = height,
        .roll = view->roll,
        .distance = clamp(view->distance * shrink, 0.9 * height, 4 * height),
        .depth = 2 * SKY_DEPTH,
        .projection = SIDECAM_PERSPECTIVE,
    };
}

static double layer_depth(int layer) {
    return layer < HILLS ? hills[layer].depth : layer == PEAK_LAYER ? PEAK_DEPTH : CLOUD_DEPTH;
}

// About a quarter of the usual view at that depth.
static double chunk_width(int layer) {
    return 8 + 0.33 * layer_depth(layer);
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
    const bool settled = brush.canvas->theme->village && layer < 2;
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
        tree_build(tree, random_between(&random, 3.4, 6.4), hill->detail, &random);
    }
    build_slope(brush, layer, left);
}

// A half cone whose ribs are by turns ridges and gullies.
static void build_peak(Brush brush, double height, double haze, Random *random) {
    enum { RIBS = 7, LEVELS = 5 };
    const Theme *theme = brush.canvas->theme;
    const double spread = height * random_between(random, 0.95, 1.3),
                 lean = random_between(random, -0.2, 0.2);
    Vec3 points[LEVELS][RIBS];
    for (int level = 0; level < LEVELS; level++)
        for (int rib = 0; rib < RIBS; rib++) {
            const double down = level ? (level + random_between(random, -0.33, 0.33)) / (LEVELS - 1) : 0;
            const double angle = PI * ((rib + random_between(random, -0.3, 0.3)) / (RIBS - 1) - 0.5);
            const double reach =
                spread * pow(down, 1.15) * (rib % 2 ? 0.74 : 1) * random_between(random, 0.9, 1.1);
            points[level][rib] = (Vec3){reach * sin(angle) + lean * height * down, height * (1 - down),
                                        0.55 * reach * cos(angle)};
        }
    for (int level = 0; level + 1 < LEVELS; level++)
        for (int facet = level ? 0 : 1; facet < 2 * (RIBS - 1); facet += level ? 1 : 2) {
            const Vec3 *upper = &points[level][facet / 2], *lower = &points[level + 1][facet / 2];
            const Vec3 corners[] = {upper[0], facet % 2 ? lower[0] : lower[1],
                                    facet % 2 ? lower[1] : upper[1]};
            const bool bare = random_chance(random, 0.36 * level - 0.1);
            Vec3 normal = facet_normal(corners);
            normal.x *= 5; // for a lit side and a shaded one
            const Color color = bare                             ? (Color)RGB(0x7F90B8)
                                : normal.x * theme->to_sun.x < 0 ? (Color)RGB(0xCFDDF4)
                                                                 : SNOW;
            for (int i = 0; i < 3; i++) {
                brush.haze =
                    color_fade(theme->far_haze, mix(1, haze, smooth_step(0.1, 0.65, corners[i].y / height)));
                brush_vertex(&brush, corners[i], brush_light(&brush, color, normal));
            }
            brush_join_fan(&brush, 3);
        }
}

static void build_peaks(Brush brush, int64_t column) {
    Random random = random_at(column, 0, SALT_PEAK);
    for (int i = 0; i < 2; i++) {
        const double x =
            ((double)column + 0.5 * i + random_between(&random, 0.1, 0.4)) * chunk_width(PEAK_LAYER);
        const double height = i ? random_between(&random, 72, 105) : random_between(&random, 48, 66);
        build_peak(brush_move(brush, x, -22, -PEAK_DEPTH + (i ? 0 : 70) + (column & 1 ? 25 : 0)), height,
                   i ? 0.28 : 0.2, &random);
    }
}

// A row of round puffs on a flat base that melts into the sky.
static void build_cloud(Brush brush, int64_t column) {
    enum { PUFFS = 6, COLUMNS = 22 };
    Random random = random_at(column, 0, SALT_CLOUD);
    const double x = ((double)column + random_between(&random, 0.2, 0.8)) * chunk_width(CLOUD_LAYER);
    const double size = random_between(&random, 28, 58);
    brush = brush_translucent(brush_move(brush, x, random_between(&random, 75, 140), -CLOUD_DEPTH));
    double centres[PUFFS], radii[PUFFS];
    for (int i = 0; i < PUFFS; i++) {
        centres[i] = mix(-0.8, 0.8, (double)i / (PUFFS - 1));
        radii[i] = 0.2 + (0.8 - fabs(centres[i])) * random_between(&random, 0.05, 0.42);
    }
    const Color color = brush.canvas->theme->cloud;
    for (int i = 0; i <= COLUMNS; i++) {
        const double along = -cos(PI * i / COLUMNS);
        double top = 0;
        for (int puff = 0; puff < PUFFS; puff++)
            top = fmax(top, sqrt(fmax(0, pow(radii[puff], 2) - pow(along - centres[puff], 2))));
        brush_vertex(&brush, (Vec3){size * along, 0.8 * size * top, 0},
                     color_fade(color, fmin(0.9, 2.4 * top)));
        brush_vertex(&brush, (Vec3){size * along, 0, 0}, color_fade(color, 0.06));
    }
    brush_join_grid(&brush, COLUMNS + 1, 2);
}

static void build_chunk(Canvas *canvas, ChunkKey key) {
    canvas_start(canvas, (Vec2){(double)key.column * chunk_width(key.layer), 0});
    if (key.layer == CLOUD_LAYER)
        build_cloud(brush_on(canvas), key.column);
    else if (key.layer == PEAK_LAYER)
        build_peaks(brush_on(canvas), key.column);
    else
        build_hill(brush_on(canvas), key.layer, key.column);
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
    for (int layer = 0; layer < LAYERS; layer++) {
        const SidecamBox seen = sidecam_visible(view, layer_depth(layer));
        const double width = chunk_width(layer);
        // A chunk's shapes reach into its neighbours.
        ChunkKey key = {layer, (int64_t)floor(seen.min.x / width) - 1, 0};
        for (; (double)(key.column - 1) * width < seen.max.x; key.column++) {
            const Chunk *chunk = chunks_find(chunks, key);
            if (!chunk) {
                build_chunk(canvas, key);
                chunk = chunks_add(chunks, key, canvas);
            }
            const Box box = chunk_on_screen(chunk, eye);
            const double hidden = cover_height(cover, box.min.x, box.max.x);
            if (hidden < 1 && box.max.y > hidden && box.min.y < 1)
                ARRAY_PUSH(*sightings, (Sighting){eye, chunk->model, hidden});
        }
        if (layer < HILLS && view->roll == 0 && view->width <= 2.5 * view->height)
            cover_with_hill(cover, layer, view, eye);
    }
}
