#include "foresight.h"

// How many of the first `count` points are reached by motion. Foresight ends at a teleport, which the view
// meets when it comes. Returns 0 for a point that is not finite.
static size_t points_before_teleport(const Frame *frame, const Viewport *viewport, Vec2 from, size_t count) {
    const SidecamForesight *foresight = &frame->input->foresight;
    const double longest = longest_motion(viewport->height, foresight->interval);
    for (size_t i = 0; i < count; i++) {
        const Vec2 step = sub(foresight->points[i], from);
        if (!(dot(step, step) <= longest * longest)) {
            if (usable_vec(foresight->points[i]))
                return i;
            *frame->refused = "foresight's points must be finite";
            return 0;
        }
        from = foresight->points[i];
    }
    return count;
}

// `place` is in intervals from now, up to `count`.
static Vec2 position_at(const SidecamForesight *foresight, size_t count, Vec2 now, double place) {
    const size_t next = (size_t)min(place, (double)(count - 1));
    return lerp_vec(next > 0 ? foresight->points[next - 1] : now, foresight->points[next],
                    place - (double)next);
}

bool sidecam__preview(const Frame *frame, const Subject *subject, const Viewport *viewport, const Goal *goal,
                      const Limits *limits, double longest, Preview *preview) {
    const SidecamForesight *foresight = &frame->input->foresight;
    if (!(foresight->interval > 0 && usable(foresight->interval))) {
        *frame->refused = "foresight.interval must be finite and above 0";
        return false;
    }
    const double needed = min((double)foresight->count, ceil(longest / foresight->interval));
    const size_t count = points_before_teleport(frame, viewport, subject->position, (size_t)needed);
    if (count == 0)
        return false;
    const ScreenAxes *axes = &viewport->axes;
    const Vec2 none = {0, 0};
    const Box held = {min_vec(limits->push, none), max_vec(limits->push, none)};
    const double span = min((double)count, longest / foresight->interval);
    preview->span = span * foresight->interval;
    preview->trust = shares_on_screen(axes, goal->tracking);
    for (int i = 0; i < PREVIEW_SAMPLES; i++) {
        const Vec2 move =
            sub(position_at(foresight, count, subject->position, span * (i + 1) / PREVIEW_SAMPLES),
                subject->position);
        // A point that a limit holds moves only once the subject has made up the distance.
        const Vec2 point = clamp_vec(add(limits->point, sub(move, clamp_vec(move, held))),
                                     box_union(limits->range, (Box){limits->point, limits->point}));
        preview->point[i] = to_screen(axes, sub(point, limits->point));
        preview->body[i] = to_screen(axes, move);
    }
    return true;
}
