#include "cookbook.h"

#include "core/memory.h"

#include <sidecam/profile.h>
#include <string.h>

Game game;
static const char *present_title;

// What the recipes call the game's own things.
static const SidecamVec2 mouse = {1200, 100}, window = {1280, 720};
static const bool middle_button = false;
static const double wheel_notches = 0;
static Sidecam still;
static const Sidecam *const second_camera = &still;

static void draw_world(SidecamView view) {
    assert_between(view.width, 1, 1000);
}

static void draw_world_beyond_line(SidecamView view, SidecamVec2 point, SidecamVec2 normal) {
    game.drew = view.width > 0 && fabs(point.x) <= 1 && normal.x != 0;
}

static void draw_layer(SidecamVec2 shift, SidecamBox visible) {
    game.drew = shift.x > 0 && visible.max.x > visible.min.x;
}

static void draw_picture_at(SidecamVec2 corner) {
    game.picture = corner;
}

static void upload_matrix(const float matrix[16]) {
    memcpy(game.matrix, matrix, sizeof game.matrix);
}

static void load_room(int column, int row) {
    game.rooms_loaded++;
    game.column = column;
    game.row = row;
}

static void wake_enemies(void) {
    game.wakings++;
}

static void open_door(void) {
    game.doors_opened++;
}

#define BLOCK_NAMES Sidecam *camera __attribute__((unused)), SidecamInput *input __attribute__((unused))
#define just_happened game.just_happened
#define dead game.dead
#define faces_left game.faces_left
#define right_stick game.right_stick
#define replay game.replay
#define replay_frame game.replay_frame
#define replay_length game.replay_length
#define player_frozen game.player_frozen

typedef struct {
    const char *title;
    void (*code)(BLOCK_NAMES);
    const char *profile;
} Block;

#include "recipes.inc"

#undef just_happened

size_t recipe_count(void) {
    return COUNT_OF(BLOCKS);
}

const char *recipe_title(size_t index) {
    return BLOCKS[index].title;
}

static void apply_profile(Sidecam *camera, const char *profile) {
    SidecamSettings settings = camera->settings;
    SidecamProfileError error;
    if (!sidecam_profile_parse(&settings, profile, strlen(profile), &error))
        fail_msg("%s: %s", profile, error.cause);
    assert_null(sidecam_configure(camera, &settings));
}

Rig recipe_start(const char *title, const char *settings) {
    Rig rig = rig_new(settings);
    game = (Game){0};
    still = sidecam_new();
    present_title = NULL;
    for (const Block *block = BLOCKS; block < BLOCKS + COUNT_OF(BLOCKS); block++) {
        if (strcmp(block->title, title) != 0)
            continue;
        present_title = title;
        if (block->profile)
            apply_profile(&rig.camera, block->profile);
    }
    if (!present_title)
        fail_msg("the cookbook has no recipe called \"%s\"", title);
    return rig;
}

SidecamView recipe_step(Rig *rig) {
    const SidecamInput given = rig->input;
    rig->input.dt = FRAME;
    for (const Block *block = BLOCKS; block < BLOCKS + COUNT_OF(BLOCKS); block++)
        if (block->code && strcmp(block->title, present_title) == 0)
            block->code(&rig->camera, &rig->input);
    const SidecamView view = rig_step(rig, FRAME);
    rig->input = given;
    game.just_happened = false;
    return view;
}

SidecamView recipe_run(Rig *rig, double seconds, double vx, double vy) {
    for (long frame = 0; frame < lround(seconds / FRAME); frame++) {
        rig->input.target.position.x += vx * FRAME;
        rig->input.target.position.y += vy * FRAME;
        recipe_step(rig);
    }
    return rig->camera.view;
}
