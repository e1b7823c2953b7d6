// `snowfight demo`: one body and a flyer for the camera to follow.
#include "app/activity.h"

#include "app/hints.h"
#include "ui/ui.h"
#include "view/camera/camera_point.h"

#define MARGIN 10.0
#define PEEKING_TILT 0.6 // a stick that runs is seldom level
#define PILL_ROUNDING 10.0

typedef struct {
    Activity activity;
    Desktop *desktop;
    bool ends_with_tour, hints_hidden, play_clicked;
} Demo;

static bool any_pad_pressed(const Input *input, PadButton button) {
    for (int i = 0; i < INPUT_MAX_PADS; i++)
        if (input->pads[i].pressed[button])
            return true;
    return false;
}

static ActivityRequest update(Activity *activity, const Frame *frame) {
    Demo *demo = (Demo *)activity;
    Session *session = activity->session;
    const Input *input = &frame->input;
    if (input->pressed[KEY_F] || any_pad_pressed(input, PAD_Y))
        session->follow_flyer = !session->follow_flyer;
    if (input->pressed[KEY_R])
        session_restart_demo(session);
    demo->hints_hidden ^= input->pressed[KEY_H];
    session->manual.grabbed = input->down[KEY_MOUSE_MIDDLE];
    session->manual.wheel += input->wheel.y;
    session->manual.push = to_camera(input->pads[0].right_stick);
    const double stick = input->pads[0].left_stick.y;
    const bool down = input->down[KEY_K] || session->world->fighters[0].ducking;
    session->peek = fabs(stick) > PEEKING_TILT ? stick : input->down[KEY_I] - down;
    if (input->pressed[KEY_ESCAPE] || (demo->ends_with_tour && tour_finished(&session->tour)))
        return ACTIVITY_QUIT;
    const bool play = demo->play_clicked || input->pressed[KEY_ENTER] || any_pad_pressed(input, PAD_START);
    demo->play_clicked = false;
    return play ? ACTIVITY_SWITCH : ACTIVITY_STAY;
}

static Box pill_around(Vec2 centre, UiText style, const char *text) {
    return box_around(centre, vec2_add(vec2_scale(canvas_text_size(style, text), 0.5), (Vec2){14, 8}));
}

static bool draw_play_button(PixelRect stage) {
    const char *label = "Play Snowfight  [Enter]";
    const UiText style = {.size = 18, .color = UI_NIGHT, .anchor = {0.5, 0.5}};
    const Vec2 half = pill_around((Vec2){0, 0}, style, label).max;
    const Box box = box_around(vec2_add(box_grow(ui_from_pixels(stage), -MARGIN).min, half), half);
    const UiGrip grip = ui_grip("play", box);
    canvas_fill_box(box, grip.hovered ? UI_WHITE : UI_AMBER, PILL_ROUNDING);
    canvas_text(box_centre(box), style, label);
    return grip.held;
}

static void draw_caption(PixelRect stage, const char *caption) {
    const Box area = ui_from_pixels(stage);
    const Vec2 place = {box_centre(area).x, mix(area.min.y, area.max.y, 0.8)};
    const UiText style = {.size = 18, .color = UI_WHITE, .anchor = {0.5, 0.5}};
    canvas_fill_box(pill_around(place, style, caption), color_fade(UI_NIGHT, 0.8), PILL_ROUNDING);
    canvas_text(place, style, caption);
}

static void draw(Activity *activity, const Frame *frame, const SceneShot *shots, int shot_count) {
    Demo *demo = (Demo *)activity;
    const Level *level = &activity->session->level;
    (void)shot_count;
    const char *caption = level_camera_caption(level->camera, shots[0].view);
    if (caption)
        draw_caption(frame->stage, caption);
    if (demo->hints_hidden || frame->lab_open)
        return;
    hints_draw_demo(frame->stage, &demo->desktop->preferences.bindings, activity->session);
    demo->play_clicked = draw_play_button(frame->stage);
}

static void close_demo(Activity *activity) {
    session_close(activity->session);
    free(activity);
}

Activity *demo_open(Desktop *desktop, const Options *options, const char *map, Error *error) {
    const bool tour = options->tour && options->job == JOB_DEMO;
    const SessionSetup setup = {.map = map ? map : "demo",
                                .devices = {ALL_DEVICES},
                                .tour = tour,
                                .renderer = desktop->renderer,
                                .choices = &desktop->level_choices};
    Session *session = session_open(&setup, error);
    if (!session)
        return NULL;
    Demo *demo = memory_new(1, sizeof *demo);
    *demo = (Demo){.activity = {session, "Sidecam demo", update, draw, close_demo},
                   .desktop = desktop,
                   .ends_with_tour = tour && isinf(options->seconds)};
    return &demo->activity;
}
