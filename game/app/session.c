#include "app/session.h"

#include "view/sound/sounds.h"

// A round's winning throw is shown in slow motion. Ticks only come less often, so the match is the same.
#define SLOW_MOTION_PACE 0.25
#define SLOW_MOTION_SECONDS 0.6 // of the world's time, over which it returns to full speed

// The flyer can be sent anywhere in the first of these middle parts of the view, and may rest in the second.
#define FLYER_RANGE 0.75
#define FLYER_LEASH 0.6
#define FLYER_CLEARANCE 3.0

#define REPLAY_AFTER 1.3    // seconds after the round
#define SKIPPABLE_AFTER 0.5 // so that a press meant for the fight does not skip it

// While the user is asked what is solid, the view shows the level's whole height, up to this many units.
#define TALLEST_SURVEY 64.0

#define BACKDROP_SHIFT 0.35 // of the view's height

// These are made for one map.
static void attach_to_map(Session *session) {
    session->bots = bots_new(session->world);
    session->scene = session->renderer ? scene_create(session->renderer, session->level.map) : NULL;
}

static const World *shown_world(const Session *session) {
    return session_is_replaying(session) ? session->replay.world : session->world;
}

static void cut(Session *session) {
    session->director.cut_next = true;
    if (session->scene)
        scene_cut(session->scene, shown_world(session));
}

static void detach_from_map(Session *session) {
    session->director.cut_next |= session_is_replaying(session);
    round_replay_stop(&session->replay);
    highlights_clear(&session->highlights);
    if (session->scene)
        scene_destroy(session->scene);
    bots_free(session->bots);
}

static LevelChoice *choice_of(Session *session, const char *map) {
    return session->choices ? level_choices_find(session->choices, map) : &session->no_choice;
}

Session *session_open(const SessionSetup *setup, Error *error) {
    Session *session = memory_new(1, sizeof *session);
    session->choices = setup->choices;
    Level level;
    if (!level_open(&level, setup->map, choice_of(session, setup->map), error)) {
        free(session);
        return NULL;
    }
    session->level = level;
    session->touring = setup->tour;
    session->replays = setup->replays;
    session->rotates = setup->rotates;
    session->renderer = setup->renderer;
    session->world = setup->match ? world_new_match(level.map, setup->match) : world_new_demo(level.map);
    session->clock.tick = TICK;
    for (int i = 0; i < MAX_FIGHTERS; i++)
        session->controllers[i].devices = setup->devices[i];
    director_start(&session->director);
    attach_to_map(session);
    return session;
}

void session_close(Session *session) {
    if (!session)
        return;
    detach_from_map(session);
    world_free(session->world);
    level_close(&session->level);
    free(session);
}

static bool change_level(Session *session, const char *map, Error *error) {
    Level level;
    if (!level_open(&level, map, choice_of(session, map), error))
        return false;
    detach_from_map(session);
    world_set_map(session->world, level.map);
    level_close(&session->level);
    session->level = level;
    attach_to_map(session);
    return true;
}

bool session_load_again(Session *session, Error *error) {
    return change_level(session, session->level.map->name, error);
}

bool session_reload(Session *session, Notice *notice, Error *error) {
    if (!level_changed(&session->level))
        return true;
    if (!session_load_again(session, error))
        return false;
    notice_news(notice, "Reloaded %s", session->level.map->name);
    return true;
}

bool session_place_player(Session *session, Vec2 place) {
    Vec2 feet = {place.x, place.y - FIGHTER_HEIGHT / 2};
    if (!map_find_room(session->level.map, &feet))
        return false;
    world_place_fighter(session->world, 0, (Vec2){feet.x, feet.y + FIGHTER_HEIGHT / 2});
    session->follow_flyer = false;
    flyer_place(session->world);
    return true;
}

void session_restart_demo(Session *session) {
    world_place_fighter(session->world, 0, session->world->spawns.items[0]);
    session->follow_flyer = false;
    flyer_place(session->world);
    director_restart(&session->director);
}

// The presses are spent either way, so that none is left for the match.
static void skip_replay_if_asked(Session *session, const Input *input) {
    bool asked = input->pressed[KEY_ENTER];
    for (Controller *c = session->controllers; c < session->controllers + MAX_FIGHTERS; c++) {
        asked |= c->jump.pending || c->charge.pending;
        controller_let_go(c);
    }
    if (asked && !session->hands_off && session->replay.seconds > SKIPPABLE_AFTER) {
        round_replay_stop(&session->replay);
        cut(session);
    }
}

void session_read_input(Session *session, const Bindings *bindings, const Input *input) {
    for (int i = 0; i < session->world->fighter_count; i++) {
        Controller *controller = &session->controllers[i];
        if (session->hands_off)
            controller_let_go(controller);
        else
            controller_read(controller, bindings, input);
    }
    if (session_is_replaying(session))
        skip_replay_if_asked(session, input);
}

// Where there is a flyer nobody throws: the throw button calls it instead.
static Command flyer_command(const Session *session, Command played) {
    const Director *director = &session->director;
    const Vec2 flyer = session->world->flyer.pose.position;
    const Vec2 over_player = vec2_add(session->world->fighters[0].pose.position, (Vec2){0, FLYER_CLEARANCE});
    // Left alone, it tags along.
    const bool straying = !session->follow_flyer &&
                          vec2_distance(flyer, director_keep_in_view(director, flyer, FLYER_LEASH)) > 0;
    const Vec2 goal = director_keep_in_view(director, played.charge ? played.aim : over_player, FLYER_RANGE);
    return (Command){.run = played.run,
                     .jump = played.jump,
                     .duck = played.duck,
                     .fly = played.charge || straying,
                     .fly_goal = goal};
}

