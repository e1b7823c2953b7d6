// `snowfight play`: the flow from title to match to results. Behind the title and the set-up, bots play
// in the chosen arena.
#include "app/activity.h"

#include "app/best_times.h"
#include "app/hints.h"
#include "app/menu.h"
#include "sim/modes/avalanche.h"

#include <time.h>

// Seconds after the match's end.
#define RESULTS_AFTER 3.0
#define TOUR_ENDS_AFTER 4.0
#define BOTS_RESTART_AFTER 7.0

typedef enum { MATCH_BACKDROP, MATCH_PLAYED, MATCH_TOUR } MatchKind;

typedef struct {
    Activity activity;
    Desktop *desktop;
    const Options *options;
    Menu *menu;
    MenuRequest request; // made while drawing, and met before the next frame advances
    Lineup lineup;
    char own_arena[PATH_CAPACITY]; // which the line-up borrows
    uint64_t seed;                 // of the next match
    MatchKind kind;
    Lineup started; // what the present session began with
    bool end_noted, results_shown;
    bool menu_just_opened; // so the press that opened it does not close it
    bool pads_connected[INPUT_MAX_PADS];
    Lessons lessons[MAX_FIGHTERS];
} Play;

// Only a person alone, with somewhere to save it, races against a best time.
static bool keeps_time(const Play *play, const MatchSetup *match) {
    return match->mode == &avalanche_mode && match->fighter_count == 1 &&
           match->fighters[0].control == CONTROL_PERSON && play->desktop->preferences_path[0];
}

static void load_best_time(Play *play, World *world) {
    char path[PATH_CAPACITY];
    best_times_path(path, play->desktop->preferences_path);
    Splits best;
    Error error;
    if (!best_times_load(path, world->map, &best, &error))
        desktop_complain(play->desktop, &error, "No time is kept until the file is mended or deleted.");
    race_set_best(world, &best);
}

static void save_best_time(Play *play, const World *world) {
    const Racer *racer = &race_of(world)->racers[0];
    char path[PATH_CAPACITY];
    best_times_path(path, play->desktop->preferences_path);
    Error error;
    if (racer->seconds > 0 && !race_of(world)->edited &&
        !best_times_offer(path, world->map, &racer->splits, &error))
        desktop_complain(play->desktop, &error, "This time is not kept.");
}

static bool start(Play *play, MatchKind kind, Error *error) {
    const Lineup lineup = kind == MATCH_PLAYED ? play->lineup : lineup_of_bots(&play->lineup);
    SessionSetup setup = {.map = lineup_map(&lineup),
                          .replays = kind != MATCH_BACKDROP,
                          .rotates = kind == MATCH_PLAYED && lineup.rotating,
                          .renderer = play->desktop->renderer,
                          .choices = &play->desktop->level_choices};
    const MatchSetup match = lineup_setup(&lineup, play->seed++, setup.devices);
    setup.match = &match;
    Session *session = session_open(&setup, error);
    if (!session)
        return false;
    if (keeps_time(play, &match))
        load_best_time(play, session->world);
    if (kind == MATCH_BACKDROP)
        session_skip_countdown(session);
    else
        menu_open(play->menu, SCREEN_MATCH);
    session->backdrop = kind == MATCH_BACKDROP;
    session_close(play->activity.session);
    play->activity.session = session;
    play->kind = kind;
    play->started = lineup;
    play->end_noted = play->results_shown = false;
    return true;
}

// The user's own arena may have been saved broken since it last loaded.
static void restart(Play *play, MatchKind kind) {
    Error error;
    if (start(play, kind, &error))
        return;
    desktop_complain(play->desktop, &error, "Choose another arena, or mend this one.");
    play->lineup.arena = 0;
    menu_open(play->menu, SCREEN_SETUP);
    start(play, MATCH_BACKDROP, &error);
}

static void open_menu(Play *play, Screen screen) {
    menu_open(play->menu, screen);
    play->menu_just_opened = true;
}

static bool is_in_use(const Session *session, Device device) {
    for (int i = 0; i < MAX_FIGHTERS; i++)
        if (session->controllers[i].devices && session->controllers[i].active == device)
            return true;
    return false;
}

static bool wants_pause(Play *play, const Input *input) {
    bool pause = input->pressed[KEY_ESCAPE];
    pause |= play->kind == MATCH_PLAYED && (input->focus_lost || input->minimised);
    for (int i = 0; i < INPUT_MAX_PADS; i++) {
        const Pad *pad = &input->pads[i];
        const bool unplugged = play->pads_connected[i] && !pad->connected;
        if (pad->connected != play->pads_connected[i])
            notice_news(&play->desktop->notice, "Pad %d %s", i + 1, unplugged ? "is unplugged" : "is ready");
        play->pads_connected[i] = pad->connected;
        pause |= pad->pressed[PAD_START] ||
                 (unplugged && is_in_use(play->activity.session, (Device)(DEVICE_PAD + i)));
    }
    return pause;
}

