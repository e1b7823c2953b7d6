// Features in random combinations, at random frame rates.
#include "rig.h"

#include "core/memory.h"
#include "core/random.h"

#include <stdlib.h>
#include <string.h>

static const SidecamBox WORLD = {{-150, -60}, {150, 60}};
// The world with a notch in its ceiling and a cut corner.
static const SidecamVec2 OUTLINE[] = {{-150, -60}, {120, -60}, {150, -30}, {150, 60}, {20, 60},
                                      {20, 25},    {-20, 25},  {-20, 60},  {-150, 60}};
static const SidecamVec2 RAIL[] = {{-120, 0}, {-30, 10}, {30, -15}, {120, 0}};

typedef enum { GENTLE, RULES_THE_TARGET_OUT } Strictness;

static const struct {
    const char *settings;
    Strictness strictness;
} FEATURES[] = {
    {"glide.time=1", GENTLE},
    {"target.point=lead", GENTLE},
    {"target.point=cursor", GENTLE},
    {"offset.x=5 offset.y=2", GENTLE},
    {"offset.mode=rotation", GENTLE},
    {"focus.distance=6", GENTLE},
    {"platform.snap=1", GENTLE},
    {"recentre.enabled=1", GENTLE},
    {"zoom.at_speed=0.7", GENTLE},
    {"view.roll=12", GENTLE},
    {"view.y_down=1", GENTLE},
    {"pixels.per_unit=16", GENTLE},
    {"comfort.motion=0.3", GENTLE},
    {"lens.zoom_by=lens", GENTLE},
    {"safe_area.top=0.2 safe_area.left=0.1", GENTLE},
    {NO_ZONE, GENTLE},
    {"axis.y=locked", RULES_THE_TARGET_OUT},
    {"axis.x=increasing", RULES_THE_TARGET_OUT},
    {"axis.x=scroll", RULES_THE_TARGET_OUT},
    {"rooms.width=50 rooms.height=30", RULES_THE_TARGET_OUT},
};

typedef struct {
    Rig rig;
    Random random;
    SidecamLevel level;
    SidecamRegion regions[4];
    SidecamCue cues[4];
    SidecamMember members[3];
    SidecamVec2 velocity, heading;
    bool shakes;
    bool bounded, strict; // strict: nothing that outranks keeping the target in view is on, but the bounds
} Trial;

static SidecamVec2 anywhere(Random *random, double reach) {
    const double x = random_between(random, -reach, reach);
    return (SidecamVec2){x, random_between(random, -reach, reach) / 3};
}

static void build_level(Trial *trial) {
    Random *random = &trial->random;
    for (int i = 0; i < 4; i++) {
        const SidecamVec2 at = anywhere(random, 60);
        SidecamRegion *region = &trial->regions[i];
        *region = sidecam_region((SidecamBox){{at.x - 25, at.y - 15}, {at.x + 25, at.y + 15}});
        region->priority = random_below(random, 3);
        region->zoom = random_between(random, 0.8, 1.5);
        region->offset = anywhere(random, 5);
        region->anchors_y = random_chance(random, 0.3);
        region->confines = !trial->strict && random_chance(random, 0.5);
        region->rail = (SidecamPath){RAIL, !trial->strict && random_chance(random, 0.3) ? COUNT_OF(RAIL) : 0};
        trial->cues[i] = sidecam_cue(anywhere(random, 60), 4, 16);
        trial->cues[i].pull = random_between(random, -1, 1);
    }
    trial->level = (SidecamLevel){.regions = trial->regions, .cues = trial->cues};
    trial->level.region_count = (size_t)random_below(random, 5);
    trial->level.cue_count = (size_t)random_below(random, 5);
    trial->level.rail =
        (SidecamPath){RAIL, !trial->strict && random_chance(random, 0.15) ? COUNT_OF(RAIL) : 0};
    trial->level.outline = (SidecamPath){OUTLINE, random_chance(random, 0.4) ? COUNT_OF(OUTLINE) : 0};
}

