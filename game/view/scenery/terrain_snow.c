// Snow is one cross-section swept along every floor. It banks up behind the play plane and rolls over the
// front, so that it shows, with the shadows on it, even when the eye is level with it.
#include "view/scenery/terrain_patch.h"

#define STEP 0.85
#define OVERHANG 0.3
enum { SALT_BANK = 10, SALT_DRIP, SALT_LOBE, SALT_ICICLE, SALT_PLANK };

typedef struct {
    double z, y;
    double bank, drip; // how far it moves with the drifts behind, and with the lobes that hang in front
    double up, out;    // its normal
} Rib;

static const Rib ribs[] = {
    {TERRAIN_BACK - 0.1, 0.12, 0.55, 0, 1, 0.1},
    {-0.6, 0.04, 0, 0, 1, -0.05},
    {TERRAIN_FRONT + 0.03, 0.02, 0, 0, 1, 0.3},
    {0.88, -0.11, 0, 0, 0.8, 0.7},
    {1.04, -0.33, 0, 0.25, 0.25, 1},
    {0.96, -0.50, 0, 0.85, -0.45, 0.8},
    {TERRAIN_FRONT, -0.58, 0, 1, -1, 0.1},
};
enum { RIBS = COUNT_OF(ribs), LAST_TOP_RIB = 3 };

double snow_height(double z) {
    int i = 1;
    while (i < LAST_TOP_RIB && z > ribs[i + 1].z)
        i++;
    return mix(ribs[i].y, ribs[i + 1].y, (z - ribs[i].z) / (ribs[i + 1].z - ribs[i].z));
}

static double bank_at(Vec2 point) {
    return noise(0.45 * point.x + 0.3 * point.y, SALT_BANK);
}

// How far the lip sags.
static double drip_at(Vec2 point) {
    const double x = point.x + 0.37 * point.y;
    return 0.2 * (1 + sin(1.4 * x + 2 * noise(0.3 * x, SALT_LOBE))) * (0.3 + noise(0.35 * x, SALT_DRIP));
}

// The floor of the same kind that joins this one at a point, if there is one.
static const Border *continuation(const Patch *patch, const Border *floor, Vec2 point) {
    for (size_t i = 0; i < patch->borders.count; i++) {
        const Border *other = &patch->borders.items[i];
        if (other != floor && other->surface == floor->surface && border_is_floor(other) &&
            fmin(vec2_distance(other->from, point), vec2_distance(other->to, point)) < 0.01)
            return other;
    }
    return NULL;
}

// One cross-section. At an end, `curl` bends it out over the edge (toward its sign) and under, by an angle.
static void add_section(const Patch *patch, const Border *floor, Vec2 point, double curl) {
    const Border *next = continuation(patch, floor, point);
    const Vec2 up = next ? vec2_mix(floor->normal, next->normal, 0.5) : floor->normal;
    const bool icy = floor->surface == SURFACE_ICE;
    const bool even = icy || floor->of_house;
    const double bank = even ? 0 : bank_at(point), drip = even ? 0 : drip_at(point);
    const double thickness = even ? 0.6 : 1, middle = -0.3 * thickness;
    const double bank_slope = even ? 0 : bank_at(vec2_add(point, (Vec2){STEP, 0})) - bank;
    const double drip_slope = even ? 0 : drip_at(vec2_add(point, (Vec2){0.2, 0})) - drip;
    const double open = cos(curl), outward = sin(curl);
    Brush brush = patch->brush;
    brush.shade = 0.85 * patch_shade(patch, vec2_add(point, vec2_scale(up, 0.05)));
    for (int i = 0; i < RIBS; i++) {
        const Rib rib = ribs[i];
        const double y = (i > LAST_TOP_RIB ? thickness : 1) * rib.y + rib.bank * bank - rib.drip * drip;
        const double z = rib.z > TERRAIN_FRONT ? mix(TERRAIN_FRONT, rib.z, fmax(open, 0)) : rib.z;
        const Vec3 place = {point.x + OVERHANG * thickness * outward,
                            middle + point.y + (open < 0 ? 0.3 * thickness : y - middle) * open, z};
        const double tilt = 0.6 * up.x * rib.up - 2.5 * rib.bank * bank_slope - rib.drip * drip_slope;
        const Vec3 normal = {tilt * open + outward, rib.up * open, rib.out * fabs(open)};
        const Color ice =
            color_mix(ICE, SNOW, i == LAST_TOP_RIB ? 0.8 : 0.55 * noise(point.x - z, SALT_BANK));
        brush_vertex(&brush, place, brush_light(&brush, icy ? ice : SNOW, normal));
    }
}

// `side` is -1 for the left end and 1 for the right.
static void build_end(const Patch *patch, const Border *floor, Vec2 end, int side) {
    static const double curls[] = {0, 0.85, PI / 2, PI};
    enum { CURLS = COUNT_OF(curls) };
    if (patch->plain || !patch_owns(patch, end) || continuation(patch, floor, end))
        return;
    for (int i = 0; i < CURLS; i++)
        add_section(patch, floor, end, side * curls[side > 0 ? i : CURLS - 1 - i]);
    brush_join_grid(&patch->brush, CURLS, RIBS);
}

