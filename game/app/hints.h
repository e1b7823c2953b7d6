// The keys on screen, as the user has bound them and as their keyboard labels them.
#pragma once

#include "app/lessons.h"
#include "app/session.h"

void hints_draw_demo(PixelRect stage, const Bindings *bindings, const Session *session);
// A row for each layout that someone is playing with, during the first seconds of a match.
void hints_draw_match(PixelRect stage, const Bindings *bindings, const Session *session);
// Under the feet of the fighter who is being taught.
void hints_draw_lesson(const Lessons *lessons, int fighter, const Bindings *bindings, const Session *session,
                       const SceneShot *shots, int shot_count);
// The replay's frame, with the key that skips it.
void hints_draw_replay(PixelRect stage, const Bindings *bindings, const Session *session);
