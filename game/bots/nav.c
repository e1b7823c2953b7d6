#include "bots/nav.h"

#include "bots/nav_moves.h"

enum { MOST_SPOTS = 3000, MOST_NEW_SPOTS = 40, LARGEST_PIT = 40 };
// In columns either side of the start. What lies a move or two beyond must fit in the ring as well.
enum { WINDOW = NAV_RING / 2 - 2 * NAV_LONGEST_MOVE };

// Seconds added to a move's own.
static const double FLIGHT_COST = 0.15, CROWDED_WALK_COST = 0.05, CROWDED_FLIGHT_COST = 1, SHUNNED_COST = 8;
static const double SHUN_SECONDS = 20;
static const double FAR_ENOUGH = 100; // of a long route, to plan at once
static const double TASTE = 0.5, TASTE_HEIGHT = 3.5;

Nav nav_new(const World *world) {
    return (Nav){.world = world, .ground = nav_ground_new(world->map)};
}

void nav_free(Nav *nav) {
    nav_ground_free(nav->ground);
    ARRAY_FREE(nav->leads);
    ARRAY_FREE(nav->reached);
}

static NavSpot *locate_on_platform(Nav *nav, Vec2 feet) {
    for (size_t i = 0; i < nav->ground->platforms.count; i++) {
        const NavPlatform *ride = &nav->ground->platforms.items[i];
        if (!box_contains(box_grow(ride->sweep, ride->object->size.x + ride->object->size.y + 1), feet))
            continue;
        const Platform platform = world_platform(nav->world, i);
        const Vec2 offset = vec2_sub(feet, platform.pose.position);
        if (fabs(offset.x) > platform.half_size.x + FIGHTER_WIDTH / 2 ||
            fabs(offset.y - platform.half_size.y) > 0.1)
            continue;
        const Vec2 *stops = ride->stops.items, *nearest = stops;
        for (const Vec2 *stop = stops; stop < stops + ride->stops.count; stop++)
            if (vec2_distance(*stop, platform.pose.position) <
                vec2_distance(*nearest, platform.pose.position))
                nearest = stop;
        return nav_platform_spot(nav->ground, (int)i, (int)(nearest - stops), nearest->x + offset.x);
    }
    return NULL;
}

NavSpot *nav_locate(Nav *nav, const Fighter *fighter) {
    const Vec2 feet = fighter_feet(fighter);
    NavSpot *best = locate_on_platform(nav, feet);
    if (best)
        return best;
    // The body may overhang a ledge whose last column is not the nearest one.
    const int left = (int)floor(feet.x / NAV_SPACING);
    double least = INFINITY;
    for (int number = left; number <= left + 1; number++) {
        NavSpot *spot = nav_floor_between(nav_column(nav->ground, number), -INFINITY, feet.y + NAV_STEP);
        if (spot && vec2_distance(spot->feet, feet) < least) {
            best = spot;
            least = vec2_distance(spot->feet, feet);
        }
    }
    return best;
}

static void push_lead(Nav *nav, NavLead lead) {
    ARRAY_PUSH(nav->leads, lead);
    NavLead *heap = nav->leads.items;
    size_t at = nav->leads.count - 1;
    for (; at > 0 && heap[(at - 1) / 2].estimate > lead.estimate; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = lead;
}

static NavSpot *pop_lead(Nav *nav) {
    NavLead *heap = nav->leads.items;
    NavSpot *best = heap[0].spot;
    const size_t count = --nav->leads.count;
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].estimate < heap[child].estimate;
        if (heap[child].estimate >= heap[count].estimate)
            break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return best;
}