// The shadow that the snow's lip throws on the rock.
static void add_lip_shadow(const Patch *patch, const Border *floor, Vec2 left, Vec2 right) {
    const Brush brush = brush_translucent(patch->brush);
    const Color dark = patch->brush.canvas->theme->deep_rock;
    const Vec2 ends[] = {left, right};
    double lips[2];
    for (int i = 0; i < 2; i++) {
        lips[i] = ends[i].y + ribs[RIBS - 1].y - drip_at(ends[i]);
        if (floor->surface == SURFACE_ICE || floor->of_house ||
            !patch_is_solid(patch, (Vec2){mix(ends[i].x, ends[1 - i].x, 0.05), lips[i] - 0.3}))
            return;
    }
    for (int i = 0; i < 2; i++) {
        brush_vertex(&brush, (Vec3){ends[i].x, lips[i] + 0.05, TERRAIN_FRONT + 0.02}, color_fade(dark, 0.7));
        brush_vertex(&brush, (Vec3){ends[i].x, lips[i] - 0.5, TERRAIN_FRONT + 0.02}, color_fade(dark, 0));
    }
    brush_join_grid(&brush, 2, 2);
}

void patch_build_snow(const Patch *patch, const Border *floor) {
    const double step = patch->plain                ? SOLID_LARGEST_SIZE
                        : patch->brush.canvas->fine ? STEP / 4
                                                    : 1.35 * STEP;
    const int pieces = border_pieces(floor, step);
    int sections = 0;
    // A floor runs from right to left, and the pieces in one patch follow each other.
    for (int piece = pieces; piece > 0; piece--) {
        const Vec2 left = border_point(floor, (double)piece / pieces);
        const Vec2 right = border_point(floor, (piece - 1.0) / pieces);
        if (!patch_owns(patch, vec2_mix(left, right, 0.5)))
            continue;
        if (sections++ == 0)
            add_section(patch, floor, left, 0);
        add_section(patch, floor, right, 0);
        if (!patch->plain && patch->brush.canvas->fine)
            add_lip_shadow(patch, floor, left, right);
    }
    if (sections > 0)
        brush_join_grid(&patch->brush, sections + 1, RIBS);
    build_end(patch, floor, floor->to, -1);
    build_end(patch, floor, floor->from, 1);
}

void patch_build_icicles(const Patch *patch, const Border *ceiling) {
    const int pieces = border_pieces(ceiling, 0.3);
    for (int piece = 0; piece < pieces; piece++) {
        const Vec2 root = border_point(ceiling, (piece + 0.5) / pieces);
        Random random = random_at(llround(16 * root.x), llround(16 * root.y), SALT_ICICLE);
        const double cluster = noise(0.8 * root.x + root.y, SALT_ICICLE);
        if (!patch_owns(patch, root) || !random_chance(&random, 1.3 * cluster - 0.15))
            continue;
        const double length = 0.2 + cluster * random_between(&random, 0.1, 1), width = 0.06 + 0.07 * length;
        const double z =
            random_chance(&random, 0.65) ? TERRAIN_FRONT - 0.1 : random_between(&random, -2.4, 0);
        if (z <= 0 && !patch->brush.canvas->fine)
            continue;
        Brush brush = brush_at(patch->brush, root, z);
        brush.spotlight = 0.3;
        const Vec3 tip = {0, -length, 0}, ridge = {0, 0.1, width};
        brush_facet(&brush, (Vec3[]){{-width, 0.1, 0}, tip, ridge}, 3, color_mix(ICE, SNOW, 0.85));
        brush_facet(&brush, (Vec3[]){ridge, tip, {width, 0.1, 0}}, 3, color_mix(ICE, SNOW, 0.4));
    }
}

// The front of a layer of the boardwalk, and the top of the upper one or the underside of the lower.
static void build_slab(const Brush *brush, double half, double top, double bottom, double reach,
                       Color color) {
    const double y = top == 0 ? top : bottom, z = top == 0 ? reach : -reach;
    brush_facet(
        brush,
        (Vec3[]){{-half, bottom, reach}, {half, bottom, reach}, {half, top, reach}, {-half, top, reach}}, 4,
        color);
    brush_facet(brush, (Vec3[]){{-half, y, z}, {half, y, z}, {half, y, -z}, {-half, y, -z}}, 4, color);
}

// A one-way platform is a thin boardwalk, unlike anything that stops a jump.
void patch_build_planks(const Patch *patch, const Border *floor) {
    enum { PLANKS = 4 };
    const int pieces = border_pieces(floor, patch->plain ? 8 : 2);
    const double half = vec2_distance(floor->from, floor->to) / pieces / 2, reach = 0.8;
    for (int piece = 0; piece < pieces; piece++) {
        const Vec2 top = border_point(floor, (piece + 0.5) / pieces);
        if (!patch_owns(patch, top))
            continue;
        Random random = random_at(llround(8 * top.x), llround(8 * top.y), SALT_PLANK);
        Brush brush = brush_turn_z(brush_at(patch->brush, top, 0), atan2(-floor->normal.x, floor->normal.y));
        build_slab(&brush, half, 0, -0.1, reach + 0.03, SNOW);
        brush.spotlight = 0.4;
        build_slab(&brush, half, -0.1, -0.4, reach - 0.02, DARK_WOOD);
        for (int side = -1; side <= 1; side += 2)
            if (piece == (side > 0 ? 0 : pieces - 1)) {
                const double x = side * half, z = side * reach;
                brush_facet(&brush, (Vec3[]){{x, -0.4, z}, {x, -0.4, -z}, {x, 0, -z}, {x, 0, z}}, 4,
                            DARK_WOOD);
            }
        for (int i = 0; i < PLANKS; i++) {
            const double left = half * (2.0 * i / PLANKS - 1) + 0.03, right = left + 2 * half / PLANKS - 0.06;
            const double low = random_between(&random, -0.35, -0.29);
            brush_facet(
                &brush,
                (Vec3[]){{left, low, reach}, {right, low, reach}, {right, -0.1, reach}, {left, -0.1, reach}},
                4, color_scale(WOOD, random_between(&random, 0.88, 1.08)));
        }
    }
}
