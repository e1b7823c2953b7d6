#include "platform/display.h"

#include "platform/wayland.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <stdlib.h>

const char *display_last_error(void) {
    const char *cause = NULL;
    glfwGetError(&cause);
    return cause ? cause : "no cause given";
}

// Each of these returns NULL, or why it failed.
static const char *start_without_wayland(void) {
#ifdef GLFW_PLATFORM
    glfwInitHint(GLFW_PLATFORM,
                 glfwPlatformSupported(GLFW_PLATFORM_X11) ? GLFW_PLATFORM_X11 : GLFW_ANY_PLATFORM);
#endif
    return glfwInit() ? NULL : display_last_error();
}

#ifdef HAVE_WAYLAND
static const char *start_on_wayland(void) {
    const char *problem = wayland_check_compositor();
    if (problem)
        return problem;
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_WAYLAND);
    return glfwInit() ? NULL : display_last_error();
}
#endif

bool display_open(Error *error) {
    const char *problem = start_without_wayland();
#ifdef HAVE_WAYLAND
    // With no name, libwayland would guess one, or print a complaint of its own.
    const char *name = getenv("WAYLAND_DISPLAY");
    if (problem && name && name[0])
        problem = start_on_wayland();
#endif
    return !problem ||
           fail(error, ERROR_SYSTEM,
                "there is no display to open a window on (%s). Use a desktop, xvfb-run or --headless",
                problem);
}
