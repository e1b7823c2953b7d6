#include "bots/nav_ground.h"

static const double STOP_SPACING = 1.5;
static const double MOST_STOPS_A_SEGMENT = 1000;
static const double SAME_HEIGHT = 0.02;

static NavPlatform platform_with_stops(const MapObject *object) {
    NavPlatform platform = {.object = object, .sweep = box_empty()};
    const Points *path = &object->path;
    for (size_t i = 0; i < path->count - (object->loops ? 0 : 1); i++) {
        const Vec2 from = path->items[i], to = path->items[(i + 1) % path->count];
        const int count = (int)fmin(ceil(vec2_distance(from, to) / STOP_SPACING), MOST_STOPS_A_SEGMENT);
        for (int stop = 0; stop < count; stop++)
            ARRAY_PUSH(platform.stops, vec2_mix(from, to, (double)stop / count));
        if (object->speed > 0)
            platform.round_trip += (object->loops ? 1 : 2) * vec2_distance(from, to) / object->speed;
    }
    if (!object->loops || platform.stops.count == 0)
        ARRAY_PUSH(platform.stops, path->items[path->count - 1]);
    for (size_t i = 0; i < platform.stops.count; i++)
        platform.sweep = box_include(platform.sweep, platform.stops.items[i]);
    return platform;
}

NavGround *nav_ground_new(const Map *map) {
    NavGround *ground = memory_new(1, sizeof *ground);
    ground->map = map;
    for (const MapObject *object = NULL; (object = map_next_object(map, OBJECT_MOVING_PLATFORM, object));)
        ARRAY_PUSH(ground->platforms, platform_with_stops(object));
    return ground;
}

static void clear_column(NavColumn *column) {
    for (size_t i = 0; i < column->spots.count; i++)
        ARRAY_FREE(column->spots.items[i].moves);
    ARRAY_FREE(column->spots);
    ARRAY_FREE(column->walls);
}

void nav_ground_free(NavGround *ground) {
    for (int i = 0; i < NAV_RING; i++)
        clear_column(&ground->ring[i]);
    for (size_t i = 0; i < ground->platforms.count; i++)
        ARRAY_FREE(ground->platforms.items[i].stops);
    ARRAY_FREE(ground->platforms);
    ARRAY_FREE(ground->found);
    free(ground);
}

// The heights at which a body spanning `left` to `right` overlaps a solid. Empty if it never does.
static NavWall wall_of(const Solid *solid, double left, double right) {
    NavWall wall = {.low = INFINITY, .high = -INFINITY, .surface = solid->surface};
    for (int i = 0; i < solid->count; i++) {
        const Vec2 a = solid->points[i], b = solid->points[(i + 1) % solid->count];
        if (a.x == b.x || fmax(a.x, b.x) < left || fmin(a.x, b.x) > right)
            continue;
        const double slope = (b.y - a.y) / (b.x - a.x);
        const double uphill_x = slope > 0 ? fmax(a.x, b.x) : fmin(a.x, b.x);
        const double downhill_x = a.x + b.x - uphill_x;
        const double top = a.y + slope * (clamp(uphill_x, left, right) - a.x);
        wall.low = fmin(wall.low, a.y + slope * (clamp(downhill_x, left, right) - a.x) - FIGHTER_HEIGHT);
        if (top > wall.high) {
            const bool on_corner = uphill_x >= left && uphill_x <= right;
            wall.high = top;
            wall.steep = !on_corner && fabs(slope) > tan(radians(STEEPEST_SLOPE));
        }
    }
    return wall;
}

static int compare_walls(const void *a, const void *b) {
    const NavWall *first = a, *second = b;
    if (first->low != second->low)
        return first->low < second->low ? -1 : 1;
    return (first->high > second->high) - (first->high < second->high);
}

static void merge_walls(NavColumn *column) {
    if (column->walls.count == 0)
        return;
    qsort(column->walls.items, column->walls.count, sizeof(NavWall), compare_walls);
    NavWall *last = column->walls.items;
    for (size_t i = 1; i < column->walls.count; i++) {
        const NavWall wall = column->walls.items[i];
        if (wall.low > last->high)
            *++last = wall;
        else if (wall.high > last->high)
            *last = (NavWall){last->low, wall.high, wall.surface, wall.steep};
    }
    column->walls.count = (size_t)(last - column->walls.items) + 1;
}

