#include "brake.h"

// In view heights a second squared: the least deceleration before a limit; that with which the view comes
// back from beyond one; and the most, besides what its speed calls for, with which a limit that appears may
// act.
static const double GENTLE = 1.4, RETURN = 0.7, FIRM = 3;
// In view heights a second.
static const double RETURN_SPEED = 0.8;

// At a constant deceleration that ends on the limit, the square root of the clearance falls at a steady rate.
static double step_at_rate(double clearance, double rate, double dt) {
    const double root = max(0, sqrt(clearance) - rate * dt);
    return clearance - root * root;
}

double sidecam__brake(const Brake *brake, double space, double speed, double retreat) {
    if (brake->softness == 0)
        return max(space, -RETURN_SPEED * brake->height * brake->dt);
    const double dt = brake->dt, clearance = space - retreat * dt, closing = max(0, speed - retreat);
    double step;
    if (clearance >= 0) {
        const double last_rate =
            (sqrt(clearance + closing * brake->last_dt) - sqrt(clearance)) / brake->last_dt;
        step = step_at_rate(clearance, max(last_rate, sqrt(GENTLE / 2 * brake->height)), dt);
        if (!brake->yields)
            return step + retreat * dt;
    } else {
        step = -min(step_at_rate(-clearance, sqrt(RETURN / 2 * brake->height), dt),
                    RETURN_SPEED * brake->height * dt);
    }
    const double hardest = FIRM * brake->height + closing * closing / brake->softness;
    return max(step + retreat * dt, (speed - hardest * dt) * dt);
}
