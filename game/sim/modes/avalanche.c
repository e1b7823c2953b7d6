// The first over the finish wins the round, and whoever the wall reaches is out of it. Snowballs only slow.
#include "sim/modes/avalanche.h"

#include "sim/internals.h"

#include <stdio.h>

static const double HEAD_START = 13;
static const double FIRST_SPEED = 4, LAST_SPEED = 7; // the wall's own, at the two ends of the course
// It gains this much speed for each unit by which the last racer, or the first, has got further ahead.
static const double LAST_GAP = 10, LAST_PULL = 0.9, LEADER_GAP = 30, LEADER_PULL = 2.5;
static const double WALL_RESPONSE = 3, WALL_CLIMB = 2.5; // parts of the way covered in a second
static const double CHILL_SECONDS = 0.7, CHILL = 0.4;    // of the running speed
static const double TAILWIND = 0.5, TAILWIND_GAP = 18;   // likewise, for one this far behind the leader
static const double GATHER_SECONDS = 4;                  // for each snowball
static const double SAFE_SECONDS = 2.5; // after a hit, so that one fall does not lead to another
static const double GRID_LENGTH = 8;    // spawns further from the first are not used
static const double EDGE = 3;           // without a finish, the race ends this near the map's
static const double RUMBLE_SECONDS = 0.5, RUMBLE_RANGE = 24;

const Race *race_of(const World *world) {
    return world->match.setup.mode == &avalanche_mode ? world->mode_state : NULL;
}

void race_set_best(World *world, const Splits *best) {
    ((Race *)world->mode_state)->best = *best;
}

int race_place(const World *world, int fighter) {
    const Racer *racers = race_of(world)->racers, *own = &racers[fighter];
    int place = 1;
    for (const Racer *other = racers; other < racers + world->fighter_count; other++)
        place += other->furthest != own->furthest ? other->furthest > own->furthest
                                                  : other->seconds < own->seconds;
    return place;
}

static double split_start(const Splits *splits, int split) {
    return split > 0 ? splits->seconds[split - 1] : 0;
}

double race_distance_after(const Race *race, const Splits *splits, double seconds) {
    int split = 0;
    while (split < SPLIT_COUNT - 1 && splits->seconds[split] < seconds)
        split++;
    const double began = split_start(splits, split);
    const double part = clamp((seconds - began) / fmax(splits->seconds[split] - began, TICK), 0, 1);
    return race->length * (split + part) / SPLIT_COUNT;
}

double race_seconds_to(const Race *race, const Splits *splits, double distance) {
    const double along = SPLIT_COUNT * clamp(distance / race->length, 0, 1);
    const int split = (int)fmin(along, SPLIT_COUNT - 1);
    return mix(split_start(splits, split), splits->seconds[split], along - split);
}

RaceTime race_time(double seconds) {
    const int hundredths = (int)lround(100 * seconds);
    RaceTime time;
    snprintf(time.text, sizeof time.text, "%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60,
             hundredths % 100);
    return time;
}

// The highest ground near a point's height, or the point itself over a chasm.
static Vec2 ground_near(const World *world, Vec2 point) {
    const double reach = 24;
    WorldHit hit;
    return world_cast(world, (Vec2){point.x, point.y + reach / 2}, (Vec2){point.x, point.y - reach}, 0,
                      HIT_GROUND, &hit)
               ? hit.point
               : point;
}

static Vec2 find_finish(const World *world, Vec2 start) {
    const MapObject *finish = map_next_object(world->map, OBJECT_FINISH, NULL);
    if (finish)
        return finish->feet;
    const Box extent = world->map->extent;
    const double x = start.x <= box_centre(extent).x ? extent.max.x - EDGE : extent.min.x + EDGE;
    return ground_near(world, (Vec2){x, start.y});
}

// The places on the grid change hands each round.
static Vec2 spawn(const World *world, int fighter) {
    const Vec2 *spawns = world->spawns.items;
    const Vec2 own =
        spawns[(size_t)((fighter + world->match.round - 1) % world->fighter_count) % world->spawns.count];
    return vec2_distance(own, spawns[0]) <= GRID_LENGTH ? own : spawns[0];
}