static Command command_of(Session *session, int fighter, Vec2 cursor) {
    if (session->touring)
        return tour_command(&session->tour, session->world);
    if (!session->controllers[fighter].devices)
        return bots_command(session->bots, fighter);
    const Vec2 pointer = director_pointer(&session->director, fighter, cursor);
    const Command command =
        controller_command(&session->controllers[fighter], session->world, fighter, pointer);
    return session->world->has_flyer ? flyer_command(session, command) : command;
}

static void present_events(Session *session, const World *world, Audio *audio) {
    director_notice(&session->director, world);
    if (!session->scene)
        return;
    scene_notice(session->scene, world);
    Box seen[DIRECTOR_MOST_VIEWS];
    const int seen_count = director_seen(&session->director, seen);
    sounds_play_events(session->backdrop ? NULL : audio, world, seen, seen_count);
}

// In the last tick before a round.
static void rotate_arena(Session *session) {
    const Match *match = &session->world->match;
    const GameMode *mode = match->setup.mode;
    if (match->phase != PHASE_ROUND_OVER || match->time_left > 1.5 * TICK)
        return;
    Error error;
    if (!change_level(session, mode->arenas[match->round % mode_arena_count(mode)], &error))
        error_report(&error, "snowfight");
}

static void tick(Session *session, const SessionStep *step) {
    World *world = session->world;
    if (session->rotates)
        rotate_arena(session);
    Command commands[MAX_FIGHTERS];
    for (int i = 0; i < world->fighter_count; i++)
        commands[i] = command_of(session, i, step->cursor);
    world_tick(world, commands);
    if (session->replays)
        highlights_record(&session->highlights, world);
    match_hud_notice(&session->hud, world);
    present_events(session, world, step->audio);
}

static void start_replay_when_due(Session *session) {
    const Match *match = &session->world->match;
    const Clip *clip = highlights_deciding(&session->highlights, match);
    if (!clip || match->phase_time < REPLAY_AFTER || session->replayed_round == match->round)
        return;
    session->replayed_round = match->round;
    round_replay_start(&session->replay, clip, session->world);
    cut(session);
}

static void advance_replay(Session *session, const SessionStep *step) {
    round_replay_advance(&session->replay, session->paused ? 0 : step->dt);
    while (round_replay_next_tick(&session->replay))
        present_events(session, session->replay.world, step->audio);
    if (!session_is_replaying(session))
        cut(session);
}

void session_skip_countdown(Session *session) {
    while (session->world->match.phase == PHASE_COUNTDOWN)
        world_tick(session->world, (Command[MAX_FIGHTERS]){0});
}

static double pace(const Session *session) {
    const Match *match = &session->world->match;
    if (session->paused || session->level.map->undecided)
        return 0;
    if (session_is_replaying(session))
        return round_replay_pace(&session->replay);
    if (!match_round_is_over(match) || !match->winning_throw.happened)
        return 1;
    return mix(SLOW_MOTION_PACE, 1, pow(fmin(match->phase_time / SLOW_MOTION_SECONDS, 1), 2));
}

static void advance_match(Session *session, const SessionStep *step) {
    for (int ticks = step_clock_advance(&session->clock, step->dt * pace(session)); ticks > 0; ticks--)
        tick(session, step);
    start_replay_when_due(session);
}

void session_advance(Session *session, const SessionStep *step) {
    if (session_is_replaying(session))
        advance_replay(session, step);
    else
        advance_match(session, step);
    DirectorFrame frame = {.dt = step->dt,
                           .blend = step_clock_blend(&session->clock),
                           .aspect = step->aspect,
                           .settings = step->camera,
                           .level = session->level.camera,
                           .cursor = step->cursor,
                           .manual = session->manual,
                           .peek = session->peek,
                           .follow_flyer = session->follow_flyer};
    const Map *map = session->level.map;
    if (map->undecided) {
        frame.settings.view.height =
            fmax(frame.settings.view.height, fmin(box_size(map->extent).y, TALLEST_SURVEY));
        frame.settings.bounds.top = map->extent.max.y;
    }
    if (session->backdrop)
        frame.settings.offset.x -= BACKDROP_SHIFT * frame.settings.view.height;
    for (int i = 0; i < session->world->fighter_count; i++)
        if (session->controllers[i].devices)
            frame.viewers[frame.viewer_count++] =
                (Viewer){i, controller_aims_with_mouse(&session->controllers[i])};
    ReplaySubject subject;
    if (session_is_replaying(session)) {
        subject = round_replay_subject(&session->replay, !session->paused);
        frame.replay = &subject;
    }
    director_update(&session->director, session->world, &frame);
    session->manual.wheel = 0;
}

void session_draw(Session *session, const SceneShot *shots, int shot_count, double dt) {
    scene_set_art(session->scene, level_shows_art(&session->level), session->level.choice->style,
                  &session->art_problem);
    const bool replaying = session_is_replaying(session);
    scene_update(session->scene, shown_world(session),
                 replaying ? round_replay_blend(&session->replay) : step_clock_blend(&session->clock),
                 dt * pace(session));
    for (int i = 0; i < shot_count; i++)
        scene_draw(session->scene, &shots[i]);
}
