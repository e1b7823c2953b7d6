#include "app/lineup.h"

#include <stdio.h>
#include <string.h>

// What can fill a seat, in the order that they are offered: each device, each bot, then nobody.
enum { CHOICE_FIRST_BOT = DEVICE_COUNT, CHOICE_NOBODY = CHOICE_FIRST_BOT + 3, CHOICE_COUNT };

static const char *const choice_titles[CHOICE_COUNT] = {
    "Keys and mouse", "Keys only", "Pad 1",      "Pad 2",    "Pad 3",
    "Pad 4",          "Easy bot",  "Normal bot", "Hard bot", "Nobody"};
static const char *const person_names[MAX_FIGHTERS] = {"Player 1", "Player 2", "Player 3", "Player 4"};
static const char *const bot_names[MAX_FIGHTERS] = {"Flurry", "Sleet", "Drift", "Frost"};

Lineup lineup_default(void) {
    return (Lineup){.seats = {{.taken = true, .control = CONTROL_PERSON, .device = DEVICE_MOUSE},
                              {.taken = true, .control = CONTROL_EASY_BOT, .team = 1},
                              {.team = 2},
                              {.team = 3}},
                    .mode = modes[0],
                    .rounds = 3};
}

Lineup lineup_of_bots(const Lineup *like) {
    Lineup lineup = *like;
    lineup.rounds = 1;
    for (int i = 0; i < MAX_FIGHTERS; i++)
        lineup.seats[i] = (Seat){.taken = true, .control = CONTROL_HARD_BOT, .team = i};
    return lineup;
}

static bool is_on_own_arena(const Lineup *lineup) {
    return lineup->arena >= mode_arena_count(lineup->mode);
}

void lineup_set_mode(Lineup *lineup, const GameMode *mode) {
    lineup->rotating &= mode_arena_count(mode) > 1;
    lineup->arena = is_on_own_arena(lineup) ? mode_arena_count(mode) : 0;
    lineup->mode = mode;
}

void lineup_set_arena(Lineup *lineup, const char *map) {
    lineup->arena = 0;
    while (!is_on_own_arena(lineup) && strcmp(map, lineup_map(lineup)) != 0)
        lineup->arena++;
    if (is_on_own_arena(lineup))
        lineup->own_arena = map;
}

int lineup_arena_count(const Lineup *lineup) {
    return mode_arena_count(lineup->mode) + (lineup->own_arena != NULL);
}

void lineup_cycle_arena(Lineup *lineup, int step) {
    const int count = lineup_arena_count(lineup), choices = count + (mode_arena_count(lineup->mode) > 1);
    const int chosen = ((lineup->rotating ? count : lineup->arena) + step + choices) % choices;
    lineup->rotating = chosen == count;
    lineup->arena = chosen % count;
}

const char *lineup_map(const Lineup *lineup) {
    return is_on_own_arena(lineup) ? lineup->own_arena : lineup->mode->arenas[lineup->arena];
}

static bool is_person(Seat seat) {
    return seat.taken && seat.control == CONTROL_PERSON;
}

static int choice_of(Seat seat) {
    if (!seat.taken)
        return CHOICE_NOBODY;
    return is_person(seat) ? (int)seat.device : CHOICE_FIRST_BOT + (int)seat.control - CONTROL_EASY_BOT;
}

static void fill(Seat *seat, int choice) {
    *seat = (Seat){.taken = choice != CHOICE_NOBODY, .team = seat->team};
    if (choice < CHOICE_FIRST_BOT)
        seat->device = (Device)choice;
    else if (seat->taken)
        seat->control = (Control)(CONTROL_EASY_BOT + choice - CHOICE_FIRST_BOT);
}

static bool is_seated(const Lineup *lineup, Device device) {
    for (int i = 0; i < MAX_FIGHTERS; i++)
        if (choice_of(lineup->seats[i]) == (int)device)
            return true;
    return false;
}

static bool is_present(Device device, const Input *input) {
    return device < DEVICE_PAD || input->pads[device - DEVICE_PAD].connected;
}

void lineup_cycle_seat(Lineup *lineup, int seat, int step, const Input *input) {
    int choice = choice_of(lineup->seats[seat]);
    do
        choice = (choice + step + CHOICE_COUNT) % CHOICE_COUNT;
    while (choice < CHOICE_FIRST_BOT &&
           (is_seated(lineup, (Device)choice) || !is_present((Device)choice, input)));
    fill(&lineup->seats[seat], choice);
}

void lineup_join(Lineup *lineup, Device device) {
    if (is_seated(lineup, device))
        return;
    Seat *best = NULL;
    for (int i = 0; i < MAX_FIGHTERS && (!best || best->taken); i++)
        if (!is_person(lineup->seats[i]))
            best = &lineup->seats[i];
    if (best)
        fill(best, (int)device);
}

const char *seat_title(Seat seat) {
    return choice_titles[choice_of(seat)];
}

static int count_people(const Lineup *lineup) {
    int people = 0;
    for (int i = 0; i < MAX_FIGHTERS; i++)
        people += is_person(lineup->seats[i]);
    return people;
}

const char *lineup_problem(const Lineup *lineup, const Input *input) {
    bool anyone = false;
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        const Seat seat = lineup->seats[i];
        anyone |= seat.taken;
        if (is_person(seat) && count_people(lineup) > 1 && !is_present(seat.device, input))
            return "A chosen pad is not plugged in";
    }
    return anyone ? NULL : "Choose at least one fighter";
}

MatchSetup lineup_setup(const Lineup *lineup, uint64_t seed, unsigned devices[MAX_FIGHTERS]) {
    MatchSetup setup = {.mode = lineup->mode, .rounds = lineup->rounds, .seed = seed};
    for (int i = 0; i < MAX_FIGHTERS; i++) {
        const Seat seat = lineup->seats[i];
        if (!seat.taken)
            continue;
        const unsigned own = count_people(lineup) == 1 ? ALL_DEVICES : 1u << seat.device;
        devices[setup.fighter_count] = is_person(seat) ? own : 0;
        FighterSetup *fighter = &setup.fighters[setup.fighter_count++];
        *fighter = (FighterSetup){.control = seat.control, .team = seat.team};
        snprintf(fighter->name, sizeof fighter->name, "%s", is_person(seat) ? person_names[i] : bot_names[i]);
    }
    return setup;
}
