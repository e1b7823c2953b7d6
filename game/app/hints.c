#include "app/hints.h"

#include "platform/window.h"
#include "ui/ui.h"

#include <string.h>

#define MATCH_HINT_SECONDS 9.0
#define LESSON_ZOOM 1.15
#define ROW_HEIGHT 30.0 // points

// One word for each key cap, as KeyHint wants them.
typedef struct {
    char text[2 * sizeof(KeyLabel)];
} Caps;

static Caps cap_of(const Bindings *bindings, Layout layout, Action action) {
    const int *codes = bindings->codes[layout][action];
    const int code = codes[0] ? codes[0] : codes[1];
    Caps cap;
    snprintf(cap.text, sizeof cap.text, "%s",
             layout == LAYOUT_PAD ? binding_name(layout, code) : window_key_label((Key)code).text);
    for (char *space; (space = strchr(cap.text, ' '));)
        *space = '_';
    return cap;
}

static Caps pair_of(const Bindings *bindings, Layout layout, Action first, Action second) {
    Caps caps = cap_of(bindings, layout, first);
    const size_t length = strlen(caps.text);
    snprintf(caps.text + length, sizeof caps.text - length, " %.*s", (int)sizeof(KeyLabel) - 1,
             cap_of(bindings, layout, second).text);
    return caps;
}

// `room` is the part of the stage that other rows have left.
static void draw_keys(PixelRect stage, PixelRect room, const KeyHint *hints, int count,
                      const Session *session) {
    SceneShot shots[DIRECTOR_MOST_VIEWS];
    const int shot_count = director_shots(&session->director, stage, shots);
    hud_draw_keys(room, hints, count, session->world, shots, shot_count);
}

void hints_draw_demo(PixelRect stage, const Bindings *bindings, const Session *session) {
    const Caps run = pair_of(bindings, LAYOUT_MOUSE, ACTION_LEFT, ACTION_RIGHT),
               jump = cap_of(bindings, LAYOUT_MOUSE, ACTION_JUMP),
               fly = cap_of(bindings, LAYOUT_MOUSE, ACTION_THROW);
    // On the user's own level these matter more, and the row has no room for all.
    const bool own = session->level.map->files.count > 0;
    const KeyHint hints[] = {
        {run.text, "run"},
        {jump.text, "jump"},
        {"1 2 3", "player, cursor, lead"},
        {"F", session->follow_flyer ? "player" : "flyer"},
        own ? (KeyHint){"Right_Mouse", "place"} : (KeyHint){fly.text, "fly"},
        {"Middle_Mouse", "pan"},
        {"Wheel", "zoom"},
        {"R", "restart"},
        {"F1", "panel"},
        {"Tab", "lab"},
        own ? (KeyHint){"F2", "level"} : (KeyHint){"I K", "peek"},
        {"H", "hide"},
    };
    draw_keys(stage, stage, hints, COUNT_OF(hints), session);
}

static void draw_layout(PixelRect stage, PixelRect room, const Bindings *bindings, Layout layout,
                        const char *whose, const Session *session) {
    const Caps run = pair_of(bindings, layout, ACTION_LEFT, ACTION_RIGHT),
               jump = cap_of(bindings, layout, ACTION_JUMP), duck = cap_of(bindings, layout, ACTION_DUCK),
               throw = cap_of(bindings, layout, ACTION_THROW), scoop = cap_of(bindings, layout, ACTION_SCOOP),
               dash = cap_of(bindings, layout, ACTION_DASH), slide = cap_of(bindings, layout, ACTION_SLIDE),
               tilt = pair_of(bindings, layout, ACTION_AIM_DOWN, ACTION_AIM_UP);
    const KeyHint aims[LAYOUT_COUNT] = {
        {"Mouse", "aim"}, {tilt.text, "aim lower, higher"}, {"Right_Stick", "aim"}};
    const KeyHint hints[] = {{"", whose},           {run.text, "run"},   {jump.text, "jump"},
                             {duck.text, "duck"},   aims[layout],        {throw.text, "hold to throw"},
                             {scoop.text, "scoop"}, {dash.text, "dash"}, {slide.text, "slide"}};
    draw_keys(stage, room, hints, COUNT_OF(hints), session);
}

void hints_draw_match(PixelRect stage, const Bindings *bindings, const Session *session) {
    if (session->world->time > MATCH_HINT_SECONDS)
        return;
    const int row_height = (int)(ROW_HEIGHT * fmax(1, hud_zoom(stage)) * ui_scale());
    PixelRect room = stage;
    bool shown[LAYOUT_COUNT] = {false};
    for (int i = session->world->fighter_count - 1; i >= 0; i--) {
        const Controller *controller = &session->controllers[i];
        const Layout layout = device_layout(controller->active);
        if (!controller->devices || shown[layout])
            continue;
        shown[layout] = true;
        draw_layout(stage, room, bindings, layout,
                    layout == LAYOUT_PAD ? "Pads" : session->world->match.setup.fighters[i].name, session);
        room.height -= row_height;
    }
}

void hints_draw_lesson(const Lessons *lessons, int fighter, const Bindings *bindings, const Session *session,
                       const SceneShot *shots, int shot_count) {
    static const struct {
        Action action;
        const char *words;
    } texts[LESSONS] = {[LESSON_WALL_JUMP] = {ACTION_JUMP, "jump off the wall"},
                        [LESSON_SLIDE] = {ACTION_SLIDE, "hold to slide: fast on slopes and ice"},
                        [LESSON_DASH] = {ACTION_DASH, "dash"},
                        [LESSON_CATCH] = {ACTION_DASH, "dash at a snowball to catch it"},
                        [LESSON_RETURN] = {ACTION_THROW, "tap to throw it back at full power"}};
    if (!lessons->showing)
        return;
    const Action action = texts[lessons->showing].action;
    const Layout layout = device_layout(session->controllers[fighter].active);
    const int *codes = bindings->codes[layout][action];
    const Caps cap = cap_of(bindings, layout, action);
    const KeyHint hint = codes[0] || codes[1] ? (KeyHint){cap.text, texts[lessons->showing].words}
                                              : (KeyHint){"", "A move has no key yet: see Options"};
    const Vec2 centre =
        pose_position(session->world->fighters[fighter].pose, step_clock_blend(&session->clock));
    for (const SceneShot *shot = shots; shot < shots + shot_count; shot++) {
        const double zoom = LESSON_ZOOM * fmax(1, hud_zoom(shot->viewport));
        Box body;
        if (hud_shows_fighter(shot, centre, &body))
            hud_draw_key((Vec2){box_centre(body).x, body.max.y + ROW_HEIGHT * zoom}, 0.5, hint, zoom,
                         lessons->opacity);
    }
}

void hints_draw_replay(PixelRect stage, const Bindings *bindings, const Session *session) {
    Caps cap = {"Enter"};
    for (int i = session->world->fighter_count - 1; i >= 0; i--)
        if (session->controllers[i].devices)
            cap = cap_of(bindings, device_layout(session->controllers[i].active), ACTION_JUMP);
    const RoundReplay *replay = &session->replay;
    replay_hud_draw((ReplayHud){replay->clip->hero,
                                replay->clip->victim,
                                replay->seconds,
                                replay->position / replay->clip->count,
                                {cap.text, "skip"}},
                    &session->world->match, stage);
}
