// The fight: a knock-out is a point, and falling off the map unaided loses one.
#include "sim/internals.h"

static void update(World *world) {
    for (size_t i = 0; i < world->events.count && match_is_live(&world->match); i++) {
        const Event event = world->events.items[i];
        if (event.kind != EVENT_KNOCKOUT)
            continue;
        if (event.other == NOBODY)
            match_score(world, world->fighters[event.who].team, -1);
        else
            match_score(world, world->fighters[event.other].team, 1);
        if (!match_is_live(&world->match))
            world->match.winning_throw = world->internals->fighters[event.who].felled_by;
    }
}

const GameMode fight_mode = {.name = "fight",
                             .title = "Fight",
                             .help = "Knock the others out",
                             .round_help = "Three knock-outs win a round",
                             .go = "Let it snow!",
                             .arenas = {"village", "lake", "peak"},
                             .alone = &practice_mode,
                             .round_seconds = ROUND_SECONDS,
                             .sudden_death_seconds = SUDDEN_DEATH_SECONDS,
                             .points_to_win = KNOCKOUTS_TO_WIN,
                             .knockouts_score = true,
                             .furnishes = true,
                             .update = update};
