// Starts GLFW on X11 if there is an X display, and otherwise on Wayland.
//
// X11 comes first even on a Wayland desktop, where Xwayland provides it, because xvfb-run changes only
// DISPLAY. To use Wayland there, unset DISPLAY.
#pragma once

#include "core/error.h"

// glfwTerminate() undoes it.
bool display_open(Error *error);
// GLFW's description of its last failure.
const char *display_last_error(void);
