#include "app/loop.h"

#include "app/activity.h"
#include "app/level_panel.h"
#include "app/recorder.h"
#include "app/stats.h"
#include "core/temporaries.h"
#include "lab/lab.h"
#include "ui/ui.h"

#include <signal.h>
#include <string.h>

#define FIXED_FRAME (1.0 / 60)
#define TIME_SLACK 1e-6 // so that rounding adds no frame to --seconds

// The demo and the game each keep their camera and lab while the other runs.
typedef struct {
    SidecamSettings settings;
    Lab *lab;
    char *map; // the user's own, or NULL
} Side;

typedef struct {
    const Options *options;
    Desktop desktop;
    Side sides[2]; // by Job
    Job job;
    Activity *activity;
    LevelPanel level_panel;
    Recorder recorder;
    Stats stats;
    Vec2 cursor;        // on the stage
    double time;        // the sum of the frames
    double camera_time; // the sum of the camera's steps, which the lab may hold back
    bool ending;
} Loop;

static volatile sig_atomic_t interrupted;

// The first signal ends the run tidily, with its trace and screenshot. A second ends it at once.
static void on_signal(int number) {
    if (interrupted)
        temporaries_end_by_signal(number);
    interrupted = true;
}

static bool open_lab(Loop *loop, Job job, Error *error) {
    const Options *options = loop->options;
    Side *side = &loop->sides[job];
    if (side->lab || options->headless)
        return true;
    const bool first = job == options->job;
    side->lab = lab_create(&side->settings,
                           &(LabOptions){.camera = &options->camera,
                                         .base = job == JOB_PLAY ? director_match_settings : NULL,
                                         .replay = first ? options->replay : NULL,
                                         .replay_format = options->replay_format,
                                         .open = first && options->lab,
                                         .small_panel = job == JOB_DEMO},
                           error);
    return side->lab != NULL;
}

// A failure leaves the present activity running.
static bool enter(Loop *loop, Job job, const char *map, Error *error) {
    if (!open_lab(loop, job, error))
        return false;
    Activity *activity = (job == JOB_DEMO ? demo_open : play_open)(&loop->desktop, loop->options, map, error);
    if (!activity)
        return false;
    if (loop->activity)
        loop->activity->close(loop->activity);
    loop->activity = activity;
    loop->job = job;
    char *kept = map ? memory_copy_text(map) : NULL;
    free(loop->sides[job].map);
    loop->sides[job].map = kept;
    return true;
}

// A level that is being tried in the demo can be fought in too.
static void switch_activity(Loop *loop) {
    const Job job = loop->job == JOB_DEMO ? JOB_PLAY : JOB_DEMO;
    Error error;
    if (!enter(loop, job, loop->sides[job].map ? loop->sides[job].map : loop->sides[JOB_DEMO].map, &error))
        desktop_complain(&loop->desktop, &error, "Mend the map and try again.");
}

static void open_map(Loop *loop, const char *path) {
    Error error;
    if (path && !enter(loop, loop->job, path, &error))
        desktop_complain(&loop->desktop, &error, "The old level stays.");
}

// Over a panel or outside the window, the cursor stays where it last was, unless it is dragging.
static void track_cursor(Loop *loop, const Frame *frame) {
    const Input *input = &frame->input;
    if (!input->mouse_inside && !input->down[KEY_MOUSE_LEFT] && !input->down[KEY_MOUSE_MIDDLE])
        return;
    const PixelRect stage = frame->stage;
    loop->cursor = (Vec2){clamp(2 * (input->mouse.x - stage.x) / stage.width - 1, -1, 1),
                          clamp(1 - 2 * (input->mouse.y - stage.y) / stage.height, -1, 1)};
}

static void take_input(Loop *loop, const Frame *frame) {
    const Input *input = &frame->input;
    for (SidecamPoint point = SIDECAM_POINT_PLAYER; point <= SIDECAM_POINT_LEAD; point++)
        if (input->pressed[KEY_1 + point])
            loop->sides[loop->job].settings.target.point = point;
    track_cursor(loop, frame);
    session_read_input(loop->activity->session, &loop->desktop.preferences.bindings, input);
}

