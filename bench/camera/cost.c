// Each figure is the quickest of many passes over the same two minutes of play, for Phaser too.
#include "cost.h"

#include "core/clock.h"
#include "core/random.h"
#include "support/motion.h"

#include <sidecam/profile.h>
#include <string.h>
#include <unistd.h>

enum { PASSES = 60, MOST = 1024 };
static const double SECONDS = 120;

// Everything that an update can be given. The first `count` of a list take part.
typedef struct {
    SidecamSettings settings;
    bool shakes;
    SidecamLevel level;
    size_t members, shots, foresight;
    double peek, rumble;
} Load;

static Load plain_load(void) {
    return (Load){.settings = sidecam_default_settings()};
}

static double time_pass(const Load *load, const SidecamVec2 *path, size_t frames) {
    static SidecamMember members[MOST];
    static SidecamVec2 places[MOST]; // around the path
    for (uint32_t i = 0; i < load->members; i++) {
        places[i] = (SidecamVec2){i % 7, i % 3};
        members[i] = sidecam_member(i, places[i]);
    }
    SidecamShot shot = sidecam_shot(1, (SidecamVec2){0, 0});
    Sidecam camera = sidecam_new();
    if (sidecam_configure(&camera, &load->settings))
        abort();
    const bool has_level = load->level.region_count + load->level.cue_count > 0;
    // No real display gives even frames.
    double frame_times[64];
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(frame_times); i++)
        frame_times[i] = FRAME * random_between(&random, 0.9, 1.1);
    SidecamInput input = {.target.size = {0.9, 1.8},
                          .follow = load->members ? SIDECAM_FOLLOW_GROUP : SIDECAM_FOLLOW_TARGET,
                          .level = has_level ? &load->level : NULL,
                          .members = members,
                          .member_count = load->members,
                          .shots = &shot,
                          .shot_count = load->shots,
                          .peek.y = load->peek,
                          .rumble = load->rumble};
    const double began = clock_now();
    for (size_t i = 0; i < frames; i++) {
        input.dt = frame_times[i % COUNT_OF(frame_times)];
        input.target.position = path[i];
        if (load->foresight > 0)
            input.foresight = (SidecamForesight){
                path + i + 1, load->foresight < frames - i ? load->foresight : frames - i - 1, FRAME};
        for (size_t k = 0; k < load->members; k++)
            members[k].position = (SidecamVec2){path[i].x + places[k].x, path[i].y + places[k].y};
        if (load->shakes && i % 20 == 0) {
            sidecam_shake(&camera, 0.5);
            // The shot comes and goes each second, so a blend is always under way.
            shot.priority = i / 60 % 2 ? 1 : -1;
            shot.centre = input.target.position;
        }
        if (sidecam_configure(&camera, &load->settings) || sidecam_update(&camera, input).refused)
            abort();
    }
    return (clock_now() - began) / (double)frames * 1e9;
}

static double time_load(const Load *load, const SidecamVec2 *path, size_t frames) {
    double best = INFINITY;
    for (int pass = 0; pass < PASSES; pass++)
        best = fmin(best, time_pass(load, path, frames));
    return best;
}

// NaN if Node or Phaser is missing.
static double time_phaser(const SidecamVec2 *path, size_t frames) {
    FILE *input = tmpfile();
    if (!input || fwrite(path, sizeof *path, frames, input) != frames || fseek(input, 0, SEEK_SET) != 0 ||
        dup2(fileno(input), STDIN_FILENO) < 0 || setenv("PHASER_DRIVER", PHASER_DRIVER, 1) != 0 ||
        setenv("NODE_PATH", PHASER_PREFIX "/node_modules", 0) != 0) {
        perror("camera_bench");
        exit(EXIT_FAILURE);
    }
    FILE *node = popen("node \"$PHASER_DRIVER\" 2>/dev/null", "r");
    char line[64] = "";
    const bool answered = node && fgets(line, sizeof line, node);
    const bool ran = node && pclose(node) == 0 && answered;
    fclose(input);
    const size_t version = strcspn(line, " ");
    const double time = ran ? strtod(line + version, NULL) : NAN;
    if (ran)
        printf("Phaser %-29.*s %7.0f\n", (int)version, line, time);
    else
        printf("Phaser was skipped: it needs `node`, and the package `phaser` in NODE_PATH or %s\n",
               PHASER_PREFIX);
    return time;
}

static void print_cost(const char *name, double time, double phaser) {
    printf(isnan(phaser) ? "%-36s %7.0f\n" : "%-36s %7.0f %9.2f\n", name, time, time / phaser);
    fflush(stdout);
}

// Regions and cues every 40 units, from the start of the path.
static SidecamLevel level_with(size_t region_count, size_t cue_count) {
    static SidecamRegion regions[MOST];
    static SidecamCue cues[MOST];
    for (size_t i = 0; i < MOST; i++) {
        const double x = 40 * (double)i;
        regions[i] = sidecam_region((SidecamBox){{x, -1000}, {x + 30, 1000}});
        regions[i].zoom = i % 2 ? 0.8 : 1.2;
        cues[i] = sidecam_cue((SidecamVec2){x + 20, -2 * (double)i}, 4, 30);
    }
    return (SidecamLevel){
        .regions = regions, .region_count = region_count, .cues = cues, .cue_count = cue_count};
}

