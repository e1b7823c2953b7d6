// A fighter's life: lining up, being hit, being knocked out and coming back.
#include "sim/internals.h"

static const double HIT_GRACE_SECONDS = 0.3; // so that one volley counts once
static const double KNOCK_LIFT = 0.7, KNOCKOUT_FLING = 1.5, DUCKED_KNOCK = 0.5;
static const double RESPAWN_DISTANCE = 18, RESPAWN_LUCK = 5; // from the nearest opponent
static const double MASS = 2.5;                              // enough to push a stack of crates
static const double TACKLE_CARRY = 0.5, TACKLE_LIFT = 11;    // of the slider's speed, and upward

static void spawn(World *world, int index, Vec2 position) {
    Fighter *fighter = &world->fighters[index];
    const bool has_company = world->fighter_count > 1;
    const int facing = has_company && position.x > box_centre(world->map->extent).x ? -1 : 1;
    *fighter = (Fighter){.facing = facing,
                         .aim = {facing, 0},
                         .team = world->match.setup.fighters[index].team,
                         .ammo = MAX_AMMO,
                         .health = MAX_HEALTH,
                         .since_throw = LONG_AGO,
                         .since_hit = LONG_AGO,
                         .tally = fighter->tally};
    world->internals->fighters[index].last_attacker = NOBODY;
    world_place_fighter(world, index, position);
    emit(world, (Event){EVENT_RESPAWN, index, NOBODY, fighter->pose.position, {0, 1}, 1});
}

static double distance_to_opponent(const World *world, int index, Vec2 position) {
    double nearest = INFINITY;
    for (int i = 0; i < world->fighter_count; i++)
        if (world->fighters[i].team != world->fighters[index].team && !world->fighters[i].out)
            nearest = fmin(nearest, vec2_distance(world->fighters[i].pose.position, position));
    return nearest;
}

// Out of an opponent's reach but not a long walk from the fight. With no opponent, near where it fell.
static Vec2 choose_spawn(World *world, int index) {
    if (world->match.setup.mode->spawn)
        return world->match.setup.mode->spawn(world, index);
    Vec2 best = world->spawns.items[0];
    double least_cost = INFINITY;
    for (size_t i = 0; i < world->spawns.count; i++) {
        const Vec2 place = world->spawns.items[i];
        const double excess = distance_to_opponent(world, index, place) - RESPAWN_DISTANCE;
        const double cost = isinf(excess) ? vec2_distance(place, world->fighters[index].pose.position)
                                          : fmax(excess, -3 * excess) +
                                                random_between(&world->internals->random, 0, RESPAWN_LUCK);
        if (cost < least_cost) {
            least_cost = cost;
            best = place;
        }
    }
    return best;
}

static void create_bodies(World *world) {
    const WalkerSetup setup = {.position = world->spawns.items[0],
                               .half_size = {FIGHTER_WIDTH / 2, FIGHTER_HEIGHT / 2},
                               .mass = MASS,
                               .step_height = STEP_HEIGHT,
                               .steepest_slope = radians(STEEPEST_SLOPE)};
    for (int i = 0; i < world->fighter_count; i++)
        world->internals->fighters[i].walker = walker_new(world->internals->physics, &setup);
}

static int compare_x(const void *a, const void *b) {
    const Vec2 *first = a, *second = b;
    return first->x != second->x ? (first->x > second->x) - (first->x < second->x)
                                 : (first->y > second->y) - (first->y < second->y);
}

// Team-mates start side by side, and everyone changes ends each round.
void fighters_line_up(World *world) {
    if (!world->internals->fighters[0].walker.body)
        create_bodies(world);
    const int count = world->fighter_count;
    Vec2 places[MAX_FIGHTERS];
    for (int i = 0; i < count; i++)
        places[i] = world->spawns.items[(size_t)i % world->spawns.count];
    qsort(places, (size_t)count, sizeof places[0], compare_x);
    int placed = 0;
    for (int team = 0; team < MAX_FIGHTERS; team++)
        for (int i = 0; i < count; i++)
            if (world->match.setup.fighters[i].team == team) {
                const Vec2 usual = places[world->match.round % 2 ? placed : count - 1 - placed];
                spawn(world, i, world->match.setup.mode->spawn ? choose_spawn(world, i) : usual);
                placed++;
            }
}

void fighters_keep_clear(World *world) {
    for (int i = 0; i < world->fighter_count; i++) {
        Box body =
            box_around(world->fighters[i].pose.position, (Vec2){FIGHTER_WIDTH / 2, FIGHTER_HEIGHT / 2});
        body.min.y += STEP_HEIGHT;
        const double leeway = 0.05;
        if (!map_is_clear(world->map, box_grow(body, -leeway)))
            spawn(world, i, choose_spawn(world, i));
    }
}

