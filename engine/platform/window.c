#include "platform/window.h"

#include "core/file.h"
#include "core/memory.h"
#include "platform/display.h"
#include "platform/pads.h"
#include "platform/wayland.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <assert.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

static_assert(KEY_END == GLFW_KEY_END && KEY_NUMPAD_ENTER == GLFW_KEY_KP_ENTER &&
                  KEY_RIGHT_SUPER == GLFW_KEY_RIGHT_SUPER,
              "Key uses GLFW's numbers");

#define MINIMISED_WAIT 0.1 // seconds
#define APP_ID "snowfight" // the name of the desktop entry, by which a desktop finds the icon

typedef struct {
    int x, y, width, height;
} Placement;

struct Window {
    GLFWwindow *handle;
    Input input;
    PadPlaces pad_places;
    Placement windowed; // where to return from fullscreen
    int swap_interval;
    WaylandWindow *wayland; // NULL on other systems
    bool ever_focused;
    char dropped_file[PATH_CAPACITY];
};

static Window *window_of(GLFWwindow *handle) {
    return glfwGetWindowUserPointer(handle);
}

static void add_key(GLFWwindow *handle, int key, int action) {
    const InputEventKind kind = action == GLFW_PRESS     ? INPUT_KEY_DOWN
                                : action == GLFW_RELEASE ? INPUT_KEY_UP
                                                         : INPUT_KEY_REPEAT;
    input_add_event(&window_of(handle)->input, (InputEvent){.kind = kind, .key = (Key)key});
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode, (void)modifiers;
    if (key_name((Key)key))
        add_key(handle, key, action);
}

static void on_mouse_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    if (key_is_mouse((Key)(KEY_MOUSE_LEFT + button)))
        add_key(handle, KEY_MOUSE_LEFT + button, action);
}

static void on_text(GLFWwindow *handle, unsigned character) {
    input_add_event(&window_of(handle)->input, (InputEvent){.kind = INPUT_TEXT, .character = character});
}

// GLFW gives the cursor in screen coordinates, which on some HiDPI systems are not pixels.
static void on_cursor(GLFWwindow *handle, double x, double y) {
    Input *input = &window_of(handle)->input;
    int width, height, pixel_width, pixel_height;
    glfwGetWindowSize(handle, &width, &height);
    glfwGetFramebufferSize(handle, &pixel_width, &pixel_height);
    if (width <= 0 || height <= 0)
        return;
    const Vec2 mouse = {x * pixel_width / width, y * pixel_height / height};
    input->mouse_motion = vec2_add(input->mouse_motion, vec2_sub(mouse, input->mouse));
    input->mouse = mouse;
}

static void on_cursor_enter(GLFWwindow *handle, int entered) {
    window_of(handle)->input.mouse_inside = entered;
}

static void on_wheel(GLFWwindow *handle, double x, double y) {
    Input *input = &window_of(handle)->input;
    input->wheel = vec2_add(input->wheel, (Vec2){x, y});
}

static void on_focus(GLFWwindow *handle, int focused) {
    if (focused)
        window_of(handle)->ever_focused = true;
    else
        window_of(handle)->input.focus_lost = true;
}

static void on_minimise(GLFWwindow *handle, int minimised) {
    window_of(handle)->input.minimised = minimised;
}

static void on_resize(GLFWwindow *handle, int width, int height) {
    Input *input = &window_of(handle)->input;
    if (width > 0 && height > 0) {
        input->width = width;
        input->height = height;
    }
}

static void on_scale(GLFWwindow *handle, float x, float y) {
    (void)x;
    window_of(handle)->input.scale = y > 0 ? y : 1;
}

static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    Window *window = window_of(handle);
    if (count < 1)
        return;
    snprintf(window->dropped_file, sizeof window->dropped_file, "%s", paths[0]);
    window->input.dropped_file = window->dropped_file;
}

static void listen_to(GLFWwindow *handle) {
    glfwSetKeyCallback(handle, on_key);
    glfwSetMouseButtonCallback(handle, on_mouse_button);
    glfwSetCharCallback(handle, on_text);
    glfwSetCursorPosCallback(handle, on_cursor);
    glfwSetCursorEnterCallback(handle, on_cursor_enter);
    glfwSetScrollCallback(handle, on_wheel);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetWindowIconifyCallback(handle, on_minimise);
    glfwSetFramebufferSizeCallback(handle, on_resize);
    glfwSetWindowContentScaleCallback(handle, on_scale);
    glfwSetDropCallback(handle, on_drop);
}

// Callbacks report only changes.
static void read_first_state(GLFWwindow *handle) {
    int width, height;
    glfwGetFramebufferSize(handle, &width, &height);
    on_resize(handle, width, height);
    float scale_x, scale_y;
    glfwGetWindowContentScale(handle, &scale_x, &scale_y);
    on_scale(handle, scale_x, scale_y);
    double x, y;
    glfwGetCursorPos(handle, &x, &y);
    on_cursor(handle, x, y);
    on_cursor_enter(handle, glfwGetWindowAttrib(handle, GLFW_HOVERED));
    window_of(handle)->ever_focused = glfwGetWindowAttrib(handle, GLFW_FOCUSED);
}