static void add_spot(NavColumn *column, double height, Surface surface, int platform, int stop) {
    if (nav_wall_at(column, height))
        return;
    if (platform == NOBODY && nav_floor_between(column, height - SAME_HEIGHT, height + SAME_HEIGHT))
        return;
    ARRAY_PUSH(column->spots, (NavSpot){.id = {column->number, (int)column->spots.count},
                                        .feet = {column->number * NAV_SPACING, height},
                                        .surface = surface,
                                        .platform = platform,
                                        .stop = stop});
}

static void add_terrain(NavGround *ground, NavColumn *column) {
    const double x = column->number * NAV_SPACING;
    const Box strip = {{x - FIGHTER_WIDTH / 2, ground->map->extent.min.y},
                       {x + FIGHTER_WIDTH / 2, ground->map->extent.max.y}};
    ARRAY(NavWall) ledges = {0};
    map_find_solids(ground->map, strip, &ground->found);
    for (size_t i = 0; i < ground->found.count; i++) {
        const Solid solid = map_solid(ground->map, ground->found.items[i]);
        const NavWall wall = wall_of(&solid, strip.min.x, strip.max.x);
        if (wall.low > wall.high)
            continue;
        if (solid.surface == SURFACE_ONE_WAY)
            ARRAY_PUSH(ledges, wall);
        else
            ARRAY_PUSH(column->walls, wall);
    }
    merge_walls(column);
    for (size_t i = 0; i < column->walls.count; i++)
        if (!column->walls.items[i].steep)
            add_spot(column, column->walls.items[i].high, column->walls.items[i].surface, NOBODY, 0);
    for (size_t i = 0; i < ledges.count; i++)
        if (!ledges.items[i].steep)
            add_spot(column, ledges.items[i].high, SURFACE_ONE_WAY, NOBODY, 0);
    ARRAY_FREE(ledges);
}

// How far from its middle a platform's spots lie: well inside its ends, yet always over a column.
static double platform_reach(const NavPlatform *platform) {
    return fmax(platform->object->size.x / 2 - FIGHTER_WIDTH / 2, NAV_SPACING / 2);
}

static void add_platforms(const NavGround *ground, NavColumn *column) {
    const double x = column->number * NAV_SPACING;
    for (size_t i = 0; i < ground->platforms.count; i++) {
        const NavPlatform *platform = &ground->platforms.items[i];
        const double reach = platform_reach(platform), half_height = platform->object->size.y / 2;
        if (x < platform->sweep.min.x - reach || x > platform->sweep.max.x + reach)
            continue;
        for (size_t stop = 0; stop < platform->stops.count; stop++) {
            const Vec2 centre = platform->stops.items[stop];
            if (fabs(x - centre.x) <= reach)
                add_spot(column, centre.y + half_height, platform->object->surface, (int)i, (int)stop);
        }
    }
}

NavColumn *nav_column(NavGround *ground, int number) {
    NavColumn *column = &ground->ring[(unsigned)number % NAV_RING];
    if (!column->made || column->number != number) {
        clear_column(column);
        *column = (NavColumn){.number = number, .made = true};
        add_terrain(ground, column);
        add_platforms(ground, column);
    }
    return column;
}

NavSpot *nav_spot(NavGround *ground, NavSpotId id) {
    return &nav_column(ground, id.column)->spots.items[id.index];
}

const NavWall *nav_wall_at(const NavColumn *column, double height) {
    for (size_t i = 0; i < column->walls.count; i++)
        if (height < column->walls.items[i].high - SAME_HEIGHT)
            return height > column->walls.items[i].low ? &column->walls.items[i] : NULL;
    return NULL;
}

NavSpot *nav_floor_between(NavColumn *column, double low, double high) {
    NavSpot *highest = NULL;
    for (size_t i = 0; i < column->spots.count; i++) {
        NavSpot *spot = &column->spots.items[i];
        if (spot->platform == NOBODY && spot->feet.y >= low && spot->feet.y <= high) {
            highest = spot;
            low = spot->feet.y;
        }
    }
    return highest;
}

NavSpot *nav_platform_spot(NavGround *ground, int platform, int stop, double x) {
    const NavPlatform *ride = &ground->platforms.items[platform];
    const double centre = ride->stops.items[stop].x, reach = platform_reach(ride) - NAV_SPACING / 2;
    NavColumn *column = nav_column(ground, nav_column_at(clamp(x, centre - reach, centre + reach)));
    for (size_t i = 0; i < column->spots.count; i++)
        if (column->spots.items[i].platform == platform && column->spots.items[i].stop == stop)
            return &column->spots.items[i];
    return NULL;
}
