// A perspective camera with GLFW and OpenGL. The arrows fly, Space shakes, and Escape quits.
// It draws with OpenGL 1.1 to stay short. With shaders, upload matrices.view_projection instead.
#include <GLFW/glfw3.h>
#include <sidecam/sidecam.h>
#include <stdio.h>

// A rectangle `depth` behind the play plane.
static void draw_box(SidecamVec2 centre, SidecamVec2 size, double depth) {
    glPushMatrix();
    glTranslated(centre.x, centre.y, -depth);
    glRectd(-size.x / 2, -size.y / 2, size.x / 2, size.y / 2);
    glPopMatrix();
}

static void draw(const SidecamView *view, const SidecamTarget *player) {
    const SidecamMatrices matrices = sidecam_matrices(view, (SidecamVec2){0, 0});
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(matrices.projection);
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixf(matrices.view);
    glClearColor(0.75f, 0.85f, 0.95f, 1);
    glClear(GL_COLOR_BUFFER_BIT);

    // Rows of towers, the furthest first. Perspective alone gives the parallax.
    for (int depth = 40; depth >= 0; depth -= 20) {
        glColor3d(0.15 + depth * 0.011, 0.3 + depth * 0.01, 0.5 + depth * 0.008);
        for (int i = 0; i < 80; i++)
            draw_box((SidecamVec2){i * 7 - 280, -30}, (SidecamVec2){5, 46 + depth / 2.0 + i * i % 11}, depth);
    }
    glColor3d(0.9, 0.3, 0.2);
    draw_box(player->position, player->size, 0);
}

int main(void) {
    GLFWwindow *window = glfwInit() ? glfwCreateWindow(960, 540, "Sidecam", NULL, NULL) : NULL;
    if (!window) {
        fputs("cannot open a window with OpenGL\n", stderr);
        return 1;
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);

    Sidecam camera = sidecam_new();
    SidecamTarget player = {.size = {1, 2}};
    double then = glfwGetTime();
    while (!glfwWindowShouldClose(window) && !glfwGetKey(window, GLFW_KEY_ESCAPE)) {
        const double dt = glfwGetTime() - then;
        then += dt;
        player.position.x +=
            14 * dt * (glfwGetKey(window, GLFW_KEY_RIGHT) - glfwGetKey(window, GLFW_KEY_LEFT));
        player.position.y += 14 * dt * (glfwGetKey(window, GLFW_KEY_UP) - glfwGetKey(window, GLFW_KEY_DOWN));
        if (glfwGetKey(window, GLFW_KEY_SPACE))
            sidecam_shake(&camera, 4 * dt);

        int width, height;
        glfwGetFramebufferSize(window, &width, &height);
        glViewport(0, 0, width, height);
        sidecam_set_aspect(&camera, (double)width / height); // a minimised window's 0/0 is refused
        const SidecamView view = sidecam_update(&camera, (SidecamInput){.dt = dt, .target = player});
        draw(&view, &player);

        if (view.moved) {
            char title[64];
            snprintf(title, sizeof title, "Sidecam at %.0f, %.0f", view.centre.x, view.centre.y);
            glfwSetWindowTitle(window, title);
        }
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    glfwTerminate();
    return 0;
}