static void prepare(World *world) {
    Race *race = world->mode_state;
    race->start = vec2_sub(world->spawns.items[0], (Vec2){0, FIGHTER_HEIGHT / 2});
    race->finish = find_finish(world, race->start);
    race->way = race->finish.x < race->start.x ? -1 : 1;
    race->length = fmax(race_distance(race, race->finish.x), 1);
    race->edited = race->seconds > 0;
    if (race->edited)
        return;
    race->wall = pose_at(ground_near(world, vec2_sub(race->start, (Vec2){race->way * HEAD_START, 0})), 0);
    // Empty hands keep the start from being a brawl.
    for (int i = 0; i < world->fighter_count; i++) {
        world->fighters[i].ammo = 0;
        world->fighters[i].facing = (int)race->way;
    }
}

// Where those still racing are, as distances down the course.
typedef struct {
    double first, last;
    int leader; // NOBODY if none is
} Pack;

static Pack find_pack(const World *world, const Race *race) {
    Pack pack = {-INFINITY, INFINITY, NOBODY};
    for (int i = 0; i < world->fighter_count; i++) {
        const double distance = race_distance(race, world->fighters[i].pose.position.x);
        if (world->fighters[i].out)
            continue;
        pack.leader = distance > pack.first ? i : pack.leader;
        pack.first = fmax(pack.first, distance);
        pack.last = fmin(pack.last, distance);
    }
    return pack;
}

static double wanted_wall_speed(const Race *race, Pack pack) {
    const double at = race_distance(race, race->wall.position.x);
    if (pack.leader == NOBODY)
        return 0;
    const double pull =
        fmax(LAST_PULL * (pack.last - at - LAST_GAP), LEADER_PULL * (pack.first - at - LEADER_GAP));
    return mix(FIRST_SPEED, LAST_SPEED, clamp(at / race->length, 0, 1)) + fmax(pull, 0);
}

static void move_wall(World *world, Race *race, Pack pack) {
    race->wall_speed = mix(race->wall_speed, wanted_wall_speed(race, pack), WALL_RESPONSE * TICK);
    Vec2 foot = race->wall.position;
    foot.x += race->way * race->wall_speed * TICK;
    foot.y = mix(foot.y, ground_near(world, foot).y, WALL_CLIMB * TICK);
    race->wall = pose_moved(race->wall, foot, 0);
    if (world->internals->ticks % lround(RUMBLE_SECONDS / TICK) != 0 || race->wall_speed < 1)
        return;
    const double nearness = 1 - (pack.last - race_distance(race, foot.x)) / RUMBLE_RANGE;
    emit(world, (Event){EVENT_RUMBLE, NOBODY, NOBODY, foot, {race->way, 0}, clamp(nearness, 0, 1)});
}

static void set_pace(Fighter *fighter, Racer *racer, double behind_leader) {
    if (fighter->since_hit <= TICK)
        fighter->safe_for = SAFE_SECONDS;
    fighter->boost.run +=
        fighter->since_hit < CHILL_SECONDS ? -CHILL : TAILWIND * fmin(behind_leader / TAILWIND_GAP, 1);
    racer->gathered = fighter->ammo < MAX_AMMO ? racer->gathered + TICK / GATHER_SECONDS : 0;
    if (racer->gathered >= 1) {
        racer->gathered = 0;
        fighter->ammo++;
    }
}

static void note_progress(World *world, Race *race, int index) {
    const Fighter *fighter = &world->fighters[index];
    Racer *racer = &race->racers[index];
    const double before = race_distance(race, fighter->pose.previous.x);
    const double now = race_distance(race, fighter->pose.position.x);
    racer->furthest = clamp(now, racer->furthest, race->length);
    for (int split = 0; split < SPLIT_COUNT; split++) {
        const double line = race->length * (split + 1) / SPLIT_COUNT;
        if (racer->splits.seconds[split] == 0 && now >= line)
            racer->splits.seconds[split] =
                race->seconds - TICK * clamp((now - line) / (now - before), 0, 0.99);
    }
    racer->seconds = racer->splits.seconds[SPLIT_COUNT - 1];
    if (racer->seconds > 0)
        emit(world, (Event){EVENT_FINISH, index, NOBODY, fighter->pose.position, {race->way, 0}, 1});
}