static Load full_load(Box span) {
    static SidecamVec2 outline[6], rail[4];
    const Box box = box_grow(span, 12);
    const Vec2 mid = box_centre(box);
    const SidecamVec2 corners[] = {{box.min.x, box.min.y},  {box.max.x, box.min.y},
                                   {box.max.x, box.max.y},  {mid.x, box.max.y},
                                   {mid.x, box.max.y + 30}, {box.min.x, box.max.y + 30}};
    memcpy(outline, corners, sizeof outline);
    for (size_t i = 0; i < COUNT_OF(rail); i++)
        rail[i] = (SidecamVec2){mix(span.min.x, span.max.x, (double)i / 3),
                                mix(span.max.y, span.min.y, (double)i / 3) + (double)(i % 2)};

    Load load = plain_load();
    load.level = level_with(8, 8);
    load.level.outline = (SidecamPath){outline, COUNT_OF(outline)};
    load.level.rail = (SidecamPath){rail, COUNT_OF(rail)};
    load.members = 4;
    load.shots = 1;
    load.shakes = true;
    SidecamSettings *settings = &load.settings;
    settings->bounds.left = box.min.x;
    settings->bounds.bottom = box.min.y;
    settings->target.point = SIDECAM_POINT_LEAD;
    settings->focus.distance = 2;
    settings->focus.turns = settings->platform.snap = settings->recentre.enabled = true;
    settings->zoom.at_speed = 0.8;
    settings->pixels.per_unit = 16;
    return load;
}

static void print_laws(const SidecamVec2 *path, size_t frames, double phaser) {
    const SidecamSettingInfo *laws = sidecam_setting_find("follow.law");
    Load load = plain_load();
    for (int law = 0; laws->choices[law]; law++) {
        load.settings.follow.law = (SidecamLaw)law;
        print_cost(laws->choices[law], time_load(&load, path, frames), phaser);
    }
}

// What a typical game asks for.
static Load game_load(Box span) {
    const Box box = box_grow(span, 12);
    Load load = plain_load();
    load.level = level_with(4, 4);
    load.settings.target.point = SIDECAM_POINT_LEAD;
    load.settings.bounds.left = box.min.x;
    load.settings.bounds.right = box.max.x;
    load.settings.bounds.bottom = box.min.y;
    load.settings.bounds.top = box.max.y;
    return load;
}

// Each feature alone, beside the default camera, which has them all off.
static void print_features(const SidecamVec2 *path, size_t frames, double phaser) {
    static const char *const FEATURES[] = {"target.point=lead",  "bounds.left=-20",  "rooms.width=64",
                                           "platform.snap=true", "focus.distance=5", "pixels.per_unit=16",
                                           "view.roll=5"};
    for (size_t i = 0; i < COUNT_OF(FEATURES); i++) {
        Load load = plain_load();
        SidecamProfileError error;
        if (!sidecam_profile_set(&load.settings, FEATURES[i], &error))
            abort();
        print_cost(FEATURES[i], time_load(&load, path, frames), phaser);
    }
    Load load = plain_load();
    load.peek = 3;
    print_cost("a peek", time_load(&load, path, frames), phaser);
    load = plain_load();
    load.rumble = 0.3;
    print_cost("a rumble", time_load(&load, path, frames), phaser);
    load = plain_load();
    load.foresight = 30;
    print_cost("half a second of foresight", time_load(&load, path, frames), phaser);
    // The settings of a feature that is not in use must cost nothing.
    load = plain_load();
    load.settings.safe_area.top = 0.1;
    load.settings.rooms.jump = load.settings.platform.look_down = load.settings.peek.time = 1;
    load.settings.shake.passes_bounds = true;
    load.settings.pixels.rounding = SIDECAM_ROUNDING_FLOOR;
    print_cost("every feature set up, but off", time_load(&load, path, frames), phaser);
}

static void print_growth(const SidecamVec2 *path, size_t frames) {
    printf("\n%-8s %9s %9s %9s   (ns an update)\n", "count", "regions", "cues", "members");
    for (size_t count = 1; count <= MOST; count *= 4) {
        Load loads[] = {plain_load(), plain_load(), plain_load()};
        loads[0].level = level_with(count, 0);
        loads[1].level = level_with(0, count);
        loads[2].members = count;
        printf("%-8zu", count);
        for (size_t i = 0; i < COUNT_OF(loads); i++)
            printf(" %9.0f", time_load(&loads[i], path, frames / 8));
        putchar('\n');
    }
}

void print_costs(void) {
    Trace trace = motion_generate(MOTION_RUNNER, 1, SECONDS);
    SidecamVec2 *path = memory_new(trace.count, sizeof *path);
    Box span = box_empty();
    for (size_t i = 0; i < trace.count; i++) {
        path[i] = (SidecamVec2){trace.items[i].position.x, trace.items[i].position.y};
        span = box_include(span, trace.items[i].position);
    }
    printf("%-36s %7s %9s\n", "an update", "ns", "x Phaser");
    const double phaser = time_phaser(path, trace.count);
    const Load game = game_load(span), everything = full_load(span);
    print_cost("a game: lead, bounds and a level", time_load(&game, path, trace.count), phaser);
    print_cost("everything on", time_load(&everything, path, trace.count), phaser);
    print_laws(path, trace.count, phaser);
    print_features(path, trace.count, phaser);
    print_growth(path, trace.count);
    free(path);
    ARRAY_FREE(trace);
}
