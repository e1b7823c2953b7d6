#include "sim/throw.h"

#include "sim/internals.h"

// Heights above the feet. A standing throw clears a fort, and a ducking one does not.
static const double STANDING_HAND = 1.5, DUCKING_HAND = 0.7;
static const double UNAIMED_DEGREES = 12, FAN_DEGREES = 8;
static const double ROUNDING = 1e-9;
static const double FASTEST_SCOOPING = 1.5; // a fighter sliding faster than this gathers nothing

Vec2 throw_origin(const Fighter *fighter) {
    const double hand = fighter->ducking ? DUCKING_HAND : STANDING_HAND;
    return vec2_add(fighter->pose.position, (Vec2){0, hand - FIGHTER_HEIGHT / 2});
}

Arc throw_arc(const Fighter *fighter) {
    return (Arc){throw_origin(fighter), vec2_scale(fighter->aim, throw_speed(fighter->charge))};
}

static void aim(Fighter *fighter, const Command *command) {
    const Vec2 way = command->aiming ? vec2_unit(vec2_sub(command->aim, throw_origin(fighter))) : (Vec2){0};
    // A fighter looks where it runs, unless it is throwing.
    const bool throwing = command->charge || fighter->since_throw < THROW_COOLDOWN;
    const double look = way.x != 0 && (throwing || command->run == 0) ? way.x : command->run;
    if (look != 0)
        fighter->facing = look > 0 ? 1 : -1;
    const double lift = radians(UNAIMED_DEGREES);
    fighter->aim = vec2_length(way) > 0 ? way : (Vec2){fighter->facing * cos(lift), sin(lift)};
}

static void scoop(World *world, int index, const Command *command) {
    Fighter *fighter = &world->fighters[index];
    FighterInternals *inner = &world->internals->fighters[index];
    inner->refilling = command->charge && (inner->refilling || fighter->ammo == 0);
    fighter->scooping = (command->scoop || inner->refilling) && fighter->grounded && !fighter->charging &&
                        !fighter->sliding && fighter->ammo < MAX_AMMO;
    const bool gathering = fighter->scooping && fabs(inner->walker.velocity.x) < FASTEST_SCOOPING;
    fighter->scoop = gathering ? fighter->scoop + TICK / SCOOP_SECONDS : 0;
    if (fighter->scoop >= 1) {
        fighter->scoop = 0;
        fighter->ammo++;
        emit(
            world,
            (Event){
                EVENT_SCOOP, index, NOBODY, fighter_feet(fighter), {0, 1}, (double)fighter->ammo / MAX_AMMO});
    }
}

static void wind_up(World *world, int index) {
    Fighter *fighter = &world->fighters[index];
    fighter->charging = true;
    if (fighter->charge == 1)
        return;
    fighter->charge += fighter->primed ? 1 : TICK / CHARGE_SECONDS;
    if (fighter->charge > 1 - ROUNDING) {
        fighter->charge = 1;
        emit(world, (Event){EVENT_CHARGED, index, NOBODY, throw_origin(fighter), fighter->aim, 1});
    }
}

static void let_go(World *world, int index) {
    Fighter *fighter = &world->fighters[index];
    const Arc arc = throw_arc(fighter);
    // The first ball follows the arc, and any others fan out above and below it in turn.
    for (int i = 0; i <= fighter->boost.extra_balls; i++) {
        const int place = i % 2 ? (i + 1) / 2 : -i / 2;
        const Arc fanned = {arc.origin, vec2_rotate(arc.velocity, radians(FAN_DEGREES) * place)};
        world_launch_snowball(world, index, fanned, fighter->charge);
    }
    emit(world, (Event){EVENT_THROW, index, NOBODY, arc.origin, fighter->aim, fighter->charge});
    fighter->ammo--;
    fighter->tally.throws++;
    fighter->charging = fighter->primed = false;
    fighter->charge = fighter->since_throw = fighter->safe_for = 0;
}

void hands_update(World *world, int index, const Command *command) {
    Fighter *fighter = &world->fighters[index];
    fighter->since_throw += TICK;
    if (fighter->out) {
        fighter->charging = fighter->scooping = false;
        fighter->charge = fighter->scoop = 0;
        return;
    }
    aim(fighter, command);
    scoop(world, index, command);
    if (command->charge && !world->internals->fighters[index].refilling) {
        wind_up(world, index);
    } else if (fighter->charging && fighter->since_throw >= THROW_COOLDOWN) {
        let_go(world, index); // a throw asked for too soon waits, and is not lost
    }
}
