#include "referee.h"

#include "bots/bot.h"

#include <string.h>

typedef struct {
    Vec2 place;
    double since;
} Stall;

bool referee_accepts(const char *line_up) {
    int fighters = 0, teams = 1;
    for (const char *letter = line_up; *letter; letter++)
        *(*letter == ' ' ? &teams : &fighters) += 1;
    return line_up[strspn(line_up, "enh ")] == '\0' && teams <= fighters && fighters <= MAX_FIGHTERS;
}

static MatchSetup setup_of(const char *line_up, uint64_t seed) {
    MatchSetup setup = match_default_setup(MAX_FIGHTERS);
    setup.seed = seed;
    setup.fighter_count = 0;
    int team = 0;
    for (const char *letter = line_up; *letter; letter++) {
        if (*letter == ' ') {
            team++;
            continue;
        }
        FighterSetup *fighter = &setup.fighters[setup.fighter_count++];
        fighter->control = *letter == 'e'   ? CONTROL_EASY_BOT
                           : *letter == 'h' ? CONTROL_HARD_BOT
                                            : CONTROL_NORMAL_BOT;
        fighter->team = team;
    }
    return setup;
}

static double stall_seconds(Stall *stall, const World *world, const Fighter *fighter) {
    if (!match_is_live(&world->match) || fighter->out || fighter->since_throw <= TICK ||
        vec2_distance(fighter->pose.position, stall->place) > STUCK_DISTANCE)
        *stall = (Stall){fighter->pose.position, world->time};
    return world->time - stall->since;
}

static void count_events(Verdict *verdict, const World *world, double *last_hit) {
    for (size_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        *last_hit = event->kind == EVENT_HIT || event->kind == EVENT_TARGET ? world->time : *last_hit;
        verdict->events[event->kind]++;
        verdict->pickups += event->kind == EVENT_PICKUP;
        verdict->falls += event->kind == EVENT_KNOCKOUT && event->position.y < world->map->extent.min.y + 1;
        if (event->kind == EVENT_ROUND_END) {
            verdict->rounds++;
            verdict->rounds_timed_out +=
                event->other == NOBODY || world->match.points[event->other] < KNOCKOUTS_TO_WIN;
        }
    }
    *last_hit = match_is_live(&world->match) ? *last_hit : world->time;
    verdict->longest_lull = fmax(verdict->longest_lull, world->time - *last_hit);
}

Verdict referee_play(const GameMode *mode, const Map *map, const char *line_up, uint64_t seed) {
    MatchSetup setup = setup_of(line_up, seed);
    setup.mode = mode;
    World *world = world_new_match(map, &setup);
    Bots *bots = bots_new(world);
    Verdict verdict = {0};
    Stall stalls[MAX_FIGHTERS] = {0};
    double last_hit = 0;
    while (world->match.phase != PHASE_MATCH_OVER && world->time < LONGEST_MATCH_SECONDS) {
        Command commands[MAX_FIGHTERS];
        for (int i = 0; i < world->fighter_count; i++)
            commands[i] = bots_command(bots, i);
        world_tick(world, commands);
        count_events(&verdict, world, &last_hit);
        style_watch(&verdict.style, world);
        for (int i = 0; i < world->fighter_count; i++)
            verdict.longest_stall =
                fmax(verdict.longest_stall, stall_seconds(&stalls[i], world, &world->fighters[i]));
    }
    verdict.winner = world->match.winner;
    verdict.seconds = world->time;
    for (int i = 0; i < world->fighter_count; i++)
        verdict.tallies[i] = world->fighters[i].tally;
    bots_free(bots);
    world_free(world);
    return verdict;
}

Verdict referee_match(const Map *map, const char *line_up, uint64_t seed) {
    return referee_play(&fight_mode, map, line_up, seed);
}
