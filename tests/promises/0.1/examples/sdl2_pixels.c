// A 2D game's camera with SDL2: in pixels, with y down. The arrows run, Space jumps, and Escape quits.
#define SDL_MAIN_HANDLED
#include <SDL2/SDL.h>
#include <sidecam/sidecam.h>

enum { WIDTH = 640, HEIGHT = 360, LEVEL_WIDTH = 6000, GROUND = 0 };

static Sidecam new_camera(void) {
    SidecamSettings settings = sidecam_default_settings();
    sidecam_scale_settings(&settings, HEIGHT / settings.view.height); // from units to pixels
    settings.view.y_down = true;
    settings.pixels.per_unit = 1;
    settings.bounds.left = 0;
    settings.bounds.right = LEVEL_WIDTH;
    settings.bounds.bottom = GROUND + 60;
    Sidecam camera = sidecam_new();
    sidecam_configure(&camera, &settings);
    return camera;
}

static void move(SidecamTarget *player, const Uint8 *keys, double dt) {
    const double standing = GROUND - player->size.y / 2;
    player->velocity.x = 260 * (keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
    player->velocity.y = player->airborne ? player->velocity.y + 1200 * dt : -620 * keys[SDL_SCANCODE_SPACE];
    player->position.x = SDL_max(10, SDL_min(player->position.x + player->velocity.x * dt, LEVEL_WIDTH - 10));
    player->position.y = SDL_min(player->position.y + player->velocity.y * dt, standing);
    player->airborne = player->position.y < standing;
}

// Draws a rectangle of the world, scrolling as if it were `depth` behind the player.
static void draw_box(SDL_Renderer *renderer, const SidecamView *view, SDL_Rect box, double depth,
                     Uint32 rgb) {
    const SidecamVec2 corner = sidecam_visible(view, 0).min, shift = sidecam_parallax(view, depth);
    box.x += (int)SDL_floor(shift.x - corner.x + 0.5);
    box.y += (int)SDL_floor(shift.y - corner.y + 0.5);
    SDL_SetRenderDrawColor(renderer, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255);
    SDL_RenderFillRect(renderer, &box);
}

static void draw(SDL_Renderer *renderer, const SidecamView *view, SidecamVec2 player) {
    SDL_SetRenderDrawColor(renderer, 190, 215, 240, 255);
    SDL_RenderClear(renderer);
    for (int x = -WIDTH; x < LEVEL_WIDTH; x += 110)
        draw_box(renderer, view, (SDL_Rect){x, -190 + x * x % 70, 80, 400}, 600, 0x9db8d6);
    for (int x = 0; x < LEVEL_WIDTH; x += 100)
        draw_box(renderer, view, (SDL_Rect){x, GROUND, 100, 60}, 0, x % 200 ? 0xffffff : 0xe4edf7);
    const SDL_Rect body = {(int)SDL_floor(player.x + 0.5) - 10, (int)SDL_floor(player.y + 0.5) - 18, 20, 36};
    draw_box(renderer, view, body, 0, 0xe04a30);
    SDL_RenderPresent(renderer);
}

int main(void) {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &renderer)) {
        SDL_Log("cannot open a window: %s", SDL_GetError());
        return 1;
    }
    Sidecam camera = new_camera();
    SidecamTarget player = {.position = {200, GROUND - 18}, .size = {20, 36}};
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    for (Uint32 then = SDL_GetTicks(); !SDL_QuitRequested() && !keys[SDL_SCANCODE_ESCAPE];) {
        SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT); // `keys` tells all that this example needs
        const Uint32 now = SDL_GetTicks();
        const double dt = (now - then) / 1000.0;
        then = now;
        move(&player, keys, dt);
        const SidecamView view = sidecam_update(&camera, (SidecamInput){.dt = dt, .target = player});
        draw(renderer, &view, player.position);

        if (view.moved) {
            char title[64];
            SDL_snprintf(title, sizeof title, "Sidecam at %.0f, %.0f", view.centre.x, view.centre.y);
            SDL_SetWindowTitle(window, title);
        }
    }
    SDL_Quit();
    return 0;
}
