// Plays a clip back, slowest at its moment, and tells the camera where the action is going.
#pragma once

#include "app/highlights.h"
#include "view/camera/director.h"

enum { REPLAY_FORESIGHT_POINTS = 24 };

// Zeroed, it plays nothing.
typedef struct {
    const Clip *clip;
    World *world; // as it was at the tick `shown`; NULL unless it is playing
    int shown;
    double position;       // in ticks from the clip's start
    double seconds;        // for which it has played
    Vec2 path[CLIP_TICKS]; // of the action: a thrower, its snowball and then its victim, or else one fighter
    bool has_throw;
    SidecamVec2 coming[REPLAY_FORESIGHT_POINTS];
} RoundReplay;

// The clip and the live world are borrowed, and must not change until it stops.
void round_replay_start(RoundReplay *replay, const Clip *clip, const World *live);
void round_replay_stop(RoundReplay *replay);

// Moves on by `dt` of the viewer's time. It stops by itself at the end.
void round_replay_advance(RoundReplay *replay, double dt);
// Shows the next of the ticks that it has moved over, or returns false if there is none.
bool round_replay_next_tick(RoundReplay *replay);
// Of the world's time to the viewer's.
double round_replay_pace(const RoundReplay *replay);
// How far through the shown tick it is.
double round_replay_blend(const RoundReplay *replay);
// It lasts until the next call. Unless it is `playing`, the action is foreseen to stay where it is.
ReplaySubject round_replay_subject(RoundReplay *replay, bool playing);