static void advance(Loop *loop, PixelRect stage, double dt) {
    Session *session = loop->activity->session;
    SessionStep step = {
        .dt = dt,
        .aspect = (double)stage.width / stage.height,
        .cursor = loop->cursor,
        .camera = lab_settings_for_level(loop->sides[loop->job].lab, &loop->sides[loop->job].settings),
        .audio = loop->desktop.audio};
    if (loop->desktop.preferences.reduced_motion)
        step.camera.comfort.motion = 0;
    session_advance(session, &step);
    loop->camera_time += dt;
    loop->ending |= !recorder_add(&loop->recorder, loop->camera_time, &session->director);
}

// Runs a frame that nobody sees: headless, or minimised.
static ActivityRequest run_unseen(Loop *loop, const Frame *frame) {
    const ActivityRequest request = loop->activity->update(loop->activity, frame);
    take_input(loop, frame);
    advance(loop, frame->stage, frame->dt);
    return request;
}

static void draw(Loop *loop, Lab *lab, const Frame *frame) {
    Session *session = loop->activity->session;
    SceneShot shots[DIRECTOR_MOST_VIEWS + LAB_MOST_SHOTS];
    int count;
    const bool lab_draws = lab_shots(lab, shots, &count);
    if (!lab_draws)
        count = director_shots(&session->director, frame->stage, shots);
    session_draw(session, shots, count, frame->dt);
    for (int i = 0; i < count; i++)
        hud_draw_signs(&shots[i], session->level.map);
    hud_draw_divider(shots, count);
    lab_draw(lab, !lab_draws && count > 1);
    if (!lab_draws)
        loop->activity->draw(loop->activity, frame, shots, count);
    level_panel_draw(&loop->level_panel, session, &frame->input, frame->stage, shots, count);
    notice_draw(&loop->desktop.notice, frame->stage, frame->dt);
}

// On a split screen, the overlay must line up with the view that is drawn.
static void show_camera_to(Lab *lab, const Director *director) {
    Rig rig = director->rigs[0];
    rig.camera.view = director->split.views[0];
    lab_observe(lab, &rig.camera, &rig.input, rig.cut);
}

static ActivityRequest run_seen(Loop *loop, Frame *frame) {
    Lab *lab = loop->sides[loop->job].lab;
    renderer_begin_frame(loop->desktop.renderer, frame->input.width, frame->input.height);
    ui_begin(&frame->input, frame->dt);
    lab_begin_frame(lab, &frame->input, frame->dt);
    open_map(loop, lab_picked_map(lab));
    lab_set_level_top(lab, loop->activity->session->level.map->extent.max.y);
    frame->stage = lab_stage(lab);
    frame->lab_open = lab_is_open(lab);
    level_panel_update(&loop->level_panel, loop->activity->session, &loop->desktop, &frame->input);
    const ActivityRequest request = loop->activity->update(loop->activity, frame);
    take_input(loop, frame);
    for (double dt; lab_next_step(lab, &dt);) {
        advance(loop, frame->stage, dt);
        show_camera_to(lab, &loop->activity->session->director);
    }
    draw(loop, lab, frame);
    ui_end();
    renderer_end_frame(loop->desktop.renderer);
    return request;
}

static bool would_lose_work(const Side *side) {
    return side->lab && lab_has_unsaved_work(side->lab) && !lab_quit_confirmed(side->lab);
}

// The demo's lab and the game's each ask about their own work.
static void ask_to_quit(Loop *loop) {
    const Job other = loop->job == JOB_DEMO ? JOB_PLAY : JOB_DEMO;
    if (!would_lose_work(&loop->sides[loop->job]) && would_lose_work(&loop->sides[other]))
        switch_activity(loop);
    if (would_lose_work(&loop->sides[loop->job]))
        lab_ask_to_quit(loop->sides[loop->job].lab);
    else
        loop->ending = true;
}

