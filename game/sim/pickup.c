#include "sim/internals.h"

#include <strings.h>

const PickupType pickup_types[PICKUP_KINDS] = {
    [PICKUP_COCOA] = {"Cocoa", "Full health", 0xD9824B, .health = MAX_HEALTH},
    [PICKUP_TRIPLE] = {"Triple", "Three at a time", 0x56D6F5, .ammo = MAX_AMMO, .seconds = 12,
                       .boost = {.extra_balls = 2}},
    [PICKUP_GIANT] = {"Giant", "Huge snowballs", 0xC58CFF, .ammo = MAX_AMMO, .seconds = 10,
                      .boost = {.ball_size = 1.2, .knock = 0.6, .damage = 1}},
    [PICKUP_SHIELD] = {"Shield", "Only full throws hurt", 0xFFD84D, .seconds = 10, .boost = {.armour = 1}},
    [PICKUP_BOOTS] = {"Boots", "Run faster, jump higher", 0x6FE39B, .seconds = 12,
                      .boost = {.run = 0.3, .jump = 0.15}},
};

static const double FIRST_WAIT[] = {4, 14}, LATER_WAIT[] = {14, 22}; // seconds, least and most
static const double HOVER = 0.9;                                     // above the ground
enum { CHOSEN_PICKUPS = 3 };

static void take_away(World *world, int index, const double wait[2]) {
    Pickup *pickup = &world->pickups.items[index];
    Random *random = &world->internals->random;
    pickup->present = false;
    pickup->wait = random_between(random, wait[0], wait[1]);
    if (!pickup->fixed)
        pickup->kind = (PickupKind)random_below(random, PICKUP_KINDS);
    ARRAY_PUSH(world->internals->taken_pickups, index);
}

static Pickup pickup_from(const MapObject *object) {
    Pickup pickup = {.position = object->centre};
    const char *name = property_text(&object->properties, "kind", object->name);
    for (int kind = 0; kind < PICKUP_KINDS; kind++)
        if (strcasecmp(name, pickup_types[kind].name) == 0) {
            pickup.kind = (PickupKind)kind;
            pickup.fixed = true;
        }
    return pickup;
}

void pickups_reset(World *world, Points *taken) {
    WorldInternals *internals = world->internals;
    world->pickups.count = internals->taken_pickups.count = 0;
    for (const MapObject *object = NULL; (object = map_next_object(world->map, OBJECT_PICKUP, object));) {
        ARRAY_PUSH(world->pickups, pickup_from(object));
        ARRAY_PUSH(*taken, object->feet);
    }
    Vec2 feet;
    if (world->pickups.count == 0 && world->match.setup.mode->furnishes)
        for (int i = 0; i < CHOSEN_PICKUPS && layout_choose(world, taken, ANY_FOOTING, &feet); i++)
            ARRAY_PUSH(world->pickups, (Pickup){.position = {feet.x, feet.y + HOVER}});

    grid_free(&internals->pickup_grid);
    internals->pickup_grid = grid_new(world->pickups.count);
    const double at_once[] = {0, 0};
    for (int i = 0; i < (int)world->pickups.count; i++) {
        grid_set(&internals->pickup_grid, i,
                 box_around(world->pickups.items[i].position, (Vec2){PICKUP_RADIUS, PICKUP_RADIUS}));
        take_away(world, i, world->match.setup.mode->furnishes ? FIRST_WAIT : at_once);
    }
}

static void bring_back(World *world) {
    Indices *waiting = &world->internals->taken_pickups;
    size_t kept = 0;
    for (size_t i = 0; i < waiting->count; i++) {
        Pickup *pickup = &world->pickups.items[waiting->items[i]];
        pickup->wait = count_down(pickup->wait);
        pickup->present = pickup->wait == 0;
        if (!pickup->present)
            waiting->items[kept++] = waiting->items[i];
    }
    waiting->count = kept;
}

static void collect(World *world, int index) {
    Fighter *fighter = &world->fighters[index];
    Indices *near = &world->internals->scratch.indices;
    grid_find(&world->internals->pickup_grid, fighter_box(fighter), near);
    for (size_t i = 0; i < near->count; i++) {
        const Pickup *pickup = &world->pickups.items[near->items[i]];
        if (!pickup->present)
            continue;
        const PickupType *type = &pickup_types[pickup->kind];
        fighter->health = (int)fmin(MAX_HEALTH, fighter->health + type->health);
        fighter->ammo = (int)fmin(MAX_AMMO, fighter->ammo + type->ammo);
        fighter->effects[pickup->kind] = type->seconds;
        emit(world, (Event){EVENT_PICKUP, index, (int)pickup->kind, pickup->position, {0, 1}, 1});
        take_away(world, near->items[i], LATER_WAIT);
    }
}

static void add_boost(Boost *sum, const Boost *boost) {
    sum->run += boost->run;
    sum->jump += boost->jump;
    sum->ball_size += boost->ball_size;
    sum->knock += boost->knock;
    sum->extra_balls += boost->extra_balls;
    sum->damage += boost->damage;
    sum->armour += boost->armour;
}

void pickups_update(World *world) {
    if (world->match.phase != PHASE_COUNTDOWN)
        bring_back(world);
    for (int i = 0; i < world->fighter_count; i++) {
        Fighter *fighter = &world->fighters[i];
        if (!fighter->out)
            collect(world, i);
        fighter->boost = (Boost){0};
        for (int kind = 0; kind < PICKUP_KINDS; kind++) {
            fighter->effects[kind] = fighter->out ? 0 : count_down(fighter->effects[kind]);
            if (fighter->effects[kind] > 0)
                add_boost(&fighter->boost, &pickup_types[kind].boost);
        }
    }
}
