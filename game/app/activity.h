// The demo and the game are the program's two activities. The frame loop (loop.c) does all that they share,
// and calls an activity before the world advances and after the scene is drawn.
#pragma once

#include "app/desktop.h"
#include "app/session.h"

typedef enum { ACTIVITY_STAY, ACTIVITY_SWITCH, ACTIVITY_QUIT } ActivityRequest;

typedef struct {
    Input input; // less what the panels took
    double dt;
    PixelRect stage; // the part of the window that shows the game
    bool lab_open;
} Frame;

// The first member of each activity's own struct.
typedef struct Activity Activity;
struct Activity {
    Session *session;  // the activity may replace it in update()
    const char *title; // of the window
    ActivityRequest (*update)(Activity *activity, const Frame *frame);
    // Over the scene, which was drawn with `shots`.
    void (*draw)(Activity *activity, const Frame *frame, const SceneShot *shots, int shot_count);
    void (*close)(Activity *activity);
};

// `map` is a path, a built-in name, or NULL for the usual. The desktop and options must outlive the activity.
Activity *demo_open(Desktop *desktop, const Options *options, const char *map, Error *error);
Activity *play_open(Desktop *desktop, const Options *options, const char *map, Error *error);
