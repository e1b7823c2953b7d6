// For other languages: a binding asks for sizes, offsets and constants by name, and so needs no layout of
// its own. Each call that takes or returns a struct by value also has a twin, NAME_p, that takes pointers.
#ifndef SIDECAM_FFI_H
#define SIDECAM_FFI_H

#include <sidecam/sidecam.h>

// Of the library that is loaded, such as "1.2.3".
SIDECAM_API const char *sidecam_version(void);

// The bytes in a struct ("Sidecam") or a public field ("SidecamInput.target.id"); 0 if there is none.
SIDECAM_API size_t sidecam_size_of(const char *name);
// The bytes from the start of a struct to a public field ("SidecamView.centre.x"); -1 if there is none.
SIDECAM_API int sidecam_offset_of(const char *name);
// The value of an enumerator ("SIDECAM_FOLLOW_GROUP"); -1 if there is none.
SIDECAM_API int sidecam_constant(const char *name);

// Changes one setting ("glide.time"). A switch is 0 or 1, and a choice is the value of its enumerator.
SIDECAM_API SidecamRefusal sidecam_set(Sidecam *camera, const char *name, double value);
// NaN if there is no such setting.
SIDECAM_API double sidecam_get(const Sidecam *camera, const char *name);

#endif
