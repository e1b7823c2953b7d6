#include "rail.h"

// The cost of the way from the last goal to a branch, against that from the branch to the wanted centre.
static const double BRANCH_HYSTERESIS = 0.1;
// At a gentle bend, the view may leave the rail by what the subject covers in this many seconds.
static const double BEND_TIME = 0.05;
// A bend is sharp where the goal lies further across the rail than this times its distance along it. The view
// may then cut straight across, for as long as it lags or the subject moves.
static const double SHARP_SLOPE = 0.5, CUT_GAIN = 6, CUT_TIME = 0.6;

// As a part of the view, since that decides whether the subject is seen.
static double screen_distance(Vec2 a, Vec2 b, double squeeze) {
    return length((Vec2){(a.x - b.x) * squeeze, a.y - b.y});
}

bool sidecam__fit_rail(SidecamPath rail, Vec2 extent, Vec2 ahead, Vec2 last, Vec2 *wanted, Vec2 *direction) {
    const double squeeze = extent.y / extent.x;
    const Vec2 now = *wanted, later = add(now, ahead);
    Vec2 best = rail.points[0];
    double least = INFINITY;
    bool usable_path = usable_vec(best), past_last = true;
    for (size_t i = 1; i < rail.count; i++) {
        const Vec2 a = rail.points[i - 1], b = rail.points[i], span = sub(b, a);
        const double along = dot(sub(now, a), span), square = dot(span, span);
        const bool past = along >= square;
        usable_path &= usable_vec(b);
        // A branch is a place from which the rail leads away in both directions.
        if ((along > 0 || past_last) && (!past || i + 1 == rail.count)) {
            const Vec2 place = nearest_on_segment(now, a, b);
            const double cost = screen_distance(place, now, squeeze) +
                                screen_distance(nearest_on_segment(later, a, b), later, squeeze) +
                                BRANCH_HYSTERESIS * screen_distance(place, last, squeeze);
            if (cost < least) {
                least = cost;
                best = place;
                *direction = span;
            }
        }
        past_last = square > 0 ? past : past_last;
    }
    if (usable_path)
        *wanted = best;
    return usable_path;
}

void sidecam__rail_planes(SidecamPath rail, Vec2 position, Vec2 goal, double speed, double lag,
                          Planes *planes) {
    size_t nearest = 0;
    double least = INFINITY;
    for (size_t i = 1; i < rail.count; i++) {
        const Vec2 a = rail.points[i - 1], b = rail.points[i];
        const Vec2 gap = sub(nearest_on_segment(position, a, b), position);
        if (dot(gap, gap) < least && length(sub(b, a)) > 0)
            least = dot(gap, gap), nearest = i;
    }
    if (nearest == 0)
        return;
    const Vec2 a = rail.points[nearest - 1], b = rail.points[nearest];
    const Vec2 along = scaled(sub(b, a), 1 / length(sub(b, a))), across = {-along.y, along.x};
    const Vec2 normals[] = {across, scaled(across, -1), along, scaled(along, -1)}, through[] = {a, a, a, b};
    const double sharpness =
        fabs(dot(sub(goal, a), across)) - SHARP_SLOPE * fabs(dot(sub(goal, position), along));
    const double slack =
        speed * BEND_TIME + clamp(CUT_GAIN * sharpness, 0, CUT_GAIN * lag + speed * CUT_TIME);
    // A segment's ends hold the view where the rail ends, or where it is past them already.
    const bool loops = same(rail.points[0], rail.points[rail.count - 1]);
    const bool ends[] = {true, true, nearest == 1 && !loops, nearest + 1 == rail.count && !loops};
    for (int i = 0; i < 4; i++) {
        const double clearance = dot(normals[i], sub(position, through[i]));
        if (ends[i] || clearance < 0)
            add_plane(planes, (Plane){normals[i],
                                      clearance + clamp(dot(normals[i], sub(through[i], goal)), 0, slack)});
    }
}
