// What GLFW leaves undone on Wayland, where a window is told neither its place nor that it is minimised.
//
// A compositor stops asking a minimised window for frames, and a swap with vsync then blocks until the window
// is shown again. So swaps are made without vsync, and we wait for the request here, for a limited time.
#pragma once

#include <stdbool.h>

struct GLFWmonitor;
struct GLFWwindow;
typedef struct WaylandWindow WaylandWindow;

// Call before glfwInit(). Returns NULL, or why GLFW cannot use the compositor.
const char *wayland_check_compositor(void);

// NULL unless the window is on Wayland.
WaylandWindow *wayland_attach(struct GLFWwindow *handle, bool vsync);
void wayland_detach(WaylandWindow *window);

void wayland_before_swap(WaylandWindow *window);
// Call after GLFW has read its events. Returns whether the compositor has stopped asking for frames.
bool wayland_poll_hidden(WaylandWindow *window);
// The monitor that last showed the window, or NULL if that is not known.
struct GLFWmonitor *wayland_monitor(const WaylandWindow *window);
