#include "platform/wayland.h"

#include "core/clock.h"
#include "core/memory.h"

#ifdef HAVE_WAYLAND

#define GLFW_INCLUDE_NONE
#define GLFW_EXPOSE_NATIVE_WAYLAND
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>
#include <math.h>
#include <poll.h>
#include <presentation-time.h>
#include <string.h>
#include <wayland-client.h>

// Seconds without a request for a frame. Much longer than a frame, because hiding pauses a match.
#define HIDDEN_AFTER 0.5

struct WaylandWindow {
    struct wl_display *display;
    struct wl_event_queue *queue; // our own, so that waiting runs none of GLFW's callbacks in mid-frame
    struct wl_surface *surface;   // a wrapper of GLFW's, whose callbacks go to that queue
    bool vsync, ever_shown, hidden;
    struct wl_callback *frame_request;

    struct wp_presentation *presentation; // NULL if the compositor lacks it
    struct wp_presentation_feedback *feedback;
    const struct wl_output *output; // only compared, as it may have been unplugged
};

typedef struct {
    const struct wl_interface *interface;
    void *proxy;
} Search;

static void on_global(void *data, struct wl_registry *registry, uint32_t name, const char *interface,
                      uint32_t version) {
    (void)version;
    Search *search = data;
    if (!search->proxy && strcmp(interface, search->interface->name) == 0)
        search->proxy = wl_registry_bind(registry, name, search->interface, 1);
}

static void on_global_removed(void *data, struct wl_registry *registry, uint32_t name) {
    (void)data, (void)registry, (void)name;
}

// Returns NULL if the compositor does not offer the interface.
static void *bind_global(struct wl_display *display, struct wl_event_queue *queue,
                         const struct wl_interface *interface) {
    static const struct wl_registry_listener LISTENER = {on_global, on_global_removed};
    Search search = {interface, NULL};
    struct wl_registry *registry = wl_display_get_registry(display);
    wl_proxy_set_queue((struct wl_proxy *)registry, queue);
    wl_registry_add_listener(registry, &LISTENER, &search);
    wl_display_roundtrip_queue(display, queue);
    wl_registry_destroy(registry);
    return search.proxy;
}

const char *wayland_check_compositor(void) {
    int major, minor;
    glfwGetVersion(&major, &minor, NULL);
    // Only 3.4 crashes in glfwInit() when there is no seat.
    if (major != 3 || minor != 4)
        return NULL;
    struct wl_display *display = wl_display_connect(NULL);
    if (!display)
        return "Wayland: no compositor answers at WAYLAND_DISPLAY";
    struct wl_event_queue *queue = wl_display_create_queue(display);
    struct wl_seat *seat = bind_global(display, queue, &wl_seat_interface);
    const char *problem = seat ? NULL : "Wayland: GLFW 3.4 needs a compositor with a seat, and this has none";
    if (seat)
        wl_seat_destroy(seat);
    wl_event_queue_destroy(queue);
    wl_display_disconnect(display);
    return problem;
}

WaylandWindow *wayland_attach(GLFWwindow *handle, bool vsync) {
    if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND)
        return NULL;
    WaylandWindow *window = memory_new(1, sizeof *window);
    window->vsync = vsync;
    window->display = glfwGetWaylandDisplay();
    window->queue = wl_display_create_queue(window->display);
    window->surface = wl_proxy_create_wrapper(glfwGetWaylandWindow(handle));
    wl_proxy_set_queue((struct wl_proxy *)window->surface, window->queue);
    window->presentation = bind_global(window->display, window->queue, &wp_presentation_interface);
    return window;
}

void wayland_detach(WaylandWindow *window) {
    if (window->frame_request)
        wl_callback_destroy(window->frame_request);
    if (window->feedback)
        wp_presentation_feedback_destroy(window->feedback);
    if (window->presentation)
        wp_presentation_destroy(window->presentation);
    wl_proxy_wrapper_destroy(window->surface);
    wl_event_queue_destroy(window->queue);
    free(window);
}

