// A touch takes the other team's flag, or sends one's own home. A hit knocks it out of the carrier's hands.
// It scores when it is brought to the team's own flag, which must be at home.
#include "sim/modes/flag.h"

#include "sim/internals.h"

#include <stdio.h>

static const Vec2 REACH = {1, 1.9};     // from a flag's middle to a fighter's
static const double POLE_MIDDLE = 1;    // above its foot
static const double BURDEN = 0.12;      // of the carrier's running speed
static const double FUMBLE_SECONDS = 1; // before whoever dropped it can pick it up
static const double FALL_SPEED = 12, LONGEST_FALL = 40;
static const double ESCORT_RANGE = 7, HUNTING_RANGE = 9, DASH_RANGE = 14;

const Flag *flags_of(const World *world) {
    return world->match.setup.mode == &flag_mode ? world->mode_state : NULL;
}

// Team 1 has the leftmost flag and team 2 the rightmost. A map with too few uses its spawns.
static Vec2 home_of(const World *world, int team) {
    Points places = {0};
    for (const MapObject *object = NULL; (object = map_next_object(world->map, OBJECT_FLAG, object));)
        ARRAY_PUSH(places, object->feet);
    const bool too_few = places.count < FLAG_TEAMS;
    for (size_t i = 0; too_few && i < world->spawns.count; i++)
        ARRAY_PUSH(places, vec2_sub(world->spawns.items[i], (Vec2){0, FIGHTER_HEIGHT / 2}));
    Vec2 home = {team == 0 ? INFINITY : -INFINITY, 0};
    for (size_t i = 0; i < places.count; i++)
        if (team == 0 ? places.items[i].x < home.x : places.items[i].x >= home.x)
            home = places.items[i];
    ARRAY_FREE(places);
    return home;
}

// Team-mates take the spawns on their own half in turn.
static Vec2 spawn(const World *world, int fighter) {
    const FighterSetup *fighters = world->match.setup.fighters;
    const Vec2 home = home_of(world, fighters[fighter].team),
               away = home_of(world, 1 - fighters[fighter].team);
    Points own = {0};
    for (size_t i = 0; i < world->spawns.count; i++)
        if (vec2_distance(world->spawns.items[i], home) < vec2_distance(world->spawns.items[i], away))
            ARRAY_PUSH(own, world->spawns.items[i]);
    size_t turn = 0;
    for (int i = 0; i < fighter; i++)
        turn += fighters[i].team == fighters[fighter].team;
    const Vec2 place = own.count ? own.items[turn % own.count] : (Vec2){home.x, home.y + FIGHTER_HEIGHT / 2};
    ARRAY_FREE(own);
    return place;
}

static void send_home(Flag *flag) {
    *flag = (Flag){.pose = pose_at(flag->home, 0), .home = flag->home, .rest = flag->home, .carrier = NOBODY};
}

static void prepare(World *world) {
    Flag *flags = world->mode_state;
    for (int team = 0; team < FLAG_TEAMS; team++) {
        flags[team].home = home_of(world, team);
        send_home(&flags[team]);
    }
}

static void report(World *world, EventKind kind, int who, int team) {
    const Vec2 middle = vec2_add(flags_of(world)[team].pose.position, (Vec2){0, POLE_MIDDLE});
    emit(world, (Event){kind, who, team, middle, {0, 1}, 1});
}

static void give_back(World *world, int who, int team) {
    report(world, EVENT_FLAG_RETURN, who, team);
    send_home((Flag *)world->mode_state + team);
}

// With no ground under it, it goes home at once.
static void drop(World *world, int team) {
    Flag *flag = (Flag *)world->mode_state + team;
    const Vec2 from = world->fighters[flag->carrier].pose.position;
    WorldHit ground;
    if (!world_cast(world, from, (Vec2){from.x, from.y - LONGEST_FALL}, 0, HIT_GROUND | HIT_PLATFORM,
                    &ground)) {
        give_back(world, NOBODY, team);
        return;
    }
    flag->state = FLAG_DROPPED;
    flag->rest = ground.point;
    flag->seconds = 0;
    report(world, EVENT_FLAG_DROP, flag->carrier, team);
}

static void move(World *world, int team) {
    Flag *flag = (Flag *)world->mode_state + team;
    flag->seconds += TICK;
    if (flag->state == FLAG_CARRIED) {
        Fighter *carrier = &world->fighters[flag->carrier];
        flag->pose = pose_moved(flag->pose, fighter_feet(carrier), 0);
        carrier->boost.run -= BURDEN;
        carrier->safe_for = 0;
        if (carrier->out || carrier->since_hit <= TICK)
            drop(world, team);
    } else if (flag->state == FLAG_DROPPED) {
        const double height = approach(flag->pose.position.y, flag->rest.y, FALL_SPEED * TICK);
        flag->pose = pose_moved(flag->pose, (Vec2){flag->rest.x, height}, 0);
        if (flag->seconds >= FLAG_RETURN_SECONDS)
            give_back(world, NOBODY, team);
    }
}

