#include "outline.h"

// A move along the subject's way costs this many times more than one across it.
static const double ALONG_COST = 3;
// The cost of a half-plane that the last goal was in, against one that it was not.
static const double HYSTERESIS = 0.6;
// Seconds. Of two half-planes that would do, the view takes the one with more clearance this much later.
static const double CONTACT_TIME = 0.3;
// A view that follows a moving subject goes at most this part of its half size ahead of where it is wanted,
// since it would have to whip to get further.
static const double MAX_AHEAD = 0.3;
// Where it must show something outside anyway, it keeps a moving subject this much further from its edge.
static const double COMFORT = 0.12;
enum { MAX_FACES = 5, MAX_PUSHES = 6, COMPROMISE_ROUNDS = 3 };

typedef struct {
    Vec2 a, b;
} Edge;

static Edge edge_at(const Outline *outline, size_t index) {
    const Vec2 *points = outline->path.points;
    return (Edge){sub(points[index ? index - 1 : outline->path.count - 1], outline->anchor),
                  sub(points[index], outline->anchor)};
}

// Whether the subject is on the edge's inner side. Other edges are hidden behind these.
static bool faces_subject(const Outline *outline, Edge edge) {
    return outline->winding * cross(edge.a, edge.b) > 0 && dot(sub(edge.b, edge.a), sub(edge.b, edge.a)) > 0;
}

// The part of the way along `ray` at which it meets the edge; 1 if it does not.
static double ray_hit(Vec2 ray, Edge edge) {
    const double from = cross(ray, edge.a), to = cross(ray, edge.b);
    if (from * to > 0 || from == to)
        return 1;
    const double part = cross(edge.a, edge.b) / (to - from);
    return part >= 0 ? min(part, 1) : 1;
}

// Finds the winding, and returns whether the anchor is inside. The winding is not finite for a bad path.
static bool locate(Outline *outline) {
    double area = 0;
    bool inside = false;
    for (size_t i = 0; i < outline->path.count; i++) {
        const Edge edge = edge_at(outline, i);
        const double turn = cross(edge.a, edge.b);
        area += usable_vec(outline->path.points[i]) ? turn : NAN;
        inside ^= (edge.a.y > 0) != (edge.b.y > 0) && (turn > 0) == (edge.b.y > 0);
    }
    outline->winding = isnan(area) ? NAN : copysign(1, area);
    return inside;
}

static Vec2 inward_normal(const Outline *outline, Edge edge) {
    const Vec2 span = sub(edge.b, edge.a);
    return scaled((Vec2){-span.y, span.x}, outline->winding / length(span));
}

// From the anchor to just inside the nearest edge.
static Vec2 way_inside(const Outline *outline) {
    Vec2 nearest = {INFINITY, INFINITY}, inward = {0, 0};
    for (size_t i = 0; i < outline->path.count; i++) {
        const Edge edge = edge_at(outline, i);
        if (length(sub(edge.b, edge.a)) == 0)
            continue;
        const Vec2 point = nearest_on_segment((Vec2){0, 0}, edge.a, edge.b);
        // Both edges of a corner have a say.
        if (length(sub(point, nearest)) < outline->epsilon)
            inward = add(inward, inward_normal(outline, edge));
        else if (dot(point, point) < dot(nearest, nearest))
            nearest = point, inward = inward_normal(outline, edge);
    }
    return usable_vec(nearest) ? add_scaled(nearest, inward, 10 * outline->epsilon) : (Vec2){0, 0};
}

static bool is_near(Edge edge, Box box) {
    return overlap((Box){min_vec(edge.a, edge.b), max_vec(edge.a, edge.b)}, box);
}

// Cuts the way ahead, and each side of the margin, short at the first wall. Returns whether the anchor is on
// one.
static bool stop_at_walls(Outline *outline, Box *margin) {
    LookAhead *ahead = &outline->ahead;
    const Box reach = box_union(*margin, (Box){ahead->later, ahead->later});
    bool touches = false;
    for (size_t i = 0; i < outline->path.count; i++) {
        const Edge edge = edge_at(outline, i);
        if (!is_near(edge, reach))
            continue;
        touches |= cross(edge.a, edge.b) == 0 && dot(edge.a, edge.b) <= 0;
        ahead->soon = scaled(ahead->soon, ray_hit(ahead->soon, edge));
        ahead->later = scaled(ahead->later, ray_hit(ahead->later, edge));
        margin->min.x *= ray_hit((Vec2){margin->min.x, 0}, edge);
        margin->min.y *= ray_hit((Vec2){0, margin->min.y}, edge);
        margin->max.x *= ray_hit((Vec2){margin->max.x, 0}, edge);
        margin->max.y *= ray_hit((Vec2){0, margin->max.y}, edge);
    }
    return touches;
}

