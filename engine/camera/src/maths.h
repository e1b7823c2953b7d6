// Small maths in doubles, shared by the library's files.
#pragma once

#include <sidecam/state.h>

#include <math.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef SidecamVec2 Vec2;
typedef SidecamBox Box;

enum { X, Y, AXES };

static const double PI = 3.14159265358979323846;
// Past this, doubles cannot hold a smooth path, and squares begin to overflow sums.
static const double MAX_COORDINATE = 1e15;
// A part of the view's height that nobody can see. Easing ends within it.
static const double EPSILON = 1e-4;

// Unlike fmin and fmax, these compile to one instruction.
static inline double min(double a, double b) {
    return a < b ? a : b;
}

static inline double max(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high) {
    return min(max(value, low), high);
}

static inline double clamp_size(double value, double most) {
    return clamp(value, -most, most);
}

// How far `value` is beyond the range, signed by its side.
static inline double excess(double value, double low, double high) {
    return value - clamp(value, low, high);
}

// A clamp with no kink: it starts to yield `softness` before each end, and reaches the end as far past it.
static inline double soft_clamp(double value, double low, double high, double softness) {
    const double soft = min(softness, (high - low) / 2);
    const double under = low + soft - value, over = value - (high - soft);
    if (under <= 0 && over <= 0)
        return value;
    if (max(under, over) >= 2 * soft)
        return clamp(value, low, high);
    return under > 0 ? value + under * under / (4 * soft) : value - over * over / (4 * soft);
}

static inline double lerp(double from, double to, double part) {
    return from + (to - from) * part;
}

// From 0 to 1 as `part` is, starting and ending with no speed.
static inline double smoothstep(double part) {
    return part * part * (3 - 2 * part);
}

// From 0 to 1 as `part` is, starting and ending with no speed or acceleration.
static inline double smootherstep(double part) {
    const double t = clamp(part, 0, 1);
    return t * t * t * (10 + t * (6 * t - 15));
}

static inline bool usable(double value) {
    return fabs(value) <= MAX_COORDINATE;
}

static inline bool usable_vec(Vec2 v) {
    return usable(v.x) && usable(v.y);
}

static inline bool usable_amount(double value) {
    return value >= 0 && value <= MAX_COORDINATE;
}

static inline bool usable_zoom(double zoom) {
    return zoom >= 1e-3 && zoom <= 1e3;
}

static inline double on_axis(Vec2 v, int axis) {
    return axis == X ? v.x : v.y;
}

static inline void set_axis(Vec2 *v, int axis, double value) {
    *(axis == X ? &v->x : &v->y) = value;
}

// Where it can, an operation on a vector does both axes in one instruction. The results are the same.
#ifdef __SSE2__
static inline __m128d to_lanes(Vec2 v) {
    return _mm_set_pd(v.y, v.x);
}

static inline Vec2 from_lanes(__m128d lanes) {
    return (Vec2){lanes[X], lanes[Y]};
}
#define BOTH_AXES(name, instruction, formula)                                                                \
    static inline Vec2 name(Vec2 a, Vec2 b) {                                                                \
        return from_lanes(instruction(to_lanes(a), to_lanes(b)));                                            \
    }
#else
#define BOTH_AXES(name, instruction, formula)                                                                \
    static inline Vec2 name(Vec2 a, Vec2 b) {                                                                \
        return (Vec2){formula(a.x, b.x), formula(a.y, b.y)};                                                 \
    }
#endif

#define ADD_NUMBERS(a, b) ((a) + (b))
#define SUBTRACT_NUMBERS(a, b) ((a) - (b))
#define MULTIPLY_NUMBERS(a, b) ((a) * (b))
BOTH_AXES(add, _mm_add_pd, ADD_NUMBERS)
BOTH_AXES(sub, _mm_sub_pd, SUBTRACT_NUMBERS)
BOTH_AXES(mul, _mm_mul_pd, MULTIPLY_NUMBERS)
BOTH_AXES(min_vec, _mm_min_pd, min)
BOTH_AXES(max_vec, _mm_max_pd, max)