static void on_frame_wanted(void *data, struct wl_callback *callback, uint32_t time) {
    (void)time;
    WaylandWindow *window = data;
    wl_callback_destroy(callback);
    window->frame_request = NULL;
    window->ever_shown = true;
    window->hidden = false;
}

// Returns false once the connection is lost, which GLFW then reports as a request to close.
static bool dispatch_within(WaylandWindow *window, double seconds) {
    if (wl_display_prepare_read_queue(window->display, window->queue) == 0) {
        wl_display_flush(window->display);
        struct pollfd socket = {.fd = wl_display_get_fd(window->display), .events = POLLIN};
        if (poll(&socket, 1, (int)ceil(1000 * seconds)) > 0)
            wl_display_read_events(window->display);
        else
            wl_display_cancel_read(window->display);
    }
    return wl_display_dispatch_queue_pending(window->display, window->queue) >= 0;
}

static void wait_until_frame_is_wanted(WaylandWindow *window) {
    const double deadline = clock_now() + HIDDEN_AFTER;
    double left = HIDDEN_AFTER;
    while (window->frame_request && !window->hidden && left > 0 && dispatch_within(window, left))
        left = deadline - clock_now();
    if (window->frame_request) {
        // Until it has appeared the window must go on drawing, as GLFW drops swaps that come too early.
        window->hidden = window->ever_shown;
        return;
    }
    static const struct wl_callback_listener LISTENER = {on_frame_wanted};
    window->frame_request = wl_surface_frame(window->surface);
    wl_callback_add_listener(window->frame_request, &LISTENER, window);
}

static GLFWmonitor *monitor_of(const struct wl_output *output) {
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++)
        if (glfwGetWaylandMonitor(monitors[i]) == output)
            return monitors[i];
    return NULL;
}

// The same screen is also named by the objects that libdecor has made for it.
static void on_output(void *data, struct wp_presentation_feedback *feedback, struct wl_output *output) {
    (void)feedback;
    if (monitor_of(output))
        ((WaylandWindow *)data)->output = output;
}

static void on_feedback_ended(void *data, struct wp_presentation_feedback *feedback) {
    wp_presentation_feedback_destroy(feedback);
    ((WaylandWindow *)data)->feedback = NULL;
}

static void on_presented(void *data, struct wp_presentation_feedback *feedback, uint32_t seconds_high,
                         uint32_t seconds_low, uint32_t nanoseconds, uint32_t refresh, uint32_t count_high,
                         uint32_t count_low, uint32_t flags) {
    (void)seconds_high, (void)seconds_low, (void)nanoseconds, (void)refresh, (void)count_high,
        (void)count_low, (void)flags;
    on_feedback_ended(data, feedback);
}

static void ask_where_frame_is_shown(WaylandWindow *window) {
    static const struct wp_presentation_feedback_listener LISTENER = {on_output, on_presented,
                                                                      on_feedback_ended};
    window->feedback = wp_presentation_feedback(window->presentation, window->surface);
    wp_presentation_feedback_add_listener(window->feedback, &LISTENER, window);
}

void wayland_before_swap(WaylandWindow *window) {
    if (window->vsync)
        wait_until_frame_is_wanted(window);
    if (window->presentation && !window->feedback)
        ask_where_frame_is_shown(window);
}

bool wayland_poll_hidden(WaylandWindow *window) {
    wl_display_dispatch_queue_pending(window->display, window->queue);
    return window->hidden;
}

GLFWmonitor *wayland_monitor(const WaylandWindow *window) {
    return monitor_of(window->output);
}

#else // no window is on Wayland, so only the first of these is ever called

WaylandWindow *wayland_attach(struct GLFWwindow *handle, bool vsync) {
    (void)handle, (void)vsync;
    return NULL;
}

void wayland_detach(WaylandWindow *window) {
    (void)window;
}

void wayland_before_swap(WaylandWindow *window) {
    (void)window;
}

bool wayland_poll_hidden(WaylandWindow *window) {
    (void)window;
    return false;
}

struct GLFWmonitor *wayland_monitor(const WaylandWindow *window) {
    (void)window;
    return NULL;
}

#endif