Outline sidecam__outline(SidecamPath path, Vec2 extent, Vec2 subject, Box margin, LookAhead ahead,
                         SidecamRefusal *refused) {
    Outline outline = {path, 0, extent, 1e-7 * extent.y, subject, ahead, margin};
    const bool inside = locate(&outline);
    if (path.count < 3 || isnan(outline.winding)) {
        *refused = "an outline needs at least three points, all finite";
        return (Outline){0};
    }
    if (!inside || stop_at_walls(&outline, &outline.range)) {
        outline.anchor = add(subject, way_inside(&outline));
        outline.ahead = ahead;
        outline.range = margin;
        stop_at_walls(&outline, &outline.range);
    }
    const Box seen = box_union(outline.range, (Box){outline.ahead.later, outline.ahead.later});
    const Box range = {sub(seen.max, extent), add(seen.min, extent)};
    outline.range = (Box){min_vec(range.min, range.max), max_vec(range.min, range.max)};
    return outline;
}

// The half-planes that clear the edge and leave the subject and `ahead` in sight.
static int faces_of(const Outline *outline, Edge edge, Vec2 ahead, Plane faces[MAX_FACES]) {
    const Vec2 normal = inward_normal(outline, edge);
    const Vec2 normals[MAX_FACES] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, normal};
    int count = 0;
    for (int i = 0; i < (normal.x * normal.y == 0 ? MAX_FACES - 1 : MAX_FACES); i++) {
        const double line = max(dot(normals[i], edge.a), dot(normals[i], edge.b));
        if (line <= min(0, dot(normals[i], ahead)) + outline->epsilon && dot(normals[i], normal) > -0.99)
            faces[count++] = (Plane){normals[i], -line - dot(abs_vec(normals[i]), outline->extent)};
    }
    return count;
}

static bool overlaps_view(const Outline *outline, Edge edge, Vec2 centre) {
    const Vec2 extent = sub(outline->extent, (Vec2){outline->epsilon, outline->epsilon});
    if (!is_near(edge, box_about(centre, extent)))
        return false;
    const Vec2 span = sub(edge.b, edge.a);
    return fabs(cross(span, sub(centre, edge.a))) < fabs(span.y) * extent.x + fabs(span.x) * extent.y;
}

typedef struct {
    Vec2 weights; // the cost of a move on each axis
    Vec2 last;
} Preference;

// The cheapest way for a view at `centre` to clear the edge, and its cost: 0 if it need not, or cannot.
static double cheapest_face(const Outline *outline, Edge edge, Vec2 centre, const Preference *preference,
                            Plane *cheapest) {
    if (!overlaps_view(outline, edge, centre) || !faces_subject(outline, edge))
        return 0;
    Plane faces[MAX_FACES];
    double least = 0;
    for (int i = faces_of(outline, edge, outline->ahead.later, faces) - 1; i >= 0; i--) {
        const Vec2 normal = faces[i].normal;
        const double weight = dot((Vec2){normal.x * normal.x, normal.y * normal.y}, preference->weights);
        const double hysteresis =
            clearance_at(faces[i], preference->last) >= -outline->epsilon ? HYSTERESIS : 1;
        const double cost = -clearance_at(faces[i], centre) * weight * hysteresis;
        if (least == 0 || cost < least)
            least = cost, *cheapest = faces[i];
    }
    return least;
}

// Moves `centre` to the point nearest to `wanted` on the last plane's line that is inside the others.
static bool slide_along(const Plane *planes, int count, Vec2 wanted, double epsilon, Vec2 *centre) {
    const Plane line = planes[count - 1];
    const Vec2 foot = add_scaled(wanted, line.normal, -clearance_at(line, wanted));
    const Vec2 along = {-line.normal.y, line.normal.x};
    double low = -INFINITY, high = INFINITY;
    for (int i = 0; i < count - 1; i++) {
        const double slope = dot(planes[i].normal, along), lack = -clearance_at(planes[i], foot);
        if (slope > 1e-9)
            low = max(low, lack / slope);
        else if (slope < -1e-9)
            high = min(high, lack / slope);
        else if (lack > epsilon)
            return false;
    }
    *centre = add_scaled(foot, along, clamp(0, low, high));
    return low <= high + epsilon;
}

