#include "sim/internals.h"

#include <stdio.h>
#include <string.h>

static void enter(Match *match, Phase phase, double seconds) {
    match->phase = phase;
    match->phase_time = 0;
    match->time_left = seconds;
}

static void announce(World *world, EventKind kind, int other) {
    emit(world, (Event){.kind = kind, .who = NOBODY, .other = other, .strength = 1});
}

void match_start_round(World *world) {
    Match *match = &world->match;
    const GameMode *mode = match->setup.mode;
    match->round++;
    match->round_winner = NOBODY;
    match->verdict[0] = '\0';
    match->winning_throw = (WinningThrow){0};
    for (int team = 0; team < MAX_FIGHTERS; team++)
        match->points[team] = world->internals->round_damage[team] = 0;
    if (mode->round_seconds > 0)
        enter(match, PHASE_COUNTDOWN, COUNTDOWN_SECONDS);
    memset(world->mode_state, 0, mode->state_size);
    arena_reset(world);
    fighters_line_up(world);
    if (mode->prepare)
        mode->prepare(world);
}

// A set of teams, one bit each.
typedef unsigned Teams;

static Teams all_teams(const Match *match) {
    Teams teams = 0;
    for (int i = 0; i < match->setup.fighter_count; i++)
        teams |= 1u << match->setup.fighters[i].team;
    return teams;
}

static Teams leaders(Teams teams, const int scores[MAX_FIGHTERS]) {
    Teams best = 0;
    int most = 0;
    for (int team = 0; team < MAX_FIGHTERS; team++)
        if (teams >> team & 1 && scores[team] >= most) {
            best = (scores[team] == most ? best : 0) | 1u << team;
            most = scores[team];
        }
    return best;
}

static int only_team(Teams teams) {
    for (int team = 0; team < MAX_FIGHTERS; team++)
        if (teams == 1u << team)
            return team;
    return NOBODY;
}

static int draw_lots(World *world, Teams teams) {
    for (;;) {
        const int team = random_below(&world->internals->random, MAX_FIGHTERS);
        if (teams >> team & 1)
            return team;
    }
}

// The team that has won the match, if any. Level on rounds at the end, it goes by points, then the last
// round.
static int match_winner(World *world) {
    const Match *match = &world->match;
    const int rounds_left = match->setup.rounds - match->round;
    const Teams ahead = leaders(all_teams(match), match->rounds_won);
    if (rounds_left == 0) {
        const Teams best = leaders(ahead, world->internals->match_points);
        return best >> match->round_winner & 1 ? match->round_winner : draw_lots(world, best);
    }
    const int leader = only_team(ahead);
    for (int team = 0; team < MAX_FIGHTERS && leader != NOBODY; team++)
        if (team != leader && match->rounds_won[team] + rounds_left >= match->rounds_won[leader])
            return NOBODY;
    return leader;
}

static void name_winner(Match *match) {
    for (int i = 0; i < match->setup.fighter_count; i++) {
        const size_t used = strlen(match->winner_name);
        if (match->setup.fighters[i].team == match->winner)
            snprintf(match->winner_name + used, sizeof match->winner_name - used, "%s%.*s", used ? " & " : "",
                     NAME_CAPACITY - 1, match->setup.fighters[i].name);
    }
}

void match_end_round(World *world, int winner) {
    Match *match = &world->match;
    match->round_winner = winner;
    match->rounds_won[winner]++;
    for (int team = 0; team < MAX_FIGHTERS; team++)
        world->internals->match_points[team] += match->points[team];
    announce(world, EVENT_ROUND_END, winner);
    match->winner = match_winner(world);
    if (match->winner == NOBODY) {
        enter(match, PHASE_ROUND_OVER, ROUND_OVER_SECONDS);
        return;
    }
    name_winner(match);
    enter(match, PHASE_MATCH_OVER, 0);
    announce(world, EVENT_MATCH_END, match->winner);
}

void match_score(World *world, int team, int points) {
    Match *match = &world->match;
    if (!match_is_live(match))
        return;
    if (match->points[team] + points >= 0)
        match->points[team] += points;
    const int leader = only_team(leaders(all_teams(match), match->points));
    const int enough = match->setup.mode->points_to_win;
    if (leader != NOBODY &&
        (match->phase == PHASE_SUDDEN_DEATH || (enough > 0 && match->points[leader] >= enough)))
        match_end_round(world, leader);
}

static void run_out_of_time(World *world) {
    Match *match = &world->match;
    const GameMode *mode = match->setup.mode;
    const Teams ahead = leaders(all_teams(match), match->points);
    if (match->phase == PHASE_COUNTDOWN) {
        enter(match, PHASE_FIGHT, mode->round_seconds);
        announce(world, EVENT_ROUND_START, NOBODY);
    } else if (match->phase == PHASE_ROUND_OVER) {
        match_start_round(world);
    } else if (match->phase == PHASE_FIGHT && only_team(ahead) == NOBODY && mode->sudden_death_seconds > 0) {
        enter(match, PHASE_SUDDEN_DEATH, mode->sudden_death_seconds);
        announce(world, EVENT_SUDDEN_DEATH, NOBODY);
    } else {
        match_end_round(world, draw_lots(world, leaders(ahead, world->internals->round_damage)));
    }
}

void match_update(World *world) {
    Match *match = &world->match;
    if (match->setup.mode->update)
        match->setup.mode->update(world);
    match->phase_time += TICK;
    if (match->time_left == 0)
        return;
    const double whole_seconds = round(match->time_left);
    if (match->phase == PHASE_COUNTDOWN && whole_seconds > 0 &&
        fabs(match->time_left - whole_seconds) < TICK / 2)
        announce(world, EVENT_COUNTDOWN, (int)whole_seconds);
    match->time_left = count_down(match->time_left);
    if (match->time_left == 0)
        run_out_of_time(world);
}

Match match_new(MatchSetup setup) {
    setup.fighter_count = (int)clamp(setup.fighter_count, 1, MAX_FIGHTERS);
    for (int i = 0; i < MAX_FIGHTERS; i++)
        setup.fighters[i].team =
            (int)clamp(setup.fighters[i].team, 0, MAX_FIGHTERS - 1) % mode_teams(setup.mode);
    Match match = {.setup = setup, .round_winner = NOBODY, .winner = NOBODY};
    if (setup.mode->alone && !match_has_rivals(&match))
        match.setup.mode = setup.mode->alone;
    match.setup.rounds = !match_has_rivals(&match) ? 1 : (int)clamp(setup.rounds, 1, MAX_ROUNDS);
    return match;
}

bool match_has_rivals(const Match *match) {
    return only_team(all_teams(match)) == NOBODY;
}