static bool touches(const Fighter *fighter, const Flag *flag) {
    const Vec2 middle = vec2_add(flag->pose.position, (Vec2){0, POLE_MIDDLE});
    return !fighter->out && flag->state != FLAG_CARRIED &&
           box_contains(box_around(middle, REACH), fighter->pose.position);
}

static bool carries(const Flag *flag, int fighter) {
    return flag->state == FLAG_CARRIED && flag->carrier == fighter;
}

static void capture(World *world, int index) {
    Fighter *fighter = &world->fighters[index];
    report(world, EVENT_CAPTURE, index, 1 - fighter->team);
    send_home((Flag *)world->mode_state + 1 - fighter->team);
    fighter->tally.captures++;
    match_score(world, fighter->team, 1);
    if (!match_is_live(&world->match) && !match_has_rivals(&world->match))
        snprintf(world->match.verdict, sizeof world->match.verdict, "Captured!");
}

static void handle_flags(World *world, int index) {
    Fighter *fighter = &world->fighters[index];
    Flag *flags = world->mode_state, *own = &flags[fighter->team], *other = &flags[1 - fighter->team];
    if (touches(fighter, other) && (other->carrier != index || other->seconds >= FUMBLE_SECONDS)) {
        other->state = FLAG_CARRIED;
        other->carrier = index;
        other->seconds = 0;
        report(world, EVENT_FLAG_TAKE, index, 1 - fighter->team);
    } else if (touches(fighter, own) && own->state == FLAG_DROPPED) {
        give_back(world, index, fighter->team);
        fighter->tally.flags_returned++;
    } else if (touches(fighter, own) && carries(other, index)) {
        capture(world, index);
    }
}

static void update(World *world) {
    for (int team = 0; team < FLAG_TEAMS; team++)
        move(world, team);
    for (int i = 0; i < world->fighter_count && match_is_live(&world->match); i++)
        handle_flags(world, i);
}

// Whether no team-mate with empty hands is nearer to a place.
static bool is_nearest(const World *world, int index, Vec2 place) {
    const Fighter *self = &world->fighters[index];
    const Flag *other = &flags_of(world)[1 - self->team];
    const double distance = carries(other, index) ? INFINITY : vec2_distance(self->pose.position, place);
    for (int i = 0; i < world->fighter_count; i++) {
        const Fighter *mate = &world->fighters[i];
        if (i != index && mate->team == self->team && !mate->out && !carries(other, i) &&
            vec2_distance(mate->pose.position, place) < distance)
            return false;
    }
    return true;
}

static Errand fetch(const Fighter *fighter, const Flag *flag) {
    const bool near = vec2_distance(fighter->pose.position, flag->rest) < DASH_RANGE;
    return (Errand){near ? HASTE_URGENT : HASTE_STEADY, flag->rest, .foe = NOBODY};
}

static Errand errand(const World *world, int index) {
    const Fighter *fighter = &world->fighters[index];
    const Flag *own = &flags_of(world)[fighter->team], *other = &flags_of(world)[1 - fighter->team];
    const bool defends = other->state == FLAG_CARRIED || is_nearest(world, index, own->pose.position);
    if (own->state == FLAG_DROPPED && is_nearest(world, index, own->rest))
        return fetch(fighter, own);
    if (carries(other, index) && own->state != FLAG_CARRIED)
        return (Errand){HASTE_URGENT, own->home, .foe = NOBODY};
    if (own->state == FLAG_CARRIED && defends)
        return (Errand){HASTE_STEADY, own->pose.position, HUNTING_RANGE, own->carrier};
    if (other->state == FLAG_CARRIED)
        return (Errand){HASTE_STEADY, other->pose.position, ESCORT_RANGE, NOBODY};
    return fetch(fighter, other);
}

const GameMode flag_mode = {.name = "flag",
                            .title = "Flag",
                            .help = "Bring their flag to yours",
                            .round_help = "Two captures win a round",
                            .go = "Get their flag!",
                            .arenas = {"crags"},
                            .round_seconds = 150,
                            .sudden_death_seconds = 40,
                            .points_to_win = 2,
                            .most_teams = FLAG_TEAMS,
                            .furnishes = true,
                            .state_size = FLAG_TEAMS * sizeof(Flag),
                            .spawn = spawn,
                            .prepare = prepare,
                            .update = update,
                            .errand = errand};