static void mark_crowded(Nav *nav, Box obstacle, const NavSpot *start) {
    const double near = 40;
    if (!box_overlaps(obstacle, box_around(start->feet, (Vec2){near, near})))
        return;
    const Box feet = {
        {fmax(obstacle.min.x - FIGHTER_WIDTH / 2, start->feet.x - near),
         obstacle.min.y - FIGHTER_HEIGHT - NAV_FULL_RISE},
        {fmin(obstacle.max.x + FIGHTER_WIDTH / 2, start->feet.x + near), obstacle.max.y - STEP_HEIGHT}};
    for (int number = nav_column_at(feet.min.x); number <= nav_column_at(feet.max.x); number++) {
        NavColumn *column = nav_column(nav->ground, number);
        for (size_t i = 0; i < column->spots.count; i++) {
            NavSpot *spot = &column->spots.items[i];
            if (box_contains(feet, spot->feet))
                *(spot->feet.y > obstacle.min.y - FIGHTER_HEIGHT ? &spot->crowded : &spot->roofed) =
                    nav->search;
        }
    }
}

// Crates and forts come and go, so they are no part of the columns: a walker hops over them.
static void mark_obstacles(Nav *nav, const NavSpot *start) {
    const World *world = nav->world;
    for (size_t i = 0; i < world->fort_blocks.count; i++)
        if (world->fort_blocks.items[i].health > 0)
            mark_crowded(nav, world->fort_blocks.items[i].box, start);
    for (size_t i = 0; i < world->crates.count; i++)
        mark_crowded(nav, box_around(world->crates.items[i].pose.position, world->crates.items[i].half_size),
                     start);
}

static double move_cost(const Nav *nav, const NavSpot *from, const NavMove *move, const NavSpot *to) {
    const double liking = nav->taste ? 1 + TASTE * (1 + sin(nav->taste + to->feet.y / TASTE_HEIGHT)) : 1;
    double cost = liking * move->seconds + (nav->world->time < move->shunned_until ? SHUNNED_COST : 0);
    const bool crowded = from->crowded == nav->search || to->crowded == nav->search;
    if (move->kind == NAV_WALK || move->kind == NAV_RIDE)
        return cost + (crowded ? CROWDED_WALK_COST : 0);
    if (to->platform != NOBODY)
        cost += nav->ground->platforms.items[to->platform].round_trip / 4; // waiting for it
    return cost + (crowded || from->roofed == nav->search ? CROWDED_FLIGHT_COST : FLIGHT_COST);
}

static void follow_moves(Nav *nav, const NavSpot *from) {
    for (size_t i = 0; i < from->moves.count; i++) {
        const NavMove *move = &from->moves.items[i];
        if (move->kind == NAV_WALL_JUMP && !nav->wall_jumps)
            continue;
        NavSpot *to = nav_spot(nav->ground, move->to);
        const double cost = from->cost + move_cost(nav, from, move, to);
        if (to->settled == nav->search || (to->seen == nav->search && to->cost <= cost))
            continue;
        to->seen = nav->search;
        to->cost = cost;
        to->from = from;
        to->by = move;
        push_lead(nav, (NavLead){cost + vec2_distance(to->feet, nav->toward) / RUN_SPEED, to});
    }
}

// It stops early at a spot that is within `enough` of `toward`.
static const NavSpots *search(Nav *nav, NavSpot *start, Vec2 toward, double enough) {
    start->seen = ++nav->search;
    nav->toward = toward;
    start->cost = 0;
    start->from = NULL;
    nav->leads.count = nav->reached.count = 0;
    mark_obstacles(nav, start);
    push_lead(nav, (NavLead){0, start});
    int new_spots = 0;
    while (nav->leads.count > 0 && nav->reached.count < MOST_SPOTS) {
        NavSpot *spot = pop_lead(nav);
        if (spot->settled == nav->search || abs(spot->id.column - start->id.column) > WINDOW)
            continue;
        spot->settled = nav->search;
        ARRAY_PUSH(nav->reached, spot);
        if (spot->platform == NOBODY && vec2_distance(spot->feet, toward) < enough)
            break;
        if (!spot->explored && new_spots++ < MOST_NEW_SPOTS)
            nav_explore(nav->ground, spot);
        follow_moves(nav, spot);
    }
    return &nav->reached;
}