static void set_hints(const WindowOptions *options) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, options->scale_to_screen);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, APP_ID);
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, APP_ID);
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHint(GLFW_SCALE_FRAMEBUFFER, options->scale_to_screen);
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, APP_ID);
#endif
}

Window *window_open(const WindowOptions *options, Error *error) {
    if (!display_open(error))
        return NULL;
    set_hints(options);
    GLFWwindow *handle = glfwCreateWindow(options->width, options->height, options->title, NULL, NULL);
    if (!handle) {
        fail(error, ERROR_SYSTEM,
             "this display does not offer OpenGL 3.3 core (%s). Update the graphics driver, or install Mesa "
             "and set LIBGL_ALWAYS_SOFTWARE=1",
             display_last_error());
        glfwTerminate();
        return NULL;
    }
    Window *window = memory_new(1, sizeof *window);
    window->handle = handle;
    window->wayland = wayland_attach(handle, options->vsync);
    window->swap_interval = options->vsync && !window->wayland;
    window->input.width = window->input.height = 1;
    glfwSetWindowUserPointer(handle, window);
    listen_to(handle);
    read_first_state(handle);
    pads_load_mappings();
    glfwMakeContextCurrent(handle);
    glfwSwapInterval(window->swap_interval);
    return window;
}

void window_close(Window *window) {
    if (!window)
        return;
    if (window->wayland)
        wayland_detach(window->wayland);
    glfwDestroyWindow(window->handle);
    free(window);
#ifdef __SANITIZE_ADDRESS__
    // Look for leaks now instead of at exit: once the driver is unloaded, its own caches look like leaks.
    __lsan_do_leak_check();
#endif
    glfwTerminate();
}

Input window_poll(Window *window) {
    input_next_frame(&window->input);
    if (window->input.minimised)
        glfwWaitEventsTimeout(MINIMISED_WAIT);
    else
        glfwPollEvents();
    if (window->wayland)
        window->input.minimised = wayland_poll_hidden(window->wayland);
    pads_poll(&window->pad_places, window->input.pads);
    window->input.close_requested = glfwWindowShouldClose(window->handle);
    glfwSetWindowShouldClose(window->handle, GLFW_FALSE); // the program may decline
    return window->input;
}

void window_present(Window *window) {
    if (window->wayland)
        wayland_before_swap(window->wayland);
    glfwSwapBuffers(window->handle);
}

void window_set_title(Window *window, const char *title) {
    glfwSetWindowTitle(window->handle, title);
}

static GLFWmonitor *monitor_under(Placement place) {
    const Vec2 centre = {place.x + place.width / 2.0, place.y + place.height / 2.0};
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int x, y;
        glfwGetMonitorPos(monitors[i], &x, &y);
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        if (mode && box_contains((Box){{x, y}, {x + mode->width, y + mode->height}}, centre))
            return monitors[i];
    }
    return NULL;
}

static GLFWmonitor *monitor_showing(const Window *window) {
    GLFWmonitor *monitor =
        window->wayland ? wayland_monitor(window->wayland) : monitor_under(window->windowed);
    return monitor ? monitor : glfwGetPrimaryMonitor();
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (fullscreen == window_is_fullscreen(window))
        return;
    Placement *place = &window->windowed;
    if (fullscreen) {
        glfwGetWindowPos(window->handle, &place->x, &place->y);
        glfwGetWindowSize(window->handle, &place->width, &place->height);
        GLFWmonitor *monitor = monitor_showing(window);
        const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
        if (mode)
            glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    } else {
        glfwSetWindowMonitor(window->handle, NULL, place->x, place->y, place->width, place->height, 0);
    }
    // Some drivers forget the interval when the window changes monitor.
    glfwSwapInterval(window->swap_interval);
}

bool window_is_fullscreen(const Window *window) {
    return glfwGetWindowMonitor(window->handle) != NULL;
}

WindowProcedure window_gl_procedure(const char *name) {
    return glfwGetProcAddress(name);
}

const char *window_clipboard(void) {
    const char *text = glfwGetClipboardString(NULL);
    return text ? text : "";
}

void window_set_clipboard(const char *text) {
    glfwSetClipboardString(NULL, text);
}

// On Wayland, GLFW crashes if asked for a key's name before a keyboard has sent its layout, which it does
// before it gives a window the focus.
static bool layout_is_known(void) {
    GLFWwindow *handle = glfwGetCurrentContext();
    return handle && (!window_of(handle)->wayland || window_of(handle)->ever_focused);
}

KeyLabel window_key_label(Key key) {
    // Digits keep their names: on some layouts the unshifted sign is not what people call the key.
    const bool varies = key > KEY_SPACE && key <= KEY_WORLD_2 && !(key >= KEY_0 && key <= KEY_9);
    const char *printed = varies && layout_is_known() ? glfwGetKeyName((int)key, 0) : NULL;
    const char *text = key_name(key);
    if (printed && printed[0] > ' ' && printed[0] <= '~') {
        // Keys are numbered by their ASCII capitals, and "Comma" is easier to read than ",".
        const char *name =
            key_name((Key)(printed[0] >= 'a' && printed[0] <= 'z' ? printed[0] - 'a' + 'A' : printed[0]));
        text = name ? name : printed;
    }
    KeyLabel label;
    snprintf(label.text, sizeof label.text, "%s", text);
    return label;
}