static void begin(Trial *trial, uint64_t seed) {
    *trial = (Trial){.rig = rig_new(""),
                     .random = {seed},
                     .strict = seed % 2,
                     .bounded = seed % 3,
                     .shakes = seed % 8 == 0};
    for (size_t i = 0; i < COUNT_OF(FEATURES); i++)
        if (random_chance(&trial->random, 0.2) && !(trial->strict && FEATURES[i].strictness != GENTLE))
            rig_set(&trial->rig, FEATURES[i].settings);
    static const char *const CLASSIC[] = {"follow.law=arrive", "follow.law=lerp lerp.factor=0.1",
                                          "follow.law=damp"};
    if (seed % 5 == 0)
        rig_set(&trial->rig, CLASSIC[random_below(&trial->random, COUNT_OF(CLASSIC))]);
    if (trial->bounded)
        rig_set(&trial->rig, trial->rig.camera.settings.view.y_down
                                 ? "bounds.left=-150 bounds.right=150 bounds.bottom=60 bounds.top=-60"
                                 : "bounds.left=-150 bounds.right=150 bounds.bottom=-60 bounds.top=60");
    build_level(trial);
    trial->rig.input =
        (SidecamInput){.target.size = {1, 2}, .level = &trial->level, .members = trial->members};
    trial->rig.input.target.position = anywhere(&trial->random, 120);
    trial->rig.input.target.position.y = -fabs(trial->rig.input.target.position.y);
}

static void move_target(Trial *trial, double dt) {
    SidecamInput *input = &trial->rig.input;
    if (random_chance(&trial->random, dt))
        trial->heading =
            (SidecamVec2){random_between(&trial->random, -20, 20), anywhere(&trial->random, 45).y};
    // It slows for the world's walls, since a kink in its path at the very edge of the view must come
    // through.
    SidecamVec2 *at = &input->target.position;
    trial->heading.x = fmax(2 * (-146 - at->x), fmin(2 * (118 - at->x), trial->heading.x));
    trial->heading.y = fmax(2 * (-56 - at->y), fmin(2 * (22 - at->y), trial->heading.y));
    const double part = 1 - exp(-8 * dt);
    trial->velocity.x += (trial->heading.x - trial->velocity.x) * part;
    trial->velocity.y += (trial->heading.y - trial->velocity.y) * part;
    at->x = fmax(-146, fmin(118, at->x + trial->velocity.x * dt));
    at->y = fmax(-56, fmin(22, at->y + trial->velocity.y * dt));
    input->target.airborne = fabs(trial->heading.y) > 5;
    input->target.angle += 90 * dt;
    input->cursor = (SidecamVec2){sin(input->target.angle / 70), cos(input->target.angle / 50)};
    for (uint32_t i = 0; i < 3; i++)
        trial->members[i] = sidecam_member(i, (SidecamVec2){at->x + 9 * i * input->cursor.x, at->y + 2 * i});
}

// Something that a game does to its camera about once a second.
static void interfere(Trial *trial) {
    Random *random = &trial->random;
    Rig *rig = &trial->rig;
    switch (random_below(random, trial->strict ? 3 : 10)) {
    case 0:
        sidecam_zoom_to(&rig->camera, random_between(random, 0.8, 2));
        break;
    case 1: {
        const int feature = random_below(random, COUNT_OF(FEATURES));
        if (!strstr(FEATURES[feature].settings, "y_down") &&
            !(trial->strict && FEATURES[feature].strictness != GENTLE))
            rig_set(rig, FEATURES[feature].settings);
        break;
    }
    case 2:
        rig->input.peek = random_chance(random, 0.5) ? (SidecamVec2){0, random_between(random, -5, 5)}
                                                     : (SidecamVec2){0, 0};
        break;
    case 3:
        if (trial->shakes) {
            sidecam_shake(&rig->camera, 0.8);
            sidecam_kick(&rig->camera, anywhere(random, 1));
        }
        break;
    case 6:
        // The classic laws answer a short teleport with their formulas.
        if (rig->camera.settings.follow.law == SIDECAM_LAW_GLIDE)
            rig->input.target.position.x +=
                random_between(random, 6, 30) * (rig->input.target.position.x > 0 ? -1 : 1);
        move_target(trial, 0);
        break;
    case 4: {
        const SidecamVec2 away = anywhere(random, 25);
        sidecam_look_at(
            &rig->camera,
            sidecam_shot(0, (SidecamVec2){CENTRE(*rig).x + away.x, fmin(10, CENTRE(*rig).y + away.y)}), 0.3);
        break;
    }
    case 5:
        rig->input.follow = (SidecamSubject)random_below(random, 3);
        rig->input.member_count = (size_t)random_below(random, 4);
        break;
    default:
        rig->input.manual.push = random_chance(random, 0.3) ? anywhere(random, 1) : (SidecamVec2){0, 0};
    }
}

static SidecamVec2 unsnapped(const SidecamView *view) {
    return (SidecamVec2){view->centre.x + view->remainder.x, view->centre.y + view->remainder.y};
}

static const char *fault_in(const Trial *trial, const SidecamView *view) {
    const SidecamVec2 target = sidecam_world_to_screen(view, trial->rig.input.target.position);
    if (!isfinite(view->centre.x + view->centre.y + view->width + view->roll + view->distance))
        return "not finite";
    if (trial->bounded && shown_outside_box(view, WORLD) > 1e-6)
        return "outside the bounds";
    // A rolled view cannot reach into the corners of its bounds.
    const bool barred = view->roll != 0 && (trial->bounded || trial->level.outline.count > 0);
    if (trial->strict && !barred && fmax(fabs(target.x), fabs(target.y)) > 1.01)
        return "the target is out of view";
    return NULL;
}

