// One world being played and watched: its map, whoever commands its fighters, its camera and its picture.
// The demo and a match are each a session.
#pragma once

#include "app/controller.h"
#include "app/level.h"
#include "app/round_replay.h"
#include "app/tour.h"
#include "audio/audio.h"
#include "bots/bot.h"
#include "core/clock.h"
#include "view/camera/director.h"
#include "view/hud/match.h"

typedef struct {
    const char *map;         // a path or built-in name
    const MatchSetup *match; // NULL for the demo
    unsigned devices[MAX_FIGHTERS];
    bool tour;             // the demo plays itself
    bool replays;          // the deciding moment is shown again after each round
    bool rotates;          // each later round is in the mode's next arena; `map` is its first
    Renderer *renderer;    // NULL to draw nothing
    LevelChoices *choices; // NULL to read every map as it is
} SessionSetup;

typedef struct {
    Level level;
    LevelChoices *choices;
    LevelChoice no_choice;
    World *world;
    StepClock clock;
    Controller controllers[MAX_FIGHTERS];
    Bots *bots;
    bool touring;
    Tour tour;
    Director director;
    Renderer *renderer;
    Scene *scene;
    Error art_problem; // for whoever shows messages to take
    MatchHud hud;
    bool replays, rotates;
    Highlights highlights;
    RoundReplay replay; // the match waits while it plays
    int replayed_round;

    // Set these at any time.
    bool paused, follow_flyer;
    bool backdrop;  // behind a menu: silent, and framed to the right of it
    bool hands_off; // the input is a menu's
    SidecamManual manual;
    double peek; // down to up, -1 to 1
} Session;

typedef struct {
    double dt;
    double aspect;
    Vec2 cursor; // in the stage, -1 to 1, y up
    SidecamSettings camera;
    Audio *audio; // NULL for silence
} SessionStep;

Session *session_open(const SessionSetup *setup, Error *error);
void session_close(Session *session);

// Loads the map again if it has been saved. A broken save leaves the old level, and fails.
bool session_reload(Session *session, Notice *notice, Error *error);
// The same at once, for a new choice of solids or scale.
bool session_load_again(Session *session, Error *error);
// Centres the demo's player on a place, or on the nearest room above it. False if there is none.
bool session_place_player(Session *session, Vec2 place);

static inline bool session_is_replaying(const Session *session) {
    return session->replay.world != NULL;
}

// Puts the demo's player back at the spawn.
void session_restart_demo(Session *session);
// Before the first session_advance(): starts a match between bots with the fight under way.
void session_skip_countdown(Session *session);
// Once a frame.
void session_read_input(Session *session, const Bindings *bindings, const Input *input);
// Ticks the world and then moves the camera. A paused session moves only its camera.
void session_advance(Session *session, const SessionStep *step);
// Animates the scene by `dt` and draws it.
void session_draw(Session *session, const SceneShot *shots, int shot_count, double dt);
