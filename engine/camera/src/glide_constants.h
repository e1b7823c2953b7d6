// glide's fitted constants, as `./run fit` prints them. docs/how-it-works.md explains the law.
//
// They are for a follow time of 0.3 s. Lengths are in view heights and times in seconds. Where two end in _X
// and _Y, the second is for the screen's vertical, on which gravity makes the target's path a different one.
#pragma once

// clang-format off
#define GLIDE_CONSTANTS(ROW) \
    ROW(SPRING_X, 118)            /* jerk for each unit that the point will be outside the inner zone */ \
    ROW(SPRING_Y, 101) \
    ROW(STIFFENING, 1.4)          /* by which that spring grows with the distance */ \
    ROW(ZONE_SPRING_X, 94.3)      /* jerk for each unit that it is outside the dead zone now */ \
    ROW(ZONE_SPRING_Y, 126) \
    ROW(DAMPING, 96.8)            /* jerk against the view's velocity */ \
    ROW(SMOOTHING_X, 15.3)        /* jerk against its acceleration */ \
    ROW(SMOOTHING_Y, 12.6) \
    ROW(FEED_X, 0.387)            /* the share of the point's sustained speed that is not damped */ \
    ROW(FEED_Y, 0.166) \
    ROW(CRUISE, 2.14)             /* half views a second, beyond which no more of it is */ \
    ROW(LOOK_SPEED, 0.0673)       /* how far ahead the point is seen, by its speed */ \
    ROW(LOOK_ACCELERATION, 0.0122) /* and by its acceleration */ \
    ROW(MAX_SPEED, 3.18)          /* caps on those two, so that a knock does not count */ \
    ROW(MAX_ACCELERATION, 17.2) \
    ROW(QUICK_RATE, 25.8)         /* smooths that acceleration, and the body's speed */ \
    ROW(SUSTAIN_RATE, 6.2)        /* smooths the speed into the sustained speed */ \
    ROW(INNER_ZONE, 0.573)        /* as a part of the dead zone */ \
    ROW(NARROWING, 11.4)          /* by which travel narrows it */ \
    ROW(TRAVEL_RATE, 0.158)       /* smooths the speed at which the box is pushed into the travel */ \
    ROW(FADE_RATE, 0.145)         /* of the interest */ \
    ROW(REST_SPEED, 0.00425)      /* below which the view stops dead */ \
    ROW(GUARD, 1.04)              /* jerk for braking at the edge of the view */ \
    ROW(GUARD_TIME, 0.0173)       /* the least time to the edge that it reckons with */ \
    ROW(GUARD_LOOK, 0.0668)       /* how far ahead it sees the body's speed */ \
    /* With foresight, for half a second of it: */ \
    ROW(PREVIEW_COAST, 0.643)     /* the shares of its velocity and acceleration that the view is taken to keep */ \
    ROW(PREVIEW_CURVE, 0.238) \
    ROW(PREVIEW_SPRING, 65)       /* jerk for each unit that the last point will be outside the wide zone */ \
    ROW(PREVIEW_ZONE_X, 1.93)     /* that zone, in dead zones */ \
    ROW(PREVIEW_ZONE_Y, 3.3) \
    ROW(PREVIEW_MOVE, 0.617)      /* the coming movement at which it is that wide */ \
    ROW(PREVIEW_ZONE_RATE, 3.24)  /* smooths its width */ \
    ROW(PREVIEW_CLEAR, 0.772)     /* the part of the way to the edge that the body may go */ \
    ROW(PREVIEW_EDGE_SPRING, 76.9) /* jerk for each unit that it will be beyond that */ \
    ROW(PREVIEW_DAMPING, 14) \
    ROW(PREVIEW_SMOOTHING, 6.8) \
    ROW(PREVIEW_FEED, 0.27)       /* the share of the coming speed, and of the sustained, that is not damped */
// clang-format on

#define GLIDE_NAME(name, value) GLIDE_##name,
#define GLIDE_VALUE(name, value) value,
enum { GLIDE_CONSTANTS(GLIDE_NAME) GLIDE_COUNT };

// The fit compiles the law with variables in their place.
#ifndef GLIDE_VALUES
static const double GLIDE_FITTED[] = {GLIDE_CONSTANTS(GLIDE_VALUE)};
#define GLIDE_VALUES GLIDE_FITTED
#endif
#define FITTED(name) GLIDE_VALUES[GLIDE_##name]
#define FITTED_ON(name, axis) GLIDE_VALUES[GLIDE_##name##_X + (axis)]
