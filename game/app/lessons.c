#include "app/lessons.h"

static const double LONGEST_SHOWING = 7, LINGER_SECONDS = 2, FADE_SECONDS = 0.2;
static const double PAUSE_SECONDS = 2.5; // before a lesson that has no occasion of its own
static const double RIVAL_RANGE = 16, DOWNHILL = 0.17;

static bool is_done(const Fighter *fighter, Lesson lesson) {
    const bool done[LESSONS] = {[LESSON_WALL_JUMP] = fighter->tally.wall_jumps > 0,
                                [LESSON_SLIDE] = fighter->sliding,
                                [LESSON_DASH] = fighter_is_dashing(fighter),
                                [LESSON_CATCH] = fighter->primed,
                                [LESSON_RETURN] = fighter->primed && fighter->charging};
    return done[lesson];
}

static bool faces_a_throw(const World *world, const Fighter *fighter) {
    for (const Fighter *other = world->fighters; other < world->fighters + world->fighter_count; other++)
        if (other->team != fighter->team && other->charging &&
            vec2_distance(other->pose.position, fighter->pose.position) < RIVAL_RANGE)
            return true;
    return false;
}

static bool is_occasion(const Lessons *lessons, const World *world, const Fighter *fighter, Lesson lesson) {
    if (lessons->learnt[lesson] || fighter->out || !match_is_live(&world->match))
        return false;
    const bool idle = lessons->quiet_for > PAUSE_SECONDS || lessons->showing == lesson;
    const bool slippery = fighter->on_ice || fighter->ground_normal.x * fighter->facing > DOWNHILL;
    const bool occasions[LESSONS] = {[LESSON_WALL_JUMP] = fighter->clinging != 0,
                                     [LESSON_SLIDE] = slippery || (idle && lessons->learnt[LESSON_DASH]),
                                     [LESSON_DASH] = idle,
                                     [LESSON_CATCH] = faces_a_throw(world, fighter),
                                     [LESSON_RETURN] = fighter->primed};
    return occasions[lesson];
}

void lessons_update(Lessons *lessons, const World *world, int index, double dt) {
    const Fighter *fighter = &world->fighters[index];
    const Lesson showing = lessons->showing;
    lessons->shown_for[showing] += dt;
    lessons->quiet_for = showing || !match_is_live(&world->match) ? 0 : lessons->quiet_for + dt;
    for (Lesson lesson = LESSON_WALL_JUMP; lesson < LESSONS; lesson++)
        lessons->learnt[lesson] |= is_done(fighter, lesson) || lessons->shown_for[lesson] > LONGEST_SHOWING;

    lessons->lingering = is_occasion(lessons, world, fighter, showing) ? LINGER_SECONDS
                         : lessons->learnt[showing] || fighter->out    ? 0
                                                                       : fmax(0, lessons->lingering - dt);
    lessons->opacity = clamp(lessons->opacity + (lessons->lingering > 0 ? dt : -dt) / FADE_SECONDS, 0, 1);
    if (lessons->lingering > 0 || lessons->opacity > 0)
        return;
    lessons->showing = LESSON_NONE;
    for (Lesson lesson = LESSON_WALL_JUMP; lesson < LESSONS && !lessons->showing; lesson++)
        lessons->showing = is_occasion(lessons, world, fighter, lesson) ? lesson : LESSON_NONE;
}