// Nobody wants to watch bots race on after the last person is out.
static bool is_worth_finishing(const World *world) {
    bool people = false, person_racing = false, racing = false;
    for (int i = 0; i < world->fighter_count; i++) {
        const bool person = world->match.setup.fighters[i].control == CONTROL_PERSON;
        people |= person;
        racing |= !world->fighters[i].out;
        person_racing |= person && !world->fighters[i].out;
    }
    return people ? person_racing : racing;
}

static void give_verdict(Match *match, const Race *race, const Racer *winner) {
    const double best = race->best.seconds[SPLIT_COUNT - 1];
    if (winner->seconds > 0)
        snprintf(match->verdict, sizeof match->verdict, "%s%s", race_time(winner->seconds).text,
                 winner->seconds < best && !race->edited ? " · a new best!" : "");
    else if (!match_has_rivals(match))
        snprintf(match->verdict, sizeof match->verdict, "Buried at %.0f%%",
                 floor(100 * winner->furthest / race->length));
}

static void judge(World *world, Race *race, Pack pack) {
    int first = 0;
    for (int i = 0; i < world->fighter_count; i++) {
        int *points = &world->match.points[world->fighters[i].team];
        *points = (int)fmax(*points, race->racers[i].furthest);
        first = race_place(world, i) < race_place(world, first) ? i : first;
    }
    const bool finished = race->racers[first].seconds > 0;
    if (!finished && is_worth_finishing(world))
        return;
    const int winner = finished || pack.leader == NOBODY ? first : pack.leader;
    if (finished)
        race->seconds = race->racers[first].seconds;
    give_verdict(&world->match, race, &race->racers[winner]);
    match_end_round(world, world->fighters[winner].team);
}

static void update(World *world) {
    Race *race = world->mode_state;
    if (world->match.phase == PHASE_COUNTDOWN)
        return;
    race->seconds += match_is_live(&world->match) ? TICK : 0;
    const Pack pack = find_pack(world, race);
    move_wall(world, race, match_is_live(&world->match) ? pack : (Pack){.leader = NOBODY});
    for (int i = 0; i < world->fighter_count; i++) {
        Fighter *fighter = &world->fighters[i];
        const double distance = race_distance(race, fighter->pose.position.x);
        if (fighter->out || race->racers[i].seconds > 0 || !match_is_live(&world->match))
            continue;
        set_pace(fighter, &race->racers[i], pack.first - distance);
        note_progress(world, race, i);
        if (distance < race_distance(race, race->wall.position.x))
            fighter_knock_out(world, i, (Vec2){race->way, 0});
    }
    if (match_is_live(&world->match))
        judge(world, race, find_pack(world, race));
}

static Errand errand(const World *world, int fighter) {
    const Race *race = race_of(world);
    (void)fighter;
    return (Errand){.haste = HASTE_RACING,
                    .place = vec2_add(race->finish, (Vec2){race->way * EDGE / 2, 0}),
                    .foe = NOBODY};
}

const GameMode avalanche_mode = {.name = "avalanche",
                                 .title = "Avalanche",
                                 .help = "Outrun the snow",
                                 .round_help =
                                     "The first to the finish wins a round. Alone, you race your best time",
                                 .go = "Run!",
                                 .arenas = {"pines", "glacier"},
                                 .filming = FILM_RACE,
                                 .round_seconds = 300,
                                 .one_life = true,
                                 .harmless = true,
                                 .state_size = sizeof(Race),
                                 .spawn = spawn,
                                 .prepare = prepare,
                                 .update = update,
                                 .errand = errand};
