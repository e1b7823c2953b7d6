#ifndef SIDECAM_FIT_PROFILE_H
#define SIDECAM_FIT_PROFILE_H

#include <sidecam/profile.h>

// Like sidecam_profile_parse(), for a game whose units are not the profile's. It starts from the defaults,
// and converts the result to the view height and y direction that `settings` has. The game's aspect and
// bounds stay, where the profile leaves those at their defaults. So does its pixel grid; with none, it gets
// the profile's, in whole pixels a unit.
SIDECAM_API bool sidecam_profile_fit(SidecamSettings *settings, const char *text, size_t size,
                                     SidecamProfileError *error);

#endif