// Clears the deepest edge, again and again, keeping clear of those before it.
static bool push_inside(const Outline *outline, Vec2 wanted, const Preference *preference, Vec2 *centre) {
    const Box range = outline->range;
    Plane planes[4 + MAX_PUSHES];
    planes[0] = (Plane){{1, 0}, -range.min.x}, planes[1] = (Plane){{-1, 0}, range.max.x};
    planes[2] = (Plane){{0, 1}, -range.min.y}, planes[3] = (Plane){{0, -1}, range.max.y};
    *centre = clamp_vec(wanted, range);
    for (int count = 4; count < 4 + MAX_PUSHES; count++) {
        double deepest = 0;
        for (size_t i = 0; i < outline->path.count; i++) {
            Plane face = {{0, 0}, 0};
            const double cost = cheapest_face(outline, edge_at(outline, i), *centre, preference, &face);
            if (cost > deepest)
                deepest = cost, planes[count] = face;
        }
        if (deepest == 0)
            return true;
        if (!slide_along(planes, count + 1, wanted, outline->epsilon, centre))
            return false;
    }
    return false;
}

// Where the view does not fit, each edge pushes it in proportion to the length of it that is in view. So it
// is centred in a narrow tunnel, and keeps to the floor through a door in a thin wall.
static Vec2 least_overlap(const Outline *outline, Vec2 wanted, double speed_share) {
    const Box range = centre_range(outline->range, scaled(outline->extent, COMFORT * speed_share));
    Vec2 centre = clamp_vec(wanted, range);
    const Preference even = {{1, 1}, centre};
    for (int round = 0; round < COMPROMISE_ROUNDS; round++) {
        const Box view = box_about(centre, outline->extent);
        Vec2 push = {0, 0}, total = {outline->epsilon, outline->epsilon};
        for (size_t i = 0; i < outline->path.count; i++) {
            const Edge edge = edge_at(outline, i);
            Plane face = {{0, 0}, 0};
            if (cheapest_face(outline, edge, centre, &even, &face) == 0)
                continue;
            const double weight =
                fabs(cross(face.normal, sub(clamp_vec(edge.b, view), clamp_vec(edge.a, view))));
            push = add_scaled(push, face.normal, -clearance_at(face, centre) * weight);
            total = add_scaled(total, (Vec2){fabs(face.normal.x), fabs(face.normal.y)}, weight);
        }
        const double most = max(total.x, total.y);
        centre = clamp_vec(add_scaled(centre, push, 1 / most), range);
    }
    return centre;
}

// On each axis, from 0 for a subject at rest to 1 for one at a walk or more.
static Vec2 speed_share_of(const Outline *outline) {
    const Vec2 ahead = abs_vec(outline->ahead.later);
    return (Vec2){min(1, 4 * ahead.x / outline->extent.x), min(1, 4 * ahead.y / outline->extent.y)};
}

static Vec2 fit(const Outline *outline, Vec2 wanted, Vec2 last) {
    const Vec2 speed_share = speed_share_of(outline);
    // The cheapest moves may contradict each other where moves on one axis alone do not.
    const double signed_share =
        fabs(outline->ahead.later.x) >= fabs(outline->ahead.later.y) ? speed_share.x : -speed_share.y;
    const Vec2 weights[] = {
        {1 + ALONG_COST * max(signed_share, 0), 1 + ALONG_COST * max(-signed_share, 0)}, {1e3, 1}, {1, 1e3}};
    for (size_t i = 0; i < sizeof weights / sizeof *weights; i++) {
        Vec2 centre;
        if (push_inside(outline, wanted, &(Preference){weights[i], last}, &centre))
            return centre;
    }
    return least_overlap(outline, wanted, max(speed_share.x, speed_share.y));
}

// The range, less what lies too far ahead of `wanted` on the axis. Wherever the last goal was stays in it.
static Box range_not_ahead(const Outline *outline, int axis, Vec2 wanted, Vec2 last) {
    const double most =
        on_axis(outline->extent, axis) * lerp(2, MAX_AHEAD, on_axis(speed_share_of(outline), axis));
    Box allowed = open_box();
    if (on_axis(outline->ahead.later, axis) > 0)
        set_axis(&allowed.max, axis,
                 max(on_axis(wanted, axis) + most, on_axis(last, axis) + outline->epsilon));
    else
        set_axis(&allowed.min, axis,
                 min(on_axis(wanted, axis) - most, on_axis(last, axis) - outline->epsilon));
    return clamp_box(allowed, outline->range);
}

