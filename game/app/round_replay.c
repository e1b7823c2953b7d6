#include "app/round_replay.h"

#include "view/camera/camera_point.h"

static const double SLOWEST_PACE = 0.25, FASTEST_PACE = 0.75;
static const double SLOWING_SECONDS = 0.9;      // of the world's time, on each side of the moment
static const double FORESIGHT_INTERVAL = 0.025; // of the viewer's
static const double JOIN_SECONDS = 0.15;        // over which the path goes from one body to the next
static const double LEAN = 0.8;
static const Vec2 MOST_LEAN = {4.5, 2};

// The snowball that was about to hit the victim, or NULL.
static const Snowball *ball_about_to_hit(const World *world, const Clip *clip) {
    const Snowball *nearest = NULL;
    double least = FIGHTER_HEIGHT;
    for (size_t i = 0; clip->victim != NOBODY && i < world->snowballs.count; i++) {
        const Snowball *ball = &world->snowballs.items[i];
        const double distance =
            vec2_distance(ball->pose.position, world->fighters[clip->victim].pose.position);
        if (ball->thrower == clip->hero && distance < least) {
            nearest = ball;
            least = distance;
        }
    }
    return nearest;
}

static Vec2 ball_or_thrower(const World *world, unsigned id, int thrower, bool *flying) {
    for (size_t i = 0; i < world->snowballs.count; i++)
        if ((*flying = world->snowballs.items[i].id == id))
            return world->snowballs.items[i].pose.position;
    return world->fighters[thrower].pose.position;
}

// Leans toward the middle of the thrower and the victim, to keep both in view if they are near.
static Vec2 toward_both(const World *world, const Clip *clip, Vec2 point) {
    const Vec2 middle =
        vec2_mix(world->fighters[clip->hero].pose.position, world->fighters[clip->victim].pose.position, 0.5);
    const Vec2 lean = vec2_scale(vec2_sub(middle, point), LEAN);
    return (Vec2){point.x + MOST_LEAN.x * tanh(lean.x / MOST_LEAN.x),
                  point.y + MOST_LEAN.y * tanh(lean.y / MOST_LEAN.y)};
}

static void find_path(RoundReplay *replay) {
    const Clip *clip = replay->clip;
    World *world = replay->world;
    still_world_show(world, &clip->ticks[clip->moment - 1]);
    const Snowball *ball = ball_about_to_hit(world, clip);
    const unsigned id = ball ? ball->id : 0;
    replay->has_throw = ball != NULL;
    Vec2 gap = {0}; // left by the last change of body
    Vec2 on_path = {0};
    bool was_flying = false;
    for (int i = 0; i < clip->count; i++) {
        still_world_show(world, &clip->ticks[i]);
        bool flying = false;
        const Vec2 body =
            replay->has_throw && i < clip->moment
                ? ball_or_thrower(world, id, clip->hero, &flying)
                : world->fighters[clip->victim == NOBODY ? clip->hero : clip->victim].pose.position;
        gap = i > 0 && flying != was_flying ? vec2_sub(on_path, body)
                                            : vec2_scale(gap, exp(-TICK / JOIN_SECONDS));
        on_path = vec2_add(body, gap);
        replay->path[i] = replay->has_throw ? toward_both(world, clip, on_path) : on_path;
        was_flying = flying;
    }
}

void round_replay_start(RoundReplay *replay, const Clip *clip, const World *live) {
    *replay = (RoundReplay){.clip = clip, .world = still_world_new(live)};
    find_path(replay);
    still_world_show(replay->world, &clip->ticks[0]);
}

void round_replay_stop(RoundReplay *replay) {
    still_world_free(replay->world);
    replay->world = NULL;
}

static double pace_at(const RoundReplay *replay, double position) {
    const double away = fmin(1, fabs(position - replay->clip->moment) * TICK / SLOWING_SECONDS);
    return mix(SLOWEST_PACE, FASTEST_PACE, away * away * (3 - 2 * away));
}

double round_replay_pace(const RoundReplay *replay) {
    return pace_at(replay, replay->position);
}

void round_replay_advance(RoundReplay *replay, double dt) {
    replay->seconds += dt;
    replay->position += round_replay_pace(replay) * dt / TICK;
    if (replay->position > replay->clip->count - 1)
        round_replay_stop(replay);
}

bool round_replay_next_tick(RoundReplay *replay) {
    World *world = replay->world;
    if (!world || replay->shown >= replay->position)
        return false;
    still_world_show(world, &replay->clip->ticks[++replay->shown]);
    // The round's end has been announced once.
    size_t kept = 0;
    for (size_t i = 0; i < world->events.count; i++)
        if (world->events.items[i].kind != EVENT_ROUND_END && world->events.items[i].kind != EVENT_MATCH_END)
            world->events.items[kept++] = world->events.items[i];
    world->events.count = kept;
    return true;
}

double round_replay_blend(const RoundReplay *replay) {
    return replay->position - replay->shown + 1;
}

static Vec2 path_at(const RoundReplay *replay, double position) {
    const int tick = (int)fmin(position, replay->clip->count - 2);
    return vec2_mix(replay->path[tick], replay->path[tick + 1], fmin(position - tick, 1));
}

ReplaySubject round_replay_subject(RoundReplay *replay, bool playing) {
    double position = replay->position;
    for (int i = 0; i < REPLAY_FORESIGHT_POINTS; i++) {
        position += playing ? pace_at(replay, position) * FORESIGHT_INTERVAL / TICK : 0;
        replay->coming[i] = to_camera(path_at(replay, position));
    }
    return (ReplaySubject){path_at(replay, replay->position),
                           {replay->coming, REPLAY_FORESIGHT_POINTS, FORESIGHT_INTERVAL},
                           replay->has_throw};
}