static inline Vec2 scaled(Vec2 v, double factor) {
    return mul(v, (Vec2){factor, factor});
}

static inline Vec2 abs_vec(Vec2 v) {
    return max_vec(v, sub((Vec2){0, 0}, v));
}

static inline Vec2 add_scaled(Vec2 a, Vec2 b, double factor) {
    return add(a, scaled(b, factor));
}

static inline Vec2 lerp_vec(Vec2 from, Vec2 to, double part) {
    return add_scaled(from, sub(to, from), part);
}

static inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline double length(Vec2 v) {
    return sqrt(dot(v, v));
}

static inline bool same(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool is_zero(Vec2 v) {
    return v.x == 0 && v.y == 0;
}

// `v` rotated to point along `direction`, and scaled by its length.
static inline Vec2 rotate_to(Vec2 v, Vec2 direction) {
    return (Vec2){v.x * direction.x - v.y * direction.y, v.x * direction.y + v.y * direction.x};
}

static inline Vec2 unit_at(double degrees) {
    const double angle = degrees * (PI / 180);
    return degrees == 0 ? (Vec2){1, 0} : (Vec2){cos(angle), sin(angle)};
}

// The half size of the upright box round a rectangle whose x axis is `right`.
static inline Vec2 extent_of(Vec2 half, Vec2 right) {
    const Vec2 turn = abs_vec(right);
    return right.y == 0 ? scaled(half, turn.x)
                        : add(scaled(half, turn.x), scaled((Vec2){half.y, half.x}, turn.y));
}

static inline Vec2 nearest_on_segment(Vec2 point, Vec2 a, Vec2 b) {
    const Vec2 span = sub(b, a);
    const double along = dot(sub(point, a), span), square = dot(span, span);
    return along <= 0 ? a : along >= square ? b : add_scaled(a, span, along / square);
}

static inline Box open_box(void) {
    return (Box){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
}

static inline Box box_about(Vec2 centre, Vec2 half) {
    return (Box){sub(centre, half), add(centre, half)};
}

static inline Box box_union(Box a, Box b) {
    return (Box){min_vec(a.min, b.min), max_vec(a.max, b.max)};
}

static inline Box box_moved(Box box, Vec2 shift) {
    return (Box){add(box.min, shift), add(box.max, shift)};
}

static inline Box box_scaled(Box box, double factor) {
    return (Box){scaled(box.min, factor), scaled(box.max, factor)};
}

static inline Box box_grown(Box box, Vec2 margin) {
    return (Box){sub(box.min, margin), add(box.max, margin)};
}

static inline Vec2 box_centre(Box box) {
    return scaled(add(box.min, box.max), 0.5);
}

static inline Vec2 box_half(Box box) {
    return scaled(sub(box.max, box.min), 0.5);
}

static inline bool same_box(Box a, Box b) {
    return same(a.min, b.min) && same(a.max, b.max);
}

static inline bool overlap(Box a, Box b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline Vec2 clamp_vec(Vec2 v, Box box) {
    return min_vec(max_vec(v, box.min), box.max);
}

// The part of `box` that is inside `limit`, or else the side of `limit` that is nearest to it.
static inline Box clamp_box(Box box, Box limit) {
    return (Box){clamp_vec(box.min, limit), clamp_vec(box.max, limit)};
}

// Where the centre of a view may be inside `bounds`. Bounds that are too narrow centre it.
static inline Box centre_range(Box bounds, Vec2 extent) {
    Box range = box_grown(bounds, scaled(extent, -1));
    if (range.min.x > range.max.x)
        range.min.x = range.max.x = (bounds.min.x + bounds.max.x) / 2;
    if (range.min.y > range.max.y)
        range.min.y = range.max.y = (bounds.min.y + bounds.max.y) / 2;
    return range;
}

// Mixes a number's bits (the SplitMix64 finaliser).
static inline uint64_t hash(uint64_t bits) {
    bits += 0x9E3779B97F4A7C15u;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBu;
    return bits ^ (bits >> 31);
}
