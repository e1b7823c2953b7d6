// The lab's state, and the parts that draw and change it.
#pragma once

#include "lab/draft.h"
#include "lab/folder.h"
#include "lab/lab.h"
#include "lab/playback.h"
#include "lab/trials.h"
#include "ui/ui.h"
#include "view/hud/hud.h"

// In points.
#define SIDE_PANEL_WIDTH 364.0
#define ROW_PITCH (UI_ROW_HEIGHT + UI_SPACING)
#define BAR_HEIGHT (UI_ROW_HEIGHT + 2 * UI_PADDING)
#define PLOTS_HEIGHT 128.0
#define SMALL_TEXT 15.0

#define TARGET_COLOR UI_AMBER

typedef enum { MODE_LIVE, MODE_RECORDING, MODE_REPLAY } Mode;

// What the overlay can show.
typedef enum {
    LAYER_DEAD_ZONE,
    LAYER_KEEP_IN_VIEW,
    LAYER_POINT,
    LAYER_LEAD,
    LAYER_TRAILS,
    LAYER_BOUNDS,
    LAYER_REGIONS,
    LAYER_CUES,
    LAYER_RAILS,
    LAYER_COUNT
} Layer;

// One side's picture on the stage.
typedef struct {
    int side;
    Box cell; // its share of the stage, which the picture may not fill
    SceneShot shot;
    SidecamView view, camera_view; // the picture's, and the camera's: they differ when pulled back
    Vec2 target;
    Vec2 camera_shift, target_shift; // in a replay, from the last row to the playhead
} Pane;

typedef enum { DIALOG_NONE, DIALOG_PICKER, DIALOG_IMPORT, DIALOG_QUIT } Dialog;
typedef enum { PICK_TO_OPEN, PICK_PROFILE_TO_SAVE, PICK_RECORDING_TO_SAVE } PickPurpose;

typedef struct {
    PickPurpose purpose;
    int side; // whose profile is saved
    Folder folder;
    char name[PATH_CAPACITY];
    bool confirming; // that the file may be replaced
} Picker;

// A trace, and how it is read.
typedef struct {
    char path[PATH_CAPACITY];
    TraceFormat format;
    TraceFindings findings;
    Error problem;
} Import;

struct Lab {
    bool open, small_panel, folded;
    Box stage;
    Notice notice;
    double dt;

    Draft drafts[SIDE_COUNT];
    SidecamSettings b_settings;
    bool comparing, has_b, side_by_side;
    int side;                            // being edited
    double unit;                         // the settings' lengths for one of the demo's
    bool dragging;                       // a slider or a grip, this frame
    double grip_offset;                  // from the mouse to the value, while an edge is dragged
    const SidecamSettingInfo *explained; // the setting that the mouse was last on
    char search[64], file[PATH_CAPACITY];
    char to_replace[PATH_CAPACITY]; // a save that waits for the user's word, or ""
    char picked_map[PATH_CAPACITY]; // for the game to open, or ""

    Dialog dialog;
    Picker picker;
    Import import, opened; // the one in the dialog, and the one being replayed
    bool quitting, quit_confirmed;

    Trials trials;
    SidecamClipSpace clip_space;

    Mode mode;
    Pacer pacer;
    int steps; // this frame
    double time;
    uint32_t followed_id;
    Lane live[SIDE_COUNT];
    const SidecamLevel *level;     // the game's, for this frame
    Box level_bounds, take_bounds; // what the level adds to the settings: here, and all along the take
    double level_top;
    Playback playback;
    Take other_take;       // the recording while a trace is played, or the other way round
    double trace_unit;     // the opened trace's lengths for one of the demo's, by its speed
    double settings_scale; // by which the settings were converted to another game's units
    bool offers_units;     // until the user has said that they are right
    int trace_up;          // trace_up_direction(), or 0 once the user has said that it is wrong

    bool hidden[LAYER_COUNT], pulled_back, plots_vertical;
    Vec2 observers[SIDE_COUNT]; // centres of the pulled-back views
    Pane panes[SIDE_COUNT];
    ARRAY(SidecamShape) shapes;
};

static inline int lab_side_count(const Lab *lab) {
    return lab->comparing ? SIDE_COUNT : 1;
}

// In live play the lab otherwise watches the game's.
static inline bool lab_runs_own_cameras(const Lab *lab) {
    return lab->comparing || lab->trials.active;
}

static inline bool lab_shows_ghost(const Lab *lab) {
    return lab->comparing && !lab->side_by_side;
}

static inline Draft *lab_draft(Lab *lab) {
    return &lab->drafts[lab->side];
}

static inline const Lane *lab_lane(const Lab *lab, int side) {
    return lab->mode == MODE_REPLAY ? &lab->playback.shown[side] : &lab->live[side];
}

static inline Color side_color(int side) {
    return side == SIDE_A ? UI_ICE : UI_VIOLET;
}

// actions.c: what the buttons, keys and dropped files do.
void lab_set_open(Lab *lab, bool open);
void lab_set_mode(Lab *lab, Mode mode);
void lab_set_comparing(Lab *lab, bool comparing);
// The settings' lengths for one of the demo's, if they are in pixels or the lab has converted them.
// `lab` may be NULL.
double lab_scale_of(const Lab *lab, const SidecamSettings *settings);
// Converts every length of both sides, so that the edited one has this view.height.
void lab_convert_settings(Lab *lab, double view_height);
void lab_swap_takes(Lab *lab);
void lab_set_y_down(Lab *lab, bool y_down);
void lab_open_file(Lab *lab, const char *path);
void lab_load_profile(Lab *lab, const char *name_or_path);
bool lab_save_profile(Lab *lab, int side, const char *path);
bool lab_save_recording(Lab *lab, const char *path);
void lab_reload_profiles(Lab *lab);

// observe.c
SidecamSettings lab_replay_settings(const Lab *lab, int side);

// dialogs.c, picker.c and import.c. A dialog that has begun ends with ui_panel_end().
void dialog_show(Lab *lab);
void dialog_begin(const Lab *lab, const char *title, Vec2 size);
void dialog_close(Lab *lab);
void picker_open(Lab *lab, PickPurpose purpose, int side);
void picker_dialog(Lab *lab);
// A failure leaves what is in doubt in lab->import.
bool lab_open_trace(Lab *lab, const char *path, const TraceFormat *format, Error *error);
void import_dialog(Lab *lab);
void import_offers(Lab *lab);
// While the trace seems to be in pixels and the settings in units, its figures would mean nothing.
bool lab_doubts_units(const Lab *lab);

// setting_rows.c
void rows_common(Lab *lab);
int rows_common_count(Lab *lab);
void rows_sections(Lab *lab);
void rows_help(const Lab *lab, Box box);

// trial_rows.c
void rows_trials(Lab *lab);
void rows_for_your_game(Lab *lab);

// The panels.
void side_panel(Lab *lab, Box box);
void small_panel(Lab *lab);
void small_panel_fold(Lab *lab, Vec2 mouse);
void top_bar(Lab *lab, Box box);
void transport_bar(Lab *lab);
void plots_draw(Lab *lab);

// The stage.
void panes_place(Lab *lab);
void panes_draw(Lab *lab);
void overlay_draw(Lab *lab, const Pane *pane);
void overlay_draw_trail(const Lab *lab, const Pane *pane);
void ghost_draw(const Lab *lab);
void overlay_checkboxes(Lab *lab);
// `zone` is where the dead zone lies in the window.
void zone_grips(Lab *lab, const Pane *pane, Box zone, Color color);
void frustum_draw(const Pane *pane);
