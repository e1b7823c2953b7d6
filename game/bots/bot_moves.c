// Dashing and sliding along a walk. Routes are planned for a run, so it slows to one before the walk ends.
#include "bots/bot_mind.h"
#include "bots/nav_moves.h"

static const double WHIM_SECONDS = 1.2;
static const double SPARE_ROOM = 2.5, DOWNHILL = 0.17; // the last is of the ground's normal
static const double TACKLE_RANGE = 4.5;

static bool is_way_clear(const Bot *bot, double reach) {
    const Vec2 from = bot->self->pose.position, normal = bot->self->ground_normal;
    const Vec2 along = {reach * normal.y, -reach * normal.x};
    WorldHit hit;
    return !world_cast(bot->world, from, vec2_add(from, along), FIGHTER_HEIGHT / 3, HIT_CRATE | HIT_FORT,
                       &hit);
}

static double room_to_stop(const Fighter *self, double speed) {
    return SPARE_ROOM + speed * speed / (2 * (self->on_ice ? ICE_ACCELERATION : GROUND_BRAKING));
}

static bool can_tackle(const Bot *bot, double way) {
    const Fighter *self = bot->self;
    const Vec2 gap = vec2_sub(bot->foe.position, self->pose.position);
    if (!bot_is_rushing(bot) || gap.x * way < 0 || gap.x * way > TACKLE_RANGE || fabs(gap.y) > 1)
        return false;
    const double reach = fabs(gap.x) + room_to_stop(self, SLIDE_START_SPEED);
    return is_way_clear(bot, gap.x) &&
           nav_walk(bot->nav->ground, nav_locate(bot->nav, self), (int)(way * reach / NAV_SPACING));
}

// Near a foe, the dash is kept for a catch.
static bool can_spare_dash(const Bot *bot) {
    return !bot->foe.hittable ||
           vec2_distance(bot->foe.position, bot->self->pose.position) > bot->skill->sight;
}

void bot_hurry(Bot *bot, Command *command) {
    const Fighter *self = bot->self;
    if (bot->world->time >= bot->nimble_until) {
        bot->nimble = random_chance(&bot->random, bot_agility(bot));
        bot->nimble_until = bot->world->time + WHIM_SECONDS;
    }
    const double velocity = self->velocity.x - self->ground_velocity.x;
    const double way = copysign(1, velocity), speed = fabs(velocity);
    const bool walking = self->grounded && bot->walker.state == WALKER_APPROACHING && !command->jump &&
                         bot->walker.leg.start.platform == NOBODY && command->run * way > 0;
    const double room = walking ? way * (bot->walker.leg.start.feet.x - self->pose.position.x) : 0;
    const double needed = room_to_stop(self, fmax(speed, SLIDE_START_SPEED));
    const bool free_to_speed = room > needed && is_way_clear(bot, way * needed);

    if (bot->nimble && speed > RUN_SPEED / 2 && self->grounded && can_tackle(bot, way)) {
        command->slide = true;
        command->run = way;
    } else if (!free_to_speed && speed > RUN_SPEED * (1 + self->boost.run) + 1) {
        command->run = -way;
    } else if (free_to_speed && bot->nimble && speed > RUN_SPEED / 2) {
        const double dash = DASH_SPEED * DASH_SECONDS;
        command->slide =
            self->on_ice || self->ground_normal.x * way > DOWNHILL || (self->sliding && speed > RUN_SPEED);
        command->dash = self->can_dash && !command->slide && room > needed + dash && can_spare_dash(bot) &&
                        is_way_clear(bot, way * (dash + SPARE_ROOM));
    }
}