// The most that the view did in a trial, in view heights and seconds.
typedef struct {
    double speed, acceleration, zoom_rate;
    double hardest_at;
    bool classic;   // a classic law was in use
    double noticed; // the acceleration, less a change of a twentieth of the speed, which the eye misses
    const char *fault;
} Extremes;

// The game runs at GAME_RATE whatever the display does, so that every display sees the same play.
enum { GAME_RATE = 960, SECONDS = 10 };

// A frame lasts `ticks` of the game's, or with `uneven` anything from none to twice that.
static Extremes play(uint64_t seed, int ticks, bool uneven) {
    Trial trial;
    begin(&trial, seed);
    Random display = {seed};
    Extremes most = {0};
    move_target(&trial, 0);
    SidecamView last = rig_step(&trial.rig, 0);
    SidecamVec2 velocity = {0, 0};
    for (int tick = 0; tick < SECONDS * GAME_RATE && !most.fault;) {
        const int length = uneven ? random_below(&display, 2 * ticks + 1) : ticks;
        for (int i = 0; i < length; i++, tick++) {
            move_target(&trial, 1.0 / GAME_RATE);
            if (tick % 32 == 0 && random_chance(&trial.random, 1.0 / 30))
                interfere(&trial);
        }
        const double dt = (double)length / GAME_RATE;
        const SidecamView view = rig_step(&trial.rig, dt);
        most.classic |= trial.rig.camera.settings.follow.law != SIDECAM_LAW_GLIDE;
        most.fault = fault_in(&trial, &view);
        if (dt > 0) {
            const SidecamVec2 now = {(unsnapped(&view).x - unsnapped(&last).x) / dt,
                                     (unsnapped(&view).y - unsnapped(&last).y) / dt};
            const double height = fmax(view.height, 18),
                         acceleration = distance_between(now, velocity) / dt / height;
            most.hardest_at =
                acceleration > most.acceleration || most.fault ? (double)tick / GAME_RATE : most.hardest_at;
            most.speed = fmax(most.speed, hypot(now.x, now.y) / height);
            most.acceleration = fmax(most.acceleration, acceleration);
            most.noticed = fmax(most.noticed, acceleration - hypot(now.x, now.y) / 20 / dt / height);
            most.zoom_rate = fmax(most.zoom_rate, fabs(log(view.zoom / last.zoom)) / dt);
            velocity = now;
        }
        last = view;
    }
    return most;
}

static const char *fault_of(uint64_t seed, Extremes *most) {
    const Extremes uneven = play(seed, 4 << seed % 4, true), coarse = play(seed, 4, false);
    *most = uneven.fault ? uneven : coarse.fault ? coarse : play(seed, 1, false);
    if (most->fault || seed % 8 == 0)
        return most->fault;
    // Following never crosses its own width in under half a second, no journey takes under a tenth for each
    // screen, and the zoom never doubles in under 0.15 s.
    const double fastest = seed % 2 ? 3.6 : 18;
    if (most->speed > fastest || most->zoom_rate > log(2) / 0.15)
        return "too fast";
    // A classic law has no reflexes of its own, so a limit that lets go of it or catches it late shows.
    if (most->classic)
        return NULL;
    // Reaching that speed in two frames at 60 Hz would be seen as a jolt.
    if (most->acceleration > fastest * 30)
        return "too hard an acceleration";
    // A step in velocity would show as four times the acceleration at four times the rate. One of a pixel in
    // a 60 Hz frame cannot be seen.
    return most->noticed > 2 * coarse.acceleration + GAME_RATE / 18.0 ? "a step in velocity" : NULL;
}

TEST(any_combination_is_finite_confined_in_view_and_continuous_in_velocity) {
    const char *asked = getenv("SIDECAM_TRIALS");
    const uint64_t trials = asked ? strtoull(asked, NULL, 10) : 150;
    int faults = 0;
    for (uint64_t seed = 0; seed < trials; seed++) {
        Extremes most;
        const char *fault = fault_of(seed, &most);
        if (fault)
            print_error("seed %d: %s (speed %.3g, zoom rate %.3g, acceleration %.3g at %.4f s)\n", (int)seed,
                        fault, most.speed, most.zoom_rate, most.acceleration, most.hardest_at);
        faults += fault != NULL;
    }
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_combination_is_finite_confined_in_view_and_continuous_in_velocity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
