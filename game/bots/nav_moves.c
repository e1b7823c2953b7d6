#include "bots/nav_moves.h"

// At a run, a step of a flight cannot skip a column.
static const double FLIGHT_STEP = 1.0 / 30, LONGEST_FLIGHT = 6;
static const double CLEARANCE = 0.12; // kept from a ledge that a jump only just tops
static const double JUMP_REACHES[] = {0.7, 1.5, 2.5, 3.5, 4.5, 5.5, 7, 9, 13};
static const double DROP_REACHES[] = {0.7, 1.5, 3, 5, 8, 13};

static double wanted_speed(double gap, double acceleration) {
    const double braking_share = 0.7, settling_rate = 14;
    const double stoppable = sqrt(2 * braking_share * acceleration * fabs(gap));
    return copysign(fmin(RUN_SPEED, fmin(stoppable, settling_rate * fabs(gap))), gap);
}

double nav_steer(double gap, double speed, double acceleration) {
    const double wanted = wanted_speed(gap, acceleration);
    // Pushing the other way stops a body sooner than letting go does.
    const bool too_fast = fabs(wanted) < RUN_SPEED && fabs(speed) > fabs(wanted) + 1;
    return too_fast ? -copysign(1, speed) : wanted / RUN_SPEED;
}

bool nav_holds_jump(double height, double upward_speed, double apex) {
    return upward_speed > 0 && height + upward_speed * upward_speed / (2 * JUMP_CUT_GRAVITY) < apex;
}

static NavSpot *next_spot(NavGround *ground, NavSpot *from, int side) {
    if (from->platform != NOBODY) {
        NavSpot *next =
            nav_platform_spot(ground, from->platform, from->stop, from->feet.x + side * NAV_SPACING);
        return next == from ? NULL : next;
    }
    NavColumn *column = nav_column(ground, from->id.column + side);
    return nav_floor_between(column, from->feet.y - NAV_STEP, from->feet.y + NAV_STEP);
}

NavSpot *nav_walk(NavGround *ground, NavSpot *from, int columns) {
    for (int i = 0; from && i < abs(columns); i++)
        from = next_spot(ground, from, columns < 0 ? -1 : 1);
    return from;
}

static bool ends_toward(NavGround *ground, NavSpot *spot, int side) {
    return spot->platform == NOBODY && !next_spot(ground, spot, side) &&
           !nav_wall_at(nav_column(ground, spot->id.column + side), spot->feet.y);
}

int nav_brink(NavGround *ground, NavSpot *spot) {
    return ends_toward(ground, spot, 1) ? 1 : ends_toward(ground, spot, -1) ? -1 : 0;
}

static void fly_sideways(NavGround *ground, NavFlight *flight) {
    const double most = AIR_ACCELERATION * FLIGHT_STEP, before = flight->velocity.x;
    flight->velocity.x +=
        clamp(wanted_speed(flight->goal_x - flight->feet.x, AIR_ACCELERATION) - before, -most, most);
    const double x = flight->feet.x + (before + flight->velocity.x) / 2 * FLIGHT_STEP;
    const NavColumn *column = nav_column(ground, nav_column_at(x));
    const bool crosses = column->number != nav_column_at(flight->feet.x);
    if (crosses && (nav_wall_at(column, flight->feet.y) || nav_wall_at(column, flight->feet.y - CLEARANCE)))
        flight->velocity.x = 0;
    else
        flight->feet.x = x;
}

static double next_height(NavFlight *flight) {
    const double before = flight->velocity.y;
    const bool held = nav_holds_jump(flight->feet.y + before * FLIGHT_STEP / 2, before, flight->apex);
    const double gravity = before <= 0 ? FALL_GRAVITY : held ? GRAVITY : JUMP_CUT_GRAVITY;
    flight->velocity.y = fmax(before - gravity * FLIGHT_STEP, -FASTEST_FALL);
    return flight->feet.y + (before + flight->velocity.y) / 2 * FLIGHT_STEP;
}

// Keeps the quickest of the moves to one spot.
static void add_move(NavSpot *from, NavMove move) {
    for (size_t i = 0; i < from->moves.count; i++) {
        NavMove *known = &from->moves.items[i];
        if (known->to.column == move.to.column && known->to.index == move.to.index) {
            *known = move.seconds < known->seconds ? move : *known;
            return;
        }
    }
    ARRAY_PUSH(from->moves, move);
}

// A move being tried.
typedef struct {
    NavSpot *from;
    NavMove move;
    bool can_wait; // for a moving platform, which a run at a brink cannot
} Trial;

static void add_landing(const Trial *trial, const NavFlight *flight, const NavSpot *landing) {
    NavMove move = trial->move;
    move.to = landing->id;
    move.seconds = flight->seconds;
    add_move(trial->from, move);
}

