// Teaches the moves one at a time, each when it would be of use, until it is done or has been ignored a
// while.
#pragma once

#include "sim/world.h"

typedef enum {
    LESSON_NONE,
    LESSON_WALL_JUMP,
    LESSON_SLIDE,
    LESSON_DASH,
    LESSON_CATCH,
    LESSON_RETURN,
    LESSONS
} Lesson;

// For one person. Start from zero, and keep it from match to match.
typedef struct {
    bool learnt[LESSONS];
    double shown_for[LESSONS]; // seconds in all
    Lesson showing;
    double opacity;
    double lingering; // seconds for which it stays, though its occasion has passed
    double quiet_for; // seconds since one was shown
} Lessons;

void lessons_update(Lessons *lessons, const World *world, int index, double dt);