static bool run_frame(Loop *loop, double dt, Error *error) {
    const Options *options = loop->options;
    Desktop *desktop = &loop->desktop;
    Frame frame = {.dt = dt, .stage = desktop_first_size(options)};
    if (desktop->window) {
        frame.input = window_poll(desktop->window);
        frame.stage = (PixelRect){0, 0, frame.input.width, frame.input.height};
        desktop_update(desktop, &frame.input, loop->activity->title);
        if (!session_reload(loop->activity->session, &desktop->notice, error))
            desktop_complain(desktop, error, "The old level stays until the map is saved again.");
    }
    loop->time += dt;
    if (frame.input.close_requested)
        ask_to_quit(loop);
    loop->ending |= interrupted || loop->time >= options->seconds - TIME_SLACK;
    const bool seen = desktop->window && (!frame.input.minimised || loop->ending);
    const ActivityRequest request = seen ? run_seen(loop, &frame) : run_unseen(loop, &frame);
    if (request == ACTIVITY_QUIT || (seen && lab_quit_confirmed(loop->sides[loop->job].lab)))
        ask_to_quit(loop);
    if (loop->ending && options->screenshot &&
        !renderer_save_png(desktop->renderer, options->screenshot, error))
        return false;
    if (seen)
        window_present(desktop->window);
    if (request == ACTIVITY_SWITCH)
        switch_activity(loop);
    return true;
}

static bool run_frames(Loop *loop, double started, Error *error) {
    // The first frame shows the world before anything has moved.
    if (!run_frame(loop, 0, error))
        return false;
    loop->stats.first_frame = clock_now() - started;
    if (loop->desktop.window && !loop->ending)
        desktop_start_audio(&loop->desktop);
    for (double dt = FIXED_FRAME, before = clock_now(); !loop->ending;) {
        if (!run_frame(loop, dt, error))
            return false;
        const double now = clock_now();
        stats_add_frame(&loop->stats, now - before);
        dt = loop->options->fixed ? FIXED_FRAME : fmin(now - before, CLOCK_LONGEST_FRAME);
        before = now;
    }
    return true;
}

// Better to hear of a bad path now than after a long run.
static bool can_write(const char *path, Error *error) {
    FileWriter writer;
    const bool opened = file_writer_open(&writer, path, error);
    file_writer_abandon(&writer);
    return opened;
}

static bool check_outputs(const Options *options, Error *error) {
    if (options->screenshot && options->trace && file_is_same(options->screenshot, options->trace))
        return fail_at(error, options->trace, 0, "--trace and --screenshot name the same file");
    return !options->screenshot || can_write(options->screenshot, error);
}

// Bad input is reported before a missing display is.
static bool check_inputs(Loop *loop, Error *error) {
    const Options *options = loop->options;
    loop->sides[JOB_DEMO].settings = sidecam_default_settings();
    loop->sides[JOB_PLAY].settings = director_match_settings();
    return camera_options_apply(&options->camera, &loop->sides[JOB_DEMO].settings, error) &&
           camera_options_apply(&options->camera, &loop->sides[JOB_PLAY].settings, error) &&
           check_outputs(options, error);
}

static bool open_desktop(Loop *loop, Error *error) {
    if (desktop_open(&loop->desktop, loop->options, error))
        return true;
    Level level;
    const char *map = loop->options->map;
    if (map && level_open(&level, map, level_choices_find(&loop->desktop.level_choices, map), error))
        level_close(&level);
    return false;
}

static void release(Loop *loop) {
    if (loop->activity)
        loop->activity->close(loop->activity);
    for (size_t i = 0; i < COUNT_OF(loop->sides); i++) {
        if (loop->sides[i].lab)
            lab_print_unsaved(loop->sides[i].lab, stderr);
        lab_destroy(loop->sides[i].lab);
        free(loop->sides[i].map);
    }
    level_panel_free(&loop->level_panel);
    Desktop desktop = loop->desktop;
    free(loop);
    desktop_close(&desktop);
}

bool loop_run(const Options *options, Error *error) {
    const double started = clock_now();
    const struct sigaction ending = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &ending, NULL);
    sigaction(SIGTERM, &ending, NULL);
    Loop *loop = memory_new(1, sizeof *loop);
    loop->options = options;
    // The outputs are checked again once the map and the trace are known to be inputs.
    bool done =
        check_inputs(loop, error) && open_desktop(loop, error) &&
        enter(loop, options->job, options->map, error) && check_outputs(options, error) &&
        (!options->trace || recorder_open(&loop->recorder, options->trace, !options->headless, error)) &&
        run_frames(loop, started, error);
    done = recorder_close(&loop->recorder, done, error) && done;
    if (done && options->stats)
        stats_print(&loop->stats, stdout);
    release(loop);
    return done;
}
