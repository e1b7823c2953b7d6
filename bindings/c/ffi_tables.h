// The tables that generator/ffi.ts makes from the public headers. Each ends with a NULL name.
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    int value; // a field's offset, or an enumerator's value
    size_t size;
} FfiEntry;

extern const FfiEntry sidecam__layout[], sidecam__constants[];
