// glide's fitted constants, as `./run fit` prints them. docs/how-it-works.md explains the law.
//
// They are for a follow time of 0.3 s. Lengths are in view heights and times in seconds. Where two end in _X
// and _Y, the second is for the screen's vertical, on which gravity makes the target's path a different one.
#pragma once

// clang-format off
#define GLIDE_CONSTANTS(ROW) \
    ROW(SPRING_X, 132)       /* jerk for each unit of miss */ \
    ROW(SPRING_Y, 62.5) \
    ROW(STIFFENING, 1.62)    /* by which the spring grows with the miss */ \
    ROW(DAMPING_X, 111)      /* jerk against the view's velocity */ \
    ROW(DAMPING_Y, 70.7) \
    ROW(SMOOTHING_X, 17.4)   /* jerk against its acceleration */ \
    ROW(SMOOTHING_Y, 12.6) \
    ROW(FEED_X, 0.376)       /* the share of the point's sustained speed that is not damped */ \
    ROW(FEED_Y, 0.246) \
    ROW(CRUISE, 2.39)         /* half views a second, beyond which all of it is fed too */ \
    ROW(LOOK_SPEED, 0.0829)  /* how far ahead the point is seen: by its speed, */ \
    ROW(LOOK_RISE, 0.0403)   /* by more of that when it rises, */ \
    ROW(LOOK_KNOCK, 0.0103) /* by its acceleration, */ \
    ROW(LOOK_GRAVITY, 0.102) /* and by the gentle, vertical part of that */ \
    ROW(MAX_SPEED, 2.64)     /* the caps on those three */ \
    ROW(MAX_KNOCK, 20.7) \
    ROW(MAX_GRAVITY, 1.21) \
    ROW(QUICK_RATE, 16.9)    /* smooths the accelerations, and the body's speed */ \
    ROW(SUSTAIN_RATE, 8.14)  /* smooths the speed into the sustained speed */ \
    ROW(INNER_ZONE, 0.437)   /* as a part of the dead zone */ \
    ROW(TRAVEL_LENGTH, 1.01) /* of travel one way, which closes the inner zone */ \
    ROW(ALERT_SPEED, 1.08)   /* a rise faster than this is a launch */ \
    ROW(ALERT_GAIN, 0.382)   /* by which the vertical law is quicker after one */ \
    ROW(FADE_RATE, 0.149)    /* of the interest and the alertness */ \
    ROW(REST_SPEED, 0.00675) /* below which the view stops dead */ \
    ROW(GUARD, 1.59)         /* jerk for braking at the edge of the view */ \
    ROW(GUARD_TIME, 0.0312)  /* the least time to the edge that it reckons with */ \
    ROW(GUARD_LOOK, 0.0945)  /* how far ahead it sees the body's speed */ \
    /* The plan that takes over with foresight, for half a second of it: */ \
    ROW(PREVIEW_COAST, 0.72) /* the shares of its velocity and acceleration that the view is taken to keep */ \
    ROW(PREVIEW_CURVE, 0.382) \
    ROW(PREVIEW_SPRING, 42.8)  /* jerk for each unit that the last point will be outside the wide zone */ \
    ROW(PREVIEW_ZONE_X, 2.52) /* that zone, in dead zones */ \
    ROW(PREVIEW_ZONE_Y, 4.98) \
    ROW(PREVIEW_MOVE, 1.89) /* the coming movement at which it is that wide */ \
    ROW(PREVIEW_ZONE_RATE, 2.94) /* smooths its width */ \
    ROW(PREVIEW_CLEAR, 0.799) /* the part of the way to the edge that the body may go */ \
    ROW(PREVIEW_EDGE_SPRING, 74.5) /* jerk for each unit that it will be beyond that */ \
    ROW(PREVIEW_DAMPING, 8.99) \
    ROW(PREVIEW_SMOOTHING, 4.98) \
    ROW(PREVIEW_FEED, 0.167)  /* the share of the coming speed, and of the sustained, that is not damped */
// clang-format on

#define GLIDE_NAME(name, value) GLIDE_##name,
#define GLIDE_VALUE(name, value) value,
enum { GLIDE_CONSTANTS(GLIDE_NAME) GLIDE_COUNT };

// The fit compiles the library with variables in their place.
#ifdef SIDECAM_FITTING
extern double sidecam__glide_constants[GLIDE_COUNT];
#else
static const double sidecam__glide_constants[] = {GLIDE_CONSTANTS(GLIDE_VALUE)};
#endif
#define FITTED(name) sidecam__glide_constants[GLIDE_##name]
#define FITTED_ON(name, axis) sidecam__glide_constants[GLIDE_##name##_X + (axis)]
