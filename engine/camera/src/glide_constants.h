// glide's fitted constants, as `./run fit` prints them. docs/how-it-works.md explains the law.
//
// They are for a follow time of 0.3 s. Lengths are in view heights and times in seconds. Where two end in _X
// and _Y, the second is for the screen's vertical, on which gravity makes the target's path a different one.
#pragma once

// clang-format off
#define GLIDE_CONSTANTS(ROW) \
    ROW(SPRING_X, 155)               /* jerk for each unit of error */ \
    ROW(SPRING_Y, 67) \
    ROW(STIFFENING, 1.42)            /* by which the spring grows with the error */ \
    ROW(DAMPING_X, 125)              /* jerk against the view's velocity */ \
    ROW(DAMPING_Y, 72) \
    ROW(SMOOTHING_X, 18.1)           /* jerk against its acceleration */ \
    ROW(SMOOTHING_Y, 12.5) \
    ROW(FEED_X, 0.393)               /* the share of the point's sustained speed that is not damped */ \
    ROW(FEED_Y, 0.244) \
    ROW(CRUISE, 2.38)                /* half views a second, beyond which all of it is fed too */ \
    ROW(LOOK_SPEED, 0.0792)          /* how far ahead the point is seen: by its speed, */ \
    ROW(LOOK_RISE, 0.0579)           /* by more of that when it rises, */ \
    ROW(LOOK_ACCELERATION, 0.00682)  /* by its acceleration, */ \
    ROW(LOOK_GRAVITY, 0.16)          /* and by the gentle, vertical part of that */ \
    ROW(MAX_SPEED, 2.63)             /* the caps on those three */ \
    ROW(MAX_ACCELERATION, 26.1) \
    ROW(MAX_GRAVITY, 0.871) \
    ROW(QUICK_RATE, 14.7)            /* smooths the accelerations, and the body's speed */ \
    ROW(SUSTAIN_RATE, 7.93)          /* smooths the speed into the sustained speed */ \
    ROW(INNER_ZONE, 0.452)           /* as a part of the dead zone */ \
    ROW(TRAVEL_LENGTH, 0.976)        /* of travel one way, which closes the inner zone */ \
    ROW(ALERT_SPEED, 1.08)           /* a rise faster than this is a launch */ \
    ROW(ALERT_GAIN, 0.385)           /* by which the vertical law is quicker after one */ \
    ROW(FADE_RATE, 0.142)            /* of the interest and the alertness */ \
    ROW(REST_SPEED, 0.00592)         /* below which the view stops dead */ \
    ROW(GUARD, 1.44)                 /* jerk for braking at the edge of the view */ \
    ROW(GUARD_TIME, 0.026)           /* the least time to the edge that it reckons with */ \
    ROW(GUARD_LOOK, 0.117)           /* how far ahead it sees the body's speed */ \
    /* The plan that takes over with foresight, for half a second of it: */ \
    ROW(PREVIEW_COAST, 0.703)        /* the shares of its velocity and acceleration that the view is taken to keep */ \
    ROW(PREVIEW_CURVE, 0.435) \
    ROW(PREVIEW_SPRING, 47.5)        /* jerk for each unit that the last point will be outside the wide zone */ \
    ROW(PREVIEW_ZONE_X, 2.74)        /* that zone, in dead zones */ \
    ROW(PREVIEW_ZONE_Y, 5.49) \
    ROW(PREVIEW_MOVE, 2.36)          /* the coming movement at which it is that wide */ \
    ROW(PREVIEW_ZONE_RATE, 3.27)     /* smooths its width */ \
    ROW(PREVIEW_CLEAR, 0.762)        /* the part of the way to the edge that the body may go */ \
    ROW(PREVIEW_EDGE_SPRING, 91.5)   /* jerk for each unit that it will be beyond that */ \
    ROW(PREVIEW_DAMPING, 10.1) \
    ROW(PREVIEW_SMOOTHING, 5.37) \
    ROW(PREVIEW_FEED, 0.155)         /* the share of the coming speed, and of the sustained, that is not damped */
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