// A platform may be at a stop that the flight falls past, or it may not, so the flight goes on.
// Only a flight with time to spare can make up for a platform that is a little out of place.
static void note_platforms(const Trial *trial, const NavFlight *flight, const NavColumn *column,
                           double down_to) {
    if (fabs(flight->goal_x - flight->feet.x) > NAV_SPACING)
        return;
    for (size_t i = 0; i < column->spots.count; i++) {
        const NavSpot *spot = &column->spots.items[i];
        if (spot->platform != NOBODY && spot->platform != trial->from->platform && spot->feet.y >= down_to &&
            spot->feet.y <= flight->feet.y)
            add_landing(trial, flight, spot);
    }
}

// Whether a jump from a moving platform could come down on it again, wherever it has got to.
static bool falls_back(const NavGround *ground, const Trial *trial, const NavFlight *flight, double down_to) {
    const NavSpot *from = trial->from;
    if (from->platform == NOBODY || flight->feet.y < from->feet.y || down_to >= from->feet.y - CLEARANCE)
        return false;
    const NavPlatform *platform = &ground->platforms.items[from->platform];
    const double stop = platform->stops.items[from->stop].x,
                 travel = platform->object->speed * flight->seconds;
    const double middle = clamp(clamp(flight->feet.x, stop - travel, stop + travel), platform->sweep.min.x,
                                platform->sweep.max.x);
    return fabs(flight->feet.x - middle) < (platform->object->size.x + FIGHTER_WIDTH) / 2 + CLEARANCE;
}

// Feet catch a ledge a little above them, but only just, so that is not counted on either way.
static NavSpot *fly(NavGround *ground, NavFlight *flight, const Trial *trial) {
    while (flight->seconds < LONGEST_FLIGHT && flight->feet.y >= ground->map->extent.min.y) {
        flight->seconds += FLIGHT_STEP;
        const double height = next_height(flight);
        NavColumn *column = nav_column(ground, nav_column_at(flight->feet.x));
        const NavWall *wall = nav_wall_at(column, height);
        if (height < flight->feet.y) {
            NavSpot *floor = nav_floor_between(column, height, flight->feet.y + STEP_HEIGHT);
            const double down_to = floor ? floor->feet.y : height;
            if (trial && falls_back(ground, trial, flight, down_to))
                return NULL;
            if (trial && trial->can_wait)
                note_platforms(trial, flight, column, down_to);
            if (floor || wall)
                return floor && down_to <= flight->feet.y && !nav_brink(ground, floor) ? floor : NULL;
        }
        flight->feet.y = wall ? wall->low : height;
        flight->velocity.y = wall ? 0 : flight->velocity.y;
        fly_sideways(ground, flight);
    }
    return NULL;
}

NavSpot *nav_fly(NavGround *ground, NavFlight *flight) {
    return fly(ground, flight, NULL);
}

bool nav_same_ground(NavGround *ground, NavSpot *from, const NavSpot *to) {
    if (!from || !to || from->platform != NOBODY)
        return from && to && from->platform == to->platform;
    return nav_walk(ground, from, to->id.column - from->id.column) == to;
}

bool nav_forgives_error(NavGround *ground, NavFlight flight, const NavSpot *landing) {
    const double side = copysign(1, flight.goal_x - flight.feet.x);
    NavFlight weak = flight, strong = flight;
    weak.velocity.x -= side / 2;
    weak.velocity.y *= 0.98;
    strong.velocity.x += 2.5 * side;
    strong.velocity.y *= 1.01;
    strong.apex += CLEARANCE;
    return nav_same_ground(ground, nav_fly(ground, &weak), landing) &&
           nav_same_ground(ground, nav_fly(ground, &strong), landing);
}

static void try_flight(NavGround *ground, NavSpot *from, NavMoveKind kind, NavFlight start) {
    const Trial trial = {from,
                         {.kind = kind, .goal_x = start.goal_x, .rise = start.apex - from->feet.y},
                         .can_wait = !nav_brink(ground, from)};
    NavFlight flight = start;
    const NavSpot *landing = fly(ground, &flight, &trial);
    if (landing && !nav_same_ground(ground, from, landing) && nav_forgives_error(ground, start, landing))
        add_landing(&trial, &flight, landing);
}

static void try_jump(NavGround *ground, NavSpot *from, double reach, double speed) {
    NavFlight flight = {
        from->feet, {speed, JUMP_SPEED}, from->feet.x + reach, from->feet.y + NAV_FULL_RISE, 0};
    try_flight(ground, from, NAV_JUMP, flight);
    flight.apex = from->feet.y + NAV_HOP_RISE;
    try_flight(ground, from, NAV_JUMP, flight);
}