const NavSpots *nav_search(Nav *nav, NavSpot *start, Vec2 toward) {
    return search(nav, start, toward, 0);
}

NavSpot *nav_route(Nav *nav, NavSpot *start, Vec2 place) {
    const NavSpots *reached =
        search(nav, start, place, fmax(NAV_STEP, vec2_distance(start->feet, place) - FAR_ENOUGH));
    NavSpot *nearest = start;
    for (size_t i = 0; i < reached->count; i++) {
        NavSpot *spot = reached->items[i];
        if (spot->platform == NOBODY &&
            vec2_distance(spot->feet, place) < vec2_distance(nearest->feet, place))
            nearest = spot;
    }
    return nearest;
}

static bool is_in_pit(Nav *nav, const NavSpot *spot) {
    // From a perch above a pit, the pit is all that there is.
    if (nav->reached.count <= LARGEST_PIT)
        return false;
    const NavSpot *pit[LARGEST_PIT] = {spot};
    size_t count = 1;
    for (size_t at = 0; at < count; at++) {
        const bool wanted = !pit[at]->from || vec2_distance(pit[at]->feet, nav->toward) < FIGHTER_HEIGHT;
        if (wanted || !pit[at]->explored)
            return false;
        for (size_t i = 0; i < pit[at]->moves.count; i++) {
            const NavSpot *next = nav_spot(nav->ground, pit[at]->moves.items[i].to);
            size_t known = 0;
            while (known < count && pit[known] != next)
                known++;
            if (known == LARGEST_PIT || next->settled != nav->search)
                return false;
            pit[known] = next;
            count += known == count;
        }
    }
    return true;
}

// Columns can miss a slit that is barely wider than a body.
static bool is_supported(const Nav *nav, Vec2 feet) {
    WorldHit hit;
    return world_cast(nav->world, (Vec2){feet.x, feet.y + STEP_HEIGHT}, (Vec2){feet.x, feet.y - NAV_STEP}, 0,
                      HIT_OBSTACLES, &hit);
}

bool nav_is_restful(Nav *nav, NavSpot *spot) {
    return spot->platform == NOBODY && spot->crowded != nav->search && !nav_brink(nav->ground, spot) &&
           is_supported(nav, spot->feet) && !is_in_pit(nav, spot);
}

static NavPlace place_of(const NavSpot *spot) {
    return (NavPlace){spot->id, spot->feet, spot->platform, spot->stop};
}

NavLeg nav_first_leg(const NavSpot *goal) {
    NavLeg leg = {place_of(goal), place_of(goal), {.kind = NAV_WALK}, .last = true};
    int heading = 0; // of the walk that follows
    for (const NavSpot *spot = goal; spot->from; spot = spot->from) {
        const NavMoveKind kind = spot->by->kind;
        const int way =
            kind == NAV_WALK && spot->platform == NOBODY ? spot->id.column - spot->from->id.column : 0;
        if (kind != NAV_WALK && kind != NAV_RIDE)
            leg = (NavLeg){place_of(spot->from), place_of(spot), *spot->by, .last = spot == goal};
        else if (way * heading < 0)
            leg = (NavLeg){place_of(spot), place_of(spot), {.kind = NAV_WALK}, .last = false};
        heading = way;
    }
    return leg;
}

NavLeg nav_leg_straight_to(Vec2 feet) {
    const NavPlace place = {.feet = feet, .platform = NOBODY};
    return (NavLeg){place, place, {.kind = NAV_WALK}, .last = true};
}

void nav_shun(Nav *nav, NavSpotId from, NavSpotId to) {
    const NavSpot *spot = nav_spot(nav->ground, from);
    for (size_t i = 0; i < spot->moves.count; i++)
        if (spot->moves.items[i].to.column == to.column && spot->moves.items[i].to.index == to.index)
            spot->moves.items[i].shunned_until = nav->world->time + SHUN_SECONDS;
}
