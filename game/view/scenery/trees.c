#include "view/scenery/trees.h"

enum { MOST_FACETS = 10 };

// A skirt of boughs: a cone with a pointed hem, under a smaller one of snow.
static void build_tier(const Brush *brush, double top, double drop, double radius, int facets,
                       Random *random) {
    const Vec3 apex = {0, top, 0};
    Vec3 hem[MOST_FACETS + 1], snow_line[MOST_FACETS + 1];
    for (int i = 0; i <= facets; i++) {
        const double angle = mix(-1.7, 1.7, (double)i / facets);
        const double reach = (i % 2 ? 0.84 : 1) * random_between(random, 0.94, 1.06);
        const Vec3 slope = {radius * reach * sin(angle), -drop * reach, radius * reach * cos(angle)};
        const double snowy = random_between(random, 0.64, 0.78);
        hem[i] = (Vec3){slope.x, top + slope.y, slope.z};
        snow_line[i] = (Vec3){snowy * slope.x, top + snowy * slope.y, snowy * slope.z};
    }
    for (int i = 0; i < facets; i++) {
        brush_facet(brush, (Vec3[]){apex, snow_line[i], snow_line[i + 1]}, 3, SNOW);
        brush_facet(brush, (Vec3[]){snow_line[i], hem[i], hem[i + 1], snow_line[i + 1]}, 4, PINE);
    }
}

// The same in two triangles, or one, which shade from snow to needles.
static void build_plain_tier(const Brush *brush, Vec3 apex, double drop, double radius, int facets) {
    const double y = apex.y - drop;
    const Vec3 hem[] = {{-radius, y, 0}, {0, y - 0.12 * drop, 0.7 * radius}, {radius, y, 0}};
    for (int i = 0; i < facets; i++) {
        const Vec3 normal = {facets == 1 ? 0 : 2 * i - 1, 0.5, 0.8};
        brush_vertex(brush, apex,
                     brush_light(brush, color_mix(PINE, SNOW, facets == 1 ? 0.45 : 0.95), normal));
        brush_vertex(brush, hem[i], brush_light(brush, PINE, normal));
        brush_vertex(brush, hem[i + 3 - facets], brush_light(brush, PINE, normal));
        brush_join_fan(brush, 3);
    }
}

void tree_build(Brush brush, double height, TreeDetail detail, Random *random) {
    static const struct { int tiers, facets; } cuts[] = {{1, 1}, {3, 2}, {4, 2}, {4, 4}, {5, MOST_FACETS}};
    const size_t cut = detail + brush.canvas->fine;
    const int tiers = cuts[cut].tiers, facets = cuts[cut].facets;
    const bool has_trunk = cut >= TREE_CLOSE;
    const double width = height * random_between(random, 0.24, 0.29);
    // How much chance a tree uses up depends on its detail, and must not move the next one.
    Random own = {random_bits(random)};
    brush = brush_turn_z(brush, random_between(&own, -0.04, 0.04));
    for (int tier = 0; tier < tiers; tier++) {
        const double size = (tier + 1.0) / tiers, hem = height * mix(0.94, has_trunk ? 0.12 : -0.05, size);
        const double drop = tier ? height * 1.6 / tiers : height - hem, radius = width * mix(0.2, 1, size);
        if (facets > 2)
            build_tier(&brush, hem + drop, drop, radius, facets, &own);
        else
            build_plain_tier(&brush, (Vec3){0, hem + drop, 0}, drop, radius, facets);
    }
    const double girth = 0.045 * height;
    if (has_trunk)
        brush_facet(&brush, (Vec3[]){{0, 0.5 * height, -0.1}, {-girth, -0.5, -0.1}, {girth, -0.5, -0.1}}, 3,
                    DARK_WOOD);
}