// Up a wall that is too high for a jump. The kick swings out over a few columns, which must be open.
static void try_wall_jump(NavGround *ground, NavSpot *from, int side) {
    const double highest = NAV_FULL_RISE + 0.75 * WALL_JUMP_SPEED * WALL_JUMP_SPEED / (2 * GRAVITY),
                 seconds = 1.2;
    const int swing = 3;
    NavColumn *beside = nav_column(ground, from->id.column + side);
    const NavWall *wall = nav_wall_at(beside, from->feet.y + NAV_STEP);
    if (!wall || from->platform != NOBODY || wall->high < from->feet.y + NAV_FULL_RISE - CLEARANCE ||
        wall->high > from->feet.y + highest)
        return;
    const NavSpot *top =
        nav_walk(ground, nav_floor_between(beside, wall->high - CLEARANCE, wall->high + CLEARANCE), 2 * side);
    for (int back = 0; back <= swing; back++) {
        const NavColumn *column = nav_column(ground, from->id.column - back * side);
        const double lowest = from->feet.y + (back ? NAV_FULL_RISE : CLEARANCE);
        for (size_t i = 0; i < column->walls.count; i++)
            if (column->walls.items[i].high > lowest && column->walls.items[i].low < wall->high + NAV_STEP)
                return;
    }
    if (top)
        add_move(from,
                 (NavMove){NAV_WALL_JUMP, top->id, seconds, top->feet.x, .rise = NAV_FULL_RISE + CLEARANCE});
}

static void try_side(NavGround *ground, NavSpot *from, int side) {
    const NavSpot *next = next_spot(ground, from, side);
    const double pace = from->surface == SURFACE_ICE ? 0.8 * RUN_SPEED : RUN_SPEED;
    if (next)
        add_move(from,
                 (NavMove){NAV_WALK, next->id, .seconds = vec2_distance(from->feet, next->feet) / pace});
    else
        try_wall_jump(ground, from, side);
    if (ends_toward(ground, from, -side) && !ends_toward(ground, from, side))
        return;

    // A brink is reached from at least a column back, so a jump from it has a run-up.
    const bool brink = ends_toward(ground, from, side);
    const double grip = from->surface == SURFACE_ICE ? ICE_ACCELERATION : GROUND_ACCELERATION;
    const double run_up = brink ? side * 0.9 * sqrt(2 * grip * NAV_SPACING) : 0;
    for (size_t i = 0; i < COUNT_OF(JUMP_REACHES); i++)
        try_jump(ground, from, side * JUMP_REACHES[i], run_up);
    for (size_t i = 0; brink && i < COUNT_OF(DROP_REACHES); i++) {
        const Vec2 clear = {from->feet.x + side * NAV_SPACING, from->feet.y};
        const double goal_x = from->feet.x + side * DROP_REACHES[i];
        const double speed = side * fmin(fabs(run_up), fabs(wanted_speed(goal_x - clear.x, grip)));
        try_flight(ground, from, NAV_STEP_OFF, (NavFlight){clear, {speed, 0}, goal_x, .apex = clear.y});
    }
}

static void add_rides(NavGround *ground, NavSpot *from) {
    const NavPlatform *platform = &ground->platforms.items[from->platform];
    const int count = (int)platform->stops.count;
    const bool loops = platform->object->loops;
    for (int way = loops ? 1 : -1; way <= 1 && platform->object->speed > 0; way += 2) {
        const int stop = loops ? (from->stop + 1) % count : from->stop + way;
        if (stop < 0 || stop >= count)
            continue;
        const Vec2 travel = vec2_sub(platform->stops.items[stop], platform->stops.items[from->stop]);
        if (fabs(travel.x) > (NAV_LONGEST_MOVE - 1) * NAV_SPACING)
            continue;
        const NavSpot *to = nav_platform_spot(ground, from->platform, stop, from->feet.x + travel.x);
        if (to)
            add_move(from,
                     (NavMove){NAV_RIDE, to->id, .seconds = vec2_length(travel) / platform->object->speed});
    }
}

void nav_explore(NavGround *ground, NavSpot *spot) {
    spot->explored = true;
    try_side(ground, spot, -1);
    try_side(ground, spot, 1);
    if (spot->platform != NOBODY)
        add_rides(ground, spot);
    if (nav_brink(ground, spot))
        return;
    try_jump(ground, spot, 0, 0);
    const Vec2 below = {spot->feet.x, spot->feet.y - STEP_HEIGHT - CLEARANCE};
    if (spot->surface == SURFACE_ONE_WAY && !nav_wall_at(nav_column(ground, spot->id.column), below.y))
        try_flight(ground, spot, NAV_DROP_THROUGH,
                   (NavFlight){below, .goal_x = below.x, .apex = spot->feet.y});
}