void fighter_knock_out(World *world, int index, Vec2 direction) {
    Fighter *fighter = &world->fighters[index];
    const int attacker = world->internals->fighters[index].last_attacker;
    fighter->out = true;
    fighter->health = 0;
    fighter->respawn_in = RESPAWN_SECONDS;
    fighter->tally.knocked_out++;
    emit(world, (Event){EVENT_KNOCKOUT, index, attacker, fighter->pose.position, direction, 1});
    if (attacker != NOBODY)
        world->fighters[attacker].tally.knockouts++;
}

static double flown(const Snowball *ball) {
    return vec2_distance(ball->origin, ball->pose.position);
}

// Only the one who closes in gains by it, or waiting for a rush would pay as well as making one.
static bool is_point_blank(const Snowball *ball) {
    return ball->on_the_run && flown(ball) < POINT_BLANK;
}

static int damage_from(const World *world, const Fighter *fighter, const Snowball *ball) {
    if (!match_is_live(&world->match) || fighter->safe_for > 0 || fighter->since_hit < HIT_GRACE_SECONDS)
        return 0;
    if (world->match.phase == PHASE_SUDDEN_DEATH)
        return fighter->health;
    const int damage = ball->damage - fighter->boost.armour;
    return damage > 0 ? (int)fmin(damage + is_point_blank(ball), fighter->health) : 0;
}

void fighter_take_hit(World *world, int index, const Snowball *ball) {
    Fighter *fighter = &world->fighters[index];
    const Vec2 direction = vec2_unit(ball->velocity);
    const int damage = damage_from(world, fighter, ball);
    emit(world, (Event){damage ? EVENT_HIT : EVENT_BLOCK, index, ball->thrower, ball->pose.position,
                        direction, fmin(1, ball->damage / 3.0)});
    if (damage == 0)
        return;
    fighter->health -= world->match.setup.mode->harmless ? 0 : damage;
    fighter->since_hit = fighter->scoop = 0;
    Tally *tally = &world->fighters[ball->thrower].tally;
    tally->hits++;
    tally->longest_hit = fmax(tally->longest_hit, flown(ball));
    if (is_point_blank(ball) && !world->match.setup.mode->harmless) {
        tally->point_blanks++;
        emit(world, (Event){EVENT_POINT_BLANK, index, ball->thrower, ball->pose.position, direction, 1});
    }
    world->internals->fighters[index].last_attacker = ball->thrower;
    world->internals->round_damage[ball->team] += damage;

    const double knock = ball->knock * (fighter->health == 0 ? KNOCKOUT_FLING
                                        : fighter->ducking   ? DUCKED_KNOCK
                                                             : 1);
    movement_knock(world, index, (Vec2){direction.x * knock, KNOCK_LIFT * knock});
    if (fighter->health > 0)
        return;
    fighter_knock_out(world, index, direction);
    world->internals->fighters[index].felled_by =
        (WinningThrow){true, ball->thrower, index, ball->origin, ball->pose.position};
}

// It does not hurt, but the victim drops the throw that it was charging.
static void tackle(World *world, int index) {
    const int victim = slide_victim(world, index);
    if (victim == NOBODY || !match_is_live(&world->match))
        return;
    Fighter *slider = &world->fighters[index], *fallen = &world->fighters[victim];
    slider->tally.tackles++;
    fallen->ammo -= fallen->charging;
    fallen->charging = false;
    fallen->charge = fallen->scoop = 0;
    world->internals->fighters[victim].last_attacker = index;
    movement_knock(world, victim, (Vec2){TACKLE_CARRY * slider->velocity.x, TACKLE_LIFT});
    emit(world, (Event){EVENT_TACKLE, victim, index, fighter_feet(fallen), vec2_unit(slider->velocity), 1});
}

void fighter_update(World *world, int index) {
    tackle(world, index);
    Fighter *fighter = &world->fighters[index];
    fighter->since_hit += TICK;
    fighter->safe_for = count_down(fighter->safe_for);
    const bool contested = match_is_live(&world->match) && !world->match.setup.mode->safe_falls;
    if (fighter->pose.position.y < abyss(world)) {
        // It waits here, so that a camera does not chase it down.
        walker_place(&world->internals->fighters[index].walker,
                     (Vec2){fighter->pose.position.x, abyss(world)});
        if (!fighter->out && contested)
            fighter_knock_out(world, index, (Vec2){0, -1});
        else if (!fighter->out)
            spawn(world, index, choose_spawn(world, index));
    }
    // Whoever is down when a round ends stays down, to be looked at.
    if (!fighter->out || world->match.setup.mode->one_life || world->match.phase == PHASE_ROUND_OVER ||
        (world->match.phase == PHASE_MATCH_OVER && world->match.phase_time < ROUND_OVER_SECONDS))
        return;
    fighter->respawn_in = count_down(fighter->respawn_in);
    if (fighter->respawn_in == 0) {
        spawn(world, index, choose_spawn(world, index));
        fighter->safe_for = RESPAWN_SAFE_SECONDS;
    }
}
