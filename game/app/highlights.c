#include "app/highlights.h"

#include <string.h>

static void cast(Clip *clip, const World *world, int team) {
    clip->hero = clip->victim = NOBODY;
    for (int i = world->fighter_count - 1; i >= 0; i--)
        clip->hero = world->fighters[i].team == team ? i : clip->hero;
    // A mode reports a score after all else that happened in the tick.
    for (size_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->kind == EVENT_KNOCKOUT) {
            clip->victim = event->who;
            clip->hero = event->other;
        } else if (event->who != NOBODY && world->fighters[event->who].team == team &&
                   clip->victim == NOBODY) {
            clip->hero = event->who;
        }
    }
}

static bool has_moment(const Highlights *highlights, const Match *match, int team) {
    const Match *before = &highlights->before;
    const Clip *clip = &highlights->clips[team];
    const bool wins = match_is_live(before) && match_round_is_over(match) && match->round_winner == team;
    const bool on_the_clock = before->time_left<1.5 * TICK, has_scored = clip->count> 0 || clip->due_in > 0;
    return match->points[team] > before->points[team] || (wins && !(on_the_clock && has_scored));
}

static void complete(const Highlights *highlights, Clip *clip) {
    clip->count = highlights->recorded < CLIP_TICKS ? (int)highlights->recorded : CLIP_TICKS;
    clip->moment = clip->count - 1 - CLIP_AFTER;
    for (int i = 0; i < clip->count; i++)
        snapshot_copy(&clip->ticks[i],
                      &highlights->recent[(highlights->recorded - clip->count + i) % CLIP_TICKS]);
}

void highlights_record(Highlights *highlights, const World *world) {
    const Match *match = &world->match;
    if (match->round != highlights->before.round)
        highlights_clear(highlights);
    snapshot_take(&highlights->recent[highlights->recorded++ % CLIP_TICKS], world);
    for (int team = 0; team < MAX_FIGHTERS && highlights->recorded > 1; team++) {
        Clip *clip = &highlights->clips[team];
        if (has_moment(highlights, match, team)) {
            cast(clip, world, team);
            clip->count = 0;
            clip->due_in = CLIP_AFTER;
        } else if (clip->due_in > 0 && --clip->due_in == 0) {
            complete(highlights, clip);
        }
    }
    highlights->before = *match;
}

const Clip *highlights_deciding(const Highlights *highlights, const Match *match) {
    if (!match_round_is_over(match) || match->round_winner == NOBODY)
        return NULL;
    const Clip *clip = &highlights->clips[match->round_winner];
    return clip->count > 0 ? clip : NULL;
}

void highlights_clear(Highlights *highlights) {
    for (int i = 0; i < CLIP_TICKS; i++) {
        free(highlights->recent[i].items);
        for (int team = 0; team < MAX_FIGHTERS; team++)
            free(highlights->clips[team].ticks[i].items);
    }
    memset(highlights, 0, sizeof *highlights);
}