Vec2 sidecam__fit_outline(const Outline *outline, Vec2 wanted, Vec2 last) {
    Vec2 centre = sub(wanted, outline->anchor);
    last = sub(last, outline->anchor);
    const Vec2 ahead = outline->ahead.later;
    const int along = fabs(ahead.x) >= fabs(ahead.y) ? X : Y, across = along == X ? Y : X;
    Outline now = *outline;
    if (fabs(on_axis(ahead, along)) > EPSILON * outline->extent.y) {
        // Takes now the sideways move that the view will need further on, so that it enters no pocket that it
        // must leave at once.
        Vec2 shift = {0, 0};
        set_axis(&shift, along, on_axis(ahead, along));
        now.range = range_not_ahead(outline, along, centre, last);
        Outline later = now;
        later.range = box_union(now.range, box_moved(now.range, shift));
        set_axis(&centre, across, on_axis(fit(&later, add(centre, shift), last), across));
    }
    return add(wanted, sub(fit(&now, centre, last), sub(wanted, outline->anchor)));
}

// The face as a half-plane about `position`. A slanted one can hide a subject who is on its inner side, so it
// gives way until the view could see the subject by moving straight up, down or across.
static Plane plane_at(const Outline *outline, Plane face, Vec2 position) {
    const int axis = fabs(face.normal.x) > fabs(face.normal.y) ? X : Y;
    const double normal = on_axis(face.normal, axis);
    const double furthest = on_axis(normal > 0 ? outline->range.max : outline->range.min, axis);
    const double least =
        face.normal.x * face.normal.y == 0 ? -INFINITY : normal * (on_axis(position, axis) - furthest);
    return (Plane){face.normal, max(clearance_at(face, position), least)};
}

void sidecam__outline_planes(const Outline *outline, Vec2 position, Vec2 velocity, Vec2 goal, double reach,
                             Planes *planes) {
    position = sub(position, outline->anchor);
    goal = sub(goal, outline->anchor);
    const Box near = box_about(position, add(outline->extent, (Vec2){reach, reach}));
    // The view passes a half-plane by a little when it brakes late, and must not lose it for that.
    const double tolerance = 1e3 * outline->epsilon;
    for (size_t i = 0; i < outline->path.count; i++) {
        const Edge edge = edge_at(outline, i);
        if (!is_near(edge, near) || !faces_subject(outline, edge))
            continue;
        Plane faces[MAX_FACES];
        const Plane *own = NULL, *goals = NULL;
        double own_best = -INFINITY, goal_best = -INFINITY;
        for (int k = faces_of(outline, edge, outline->ahead.soon, faces) - 1; k >= 0; k--) {
            const double here = clearance_at(faces[k], position), there = clearance_at(faces[k], goal);
            const double later = here + dot(faces[k].normal, velocity) * CONTACT_TIME;
            const double score = here >= -tolerance ? max(later, 0) : here;
            if (here >= -tolerance && score > own_best)
                own = &faces[k], own_best = score;
            if (there >= -tolerance && score > goal_best)
                goals = &faces[k], goal_best = score;
        }
        // An edge that the goal overlaps is being crossed. Until the view is in the goal's half-plane, it is
        // drawn there, and held by its own so that it goes round the corner.
        if (!goals)
            continue;
        add_plane(planes, plane_at(outline, *goals, position));
        if (own && goal_best < 0 && dot(own->normal, goals->normal) > -0.5)
            add_plane(planes, plane_at(outline, *own, position));
    }
}

Vec2 sidecam__fit_level_outline(const SidecamLevel *level, Vec2 extent, Vec2 shown, Vec2 wanted, Vec2 last,
                                SidecamRefusal *refused) {
    if (!level || level->outline.count == 0)
        return wanted;
    const Vec2 none = {0, 0};
    const Outline outline =
        sidecam__outline(level->outline, extent, shown, (Box){none, none}, (LookAhead){none, none}, refused);
    return outline.path.count > 0 ? sidecam__fit_outline(&outline, wanted, last) : wanted;
}
