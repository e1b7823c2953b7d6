#include "manual.h"

ManualInput sidecam__read_manual(SidecamManualState *state, const Frame *frame) {
    const Vec2 last_cursor = state->cursor;
    if (usable_vec(frame->input->cursor))
        state->cursor = frame->input->cursor;
    else
        *frame->refused = "the cursor must be finite";

    SidecamManual manual = frame->input->manual;
    if (!manual.grabbed && !state->grabbed && manual.wheel == 0 && is_zero(manual.push) && state->hold == 0)
        return (ManualInput){.cursor = state->cursor};
    if (!usable_vec(manual.push) || !usable(manual.wheel)) {
        *frame->refused = "manual.push and manual.wheel must be finite";
        manual = (SidecamManual){.grabbed = manual.grabbed};
    }
    const bool used = manual.grabbed || manual.wheel != 0 || !is_zero(manual.push);
    const Vec2 drag = manual.grabbed && state->grabbed ? sub(state->cursor, last_cursor) : (Vec2){0, 0};
    state->hold = used ? frame->settings->manual.hold : max(0, state->hold - frame->dt);
    state->grabbed = manual.grabbed;
    return (ManualInput){.active = used || state->hold > 0,
                         .grabbed = manual.grabbed,
                         .cursor = state->cursor,
                         .drag = drag,
                         .push = clamp_vec(manual.push, (Box){{-1, -1}, {1, 1}}),
                         .wheel = manual.wheel};
}
