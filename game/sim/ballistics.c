#include "sim/ballistics.h"

double throw_speed(double charge) {
    return mix(SLOWEST_THROW, FASTEST_THROW, charge);
}

Vec2 arc_point(Arc arc, double seconds) {
    return vec2_add(arc.origin, vec2_scale(arc_velocity(arc, seconds / 2), seconds));
}

Vec2 arc_velocity(Arc arc, double seconds) {
    return (Vec2){arc.velocity.x, arc.velocity.y - SNOWBALL_GRAVITY * seconds};
}

// A ball is at `gap` after t seconds if |gap + (0, g t²/2)| = speed * t, which is a quadratic in t².
bool flight_to(Vec2 origin, Vec2 mark, double speed, bool lob, Flight *flight) {
    const Vec2 gap = vec2_sub(mark, origin);
    const double g = SNOWBALL_GRAVITY, half_sum = speed * speed - g * gap.y;
    const double discriminant = half_sum * half_sum - g * g * vec2_dot(gap, gap);
    if (discriminant < 0 || half_sum <= 0)
        return false;
    const double t = fmax(TICK, sqrt(2 * fmax(0, half_sum + (lob ? 1 : -1) * sqrt(discriminant))) / g);
    *flight = (Flight){{origin, {gap.x / t, gap.y / t + g * t / 2}}, t};
    return true;
}

double elevation_to(Vec2 gap, double speed) {
    Flight flight;
    if (flight_to((Vec2){0}, gap, speed, false, &flight))
        return atan2(flight.arc.velocity.y, fabs(gap.x) / flight.seconds);
    return atan2(speed * speed / SNOWBALL_GRAVITY, fabs(gap.x));
}