static ActivityRequest follow_match_end(Play *play) {
    const Options *options = play->options;
    const Match *match = &play->activity.session->world->match;
    if (match->phase != PHASE_MATCH_OVER)
        return ACTIVITY_STAY;
    if (play->kind != MATCH_BACKDROP) {
        if (options->stats && !play->end_noted)
            printf("winner %s\n", match->winner_name);
        if (keeps_time(play, &match->setup) && !play->end_noted)
            save_best_time(play, play->activity.session->world);
        play->end_noted = true;
        if (match->phase_time >= RESULTS_AFTER && !play->results_shown) {
            open_menu(play, SCREEN_RESULTS);
            play->results_shown = true;
        }
    }
    const bool only_match = options->stats || (options->headless && isinf(options->seconds));
    if (play->kind == MATCH_TOUR && only_match && match->phase_time >= TOUR_ENDS_AFTER)
        return ACTIVITY_QUIT;
    if (play->kind == MATCH_PLAYED || match->phase_time < BOTS_RESTART_AFTER)
        return ACTIVITY_STAY;
    if (play->kind == MATCH_TOUR && !options->map)
        play->lineup.arena = (play->lineup.arena + 1) % lineup_arena_count(&play->lineup);
    restart(play, play->kind);
    return ACTIVITY_STAY;
}

static ActivityRequest update(Activity *activity, const Frame *frame) {
    static const char *const titles[] = {
        [SCREEN_MATCH] = "Snowfight: match",     [SCREEN_TITLE] = "Snowfight",
        [SCREEN_SETUP] = "Snowfight: set-up",    [SCREEN_PAUSE] = "Snowfight: paused",
        [SCREEN_OPTIONS] = "Snowfight: options", [SCREEN_KEYS] = "Snowfight: keys",
        [SCREEN_RESULTS] = "Snowfight: results"};
    Play *play = (Play *)activity;
    const MenuRequest request = play->request;
    play->request = MENU_NOTHING;
    play->menu_just_opened = false;
    if (request == MENU_QUIT || request == MENU_GO_TO_DEMO)
        return request == MENU_QUIT ? ACTIVITY_QUIT : ACTIVITY_SWITCH;
    if (request == MENU_START_MATCH)
        restart(play, play->kind == MATCH_TOUR ? MATCH_TOUR : MATCH_PLAYED);
    else if (request == MENU_LEAVE_MATCH || play->started.arena != play->lineup.arena ||
             play->started.mode != play->lineup.mode)
        restart(play, MATCH_BACKDROP);
    if (wants_pause(play, &frame->input) && menu_screen(play->menu) == SCREEN_MATCH)
        open_menu(play, SCREEN_PAUSE);
    const ActivityRequest ending = follow_match_end(play);

    const Screen screen = menu_screen(play->menu);
    activity->session->hands_off = screen != SCREEN_MATCH;
    activity->session->paused =
        play->kind != MATCH_BACKDROP && screen != SCREEN_MATCH && screen != SCREEN_RESULTS;
    activity->title = screen == SCREEN_MATCH && session_is_replaying(activity->session) ? "Snowfight: replay"
                                                                                        : titles[screen];
    return ending;
}

static void teach(Play *play, const Frame *frame, const SceneShot *shots, int shot_count) {
    const Session *session = play->activity.session;
    const Bindings *bindings = &play->desktop->preferences.bindings;
    hints_draw_match(frame->stage, bindings, session);
    for (int i = 0; i < session->world->fighter_count; i++) {
        if (!session->controllers[i].devices)
            continue;
        lessons_update(&play->lessons[i], session->world, i, frame->dt);
        hints_draw_lesson(&play->lessons[i], i, bindings, session, shots, shot_count);
    }
}

static void draw(Activity *activity, const Frame *frame, const SceneShot *shots, int shot_count) {
    Play *play = (Play *)activity;
    const Session *session = activity->session;
    const Screen screen = menu_screen(play->menu);
    const Bindings *bindings = &play->desktop->preferences.bindings;
    const bool replaying = session_is_replaying(session);
    if (replaying)
        hints_draw_replay(frame->stage, bindings, session);
    else if (screen == SCREEN_MATCH || screen == SCREEN_PAUSE)
        match_hud_draw(&session->hud, session->world, step_clock_blend(&session->clock), frame->stage, shots,
                       shot_count);
    if (screen == SCREEN_MATCH) {
        if (!replaying)
            teach(play, frame, shots, shot_count);
        return;
    }
    Input input = frame->input;
    if (play->menu_just_opened)
        input_next_frame(&input);
    play->request = menu_frame(play->menu, &(MenuFrame){.lineup = &play->lineup,
                                                        .preferences = &play->desktop->preferences,
                                                        .stage = frame->stage,
                                                        .world = session->world,
                                                        .input = &input,
                                                        .audio = play->desktop->audio,
                                                        .dt = frame->dt});
}

static void close_play(Activity *activity) {
    session_close(activity->session);
    menu_destroy(((Play *)activity)->menu);
    free(activity);
}

Activity *play_open(Desktop *desktop, const Options *options, const char *map, Error *error) {
    const bool repeatable = options->has_seed || options->tour || options->fixed;
    Play *play = memory_new(1, sizeof *play);
    *play = (Play){.activity = {NULL, "Snowfight", update, draw, close_play},
                   .desktop = desktop,
                   .options = options,
                   .menu = menu_create(),
                   .lineup = lineup_default(),
                   .seed = repeatable ? options->seed : (uint64_t)time(NULL)};
    const GameMode *mode = options->mode || !map ? options->mode : mode_of_arena(map);
    if (mode)
        lineup_set_mode(&play->lineup, mode);
    if (map) {
        snprintf(play->own_arena, sizeof play->own_arena, "%s", map);
        lineup_set_arena(&play->lineup, play->own_arena);
    }
    if (start(play, options->tour && options->job == JOB_PLAY ? MATCH_TOUR : MATCH_BACKDROP, error))
        return &play->activity;
    close_play(&play->activity);
    return NULL;
}
