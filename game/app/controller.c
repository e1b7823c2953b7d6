#include "app/controller.h"

#include "sim/throw.h"

#define TILT_SPEED radians(110) // a second
#define UNASSISTED_ANGLE radians(15)
#define STEEPEST_AIM radians(85)
#define ASSIST_RANGE 30.0
#define STICK_AIM_TILT 0.25
#define FULL_RUN_TILT 0.75 // so that a stick held a little askew still runs flat out
#define DUCK_SLIDES_ABOVE (0.6 * RUN_SPEED)
#define AIM_DISTANCE 8.0

typedef struct {
    double amount; // 0 to 1
    bool pressed;
} Reading;

// Only running is analogue.
static double pad_amount(const Pad *pad, PadButton button) {
    if (button == PAD_STICK_LEFT || button == PAD_STICK_RIGHT)
        return clamp((button == PAD_STICK_LEFT ? -1 : 1) * pad->left_stick.x / FULL_RUN_TILT, 0, 1);
    return pad->down[button];
}

static void read_device(Reading *reading, Device device, Action action, const Bindings *bindings,
                        const Input *input) {
    const Layout layout = device_layout(device);
    for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++) {
        const int code = bindings->codes[layout][action][slot];
        if (layout == LAYOUT_PAD) {
            const Pad *pad = &input->pads[device - DEVICE_PAD];
            reading->amount = fmax(reading->amount, pad_amount(pad, (PadButton)code));
            reading->pressed |= pad->pressed[code];
        } else {
            reading->amount = fmax(reading->amount, input->down[code]);
            reading->pressed |= input->pressed[code];
        }
    }
}

static bool owns(const Controller *controller, Device device) {
    return controller->devices & 1u << device;
}

static Reading read_action(const Controller *controller, Action action, const Bindings *bindings,
                           const Input *input) {
    Reading reading = {0};
    for (Device device = 0; device < DEVICE_COUNT; device++)
        if (owns(controller, device))
            read_device(&reading, device, action, bindings, input);
    return reading;
}

// Running with the arrows leaves the aim with the mouse; throwing with a key or a pad takes it away.
static bool claims_aim(Device device, const Bindings *bindings, const Input *input) {
    Reading throwing = {0};
    read_device(&throwing, device, ACTION_THROW, bindings, input);
    if (device >= DEVICE_PAD) {
        const Pad *pad = &input->pads[device - DEVICE_PAD];
        return throwing.pressed || vec2_length(pad->left_stick) + vec2_length(pad->right_stick) > 0;
    }
    return throwing.pressed || (device == DEVICE_MOUSE && vec2_length(input->mouse_motion) > 0);
}

static void choose_active_device(Controller *controller, const Bindings *bindings, const Input *input) {
    for (Device device = 0; device < DEVICE_COUNT; device++)
        if (owns(controller, device) &&
            (!owns(controller, controller->active) || claims_aim(device, bindings, input)))
            controller->active = device;
}

static void read_button(Button *button, Reading reading) {
    button->held = reading.amount > 0 && (button->held || reading.pressed);
    button->pending |= reading.pressed;
}

static double opposed(Reading negative, Reading positive) {
    // A tap that ended within the frame counts for the frame.
    const double less = negative.amount > 0 ? negative.amount : negative.pressed;
    const double more = positive.amount > 0 ? positive.amount : positive.pressed;
    return more - less;
}

void controller_read(Controller *controller, const Bindings *bindings, const Input *input) {
    Reading readings[ACTION_COUNT];
    for (Action action = 0; action < ACTION_COUNT; action++)
        readings[action] = read_action(controller, action, bindings, input);
    controller->run = opposed(readings[ACTION_LEFT], readings[ACTION_RIGHT]);
    controller->turn = opposed(readings[ACTION_AIM_DOWN], readings[ACTION_AIM_UP]);
    read_button(&controller->jump, readings[ACTION_JUMP]);
    read_button(&controller->duck, readings[ACTION_DUCK]);
    read_button(&controller->charge, readings[ACTION_THROW]);
    read_button(&controller->scoop, readings[ACTION_SCOOP]);
    read_button(&controller->dash, readings[ACTION_DASH]);
    read_button(&controller->slide, readings[ACTION_SLIDE]);

    choose_active_device(controller, bindings, input);
    const Vec2 stick = controller->active >= DEVICE_PAD
                           ? input->pads[controller->active - DEVICE_PAD].right_stick
                           : (Vec2){0, 0};
    controller->stick = vec2_length(stick) > STICK_AIM_TILT ? vec2_unit(stick) : (Vec2){0, 0};
}

void controller_let_go(Controller *controller) {
    *controller = (Controller){.devices = controller->devices, .active = controller->active};
}

bool controller_aims_with_mouse(const Controller *controller) {
    return owns(controller, DEVICE_MOUSE) && controller->active == DEVICE_MOUSE;
}

// The simulation sees a press only after a release, so a second quick press waits one tick.
static bool take(Button *button) {
    button->given = button->pending ? !button->given : button->held;
    if (button->given)
        button->pending = false;
    return button->given;
}

static void consider(Vec2 *nearest, const Fighter *fighter, Vec2 position) {
    const Vec2 gap = vec2_sub(position, throw_origin(fighter));
    if (gap.x * fighter->facing >= 0 && vec2_length(gap) < vec2_length(*nearest))
        *nearest = gap;
}

// The elevation that lands the present charge where the rival stands now. Leading is left to the person.
static double assisted_angle(const World *world, const Fighter *fighter) {
    Vec2 gap = {ASSIST_RANGE, 0};
    for (int i = 0; i < world->fighter_count; i++)
        if (world->fighters[i].team != fighter->team && !world->fighters[i].out)
            consider(&gap, fighter, world->fighters[i].pose.position);
    for (size_t i = 0; i < world->targets.count; i++)
        consider(&gap, fighter, world->targets.items[i].position);
    if (vec2_length(gap) >= ASSIST_RANGE)
        return UNASSISTED_ANGLE;
    return elevation_to(gap, throw_speed(fighter->charge));
}

static Vec2 assisted_direction(Controller *controller, const World *world, const Fighter *fighter) {
    const bool settled = !fighter->charging && controller->turn == 0;
    const double assisted = assisted_angle(world, fighter);
    const double tilt = settled ? 0 : controller->tilt + controller->turn * TILT_SPEED * TICK;
    const double angle = clamp(assisted + tilt, -STEEPEST_AIM, STEEPEST_AIM);
    controller->tilt = tilt == 0 ? 0 : angle - assisted;
    const double side = controller->run != 0 ? copysign(1, controller->run) : fighter->facing;
    return (Vec2){side * cos(angle), sin(angle)};
}

Command controller_command(Controller *controller, const World *world, int fighter, Vec2 pointer) {
    Command command = {.run = controller->run,
                       .jump = take(&controller->jump),
                       .duck = take(&controller->duck),
                       .charge = take(&controller->charge),
                       .scoop = take(&controller->scoop),
                       .dash = take(&controller->dash),
                       .slide = take(&controller->slide),
                       .aiming = true,
                       .aim = pointer};
    const Fighter *self = &world->fighters[fighter];
    // Ducking at a run slides too, until it has slowed.
    const double speed = self->velocity.x - self->ground_velocity.x;
    command.slide |= command.duck && command.run * speed > 0 && fabs(speed) > DUCK_SLIDES_ABOVE;
    if (!controller_aims_with_mouse(controller)) {
        const Vec2 direction = vec2_length(controller->stick) > 0
                                   ? controller->stick
                                   : assisted_direction(controller, world, self);
        command.aim = vec2_add(throw_origin(self), vec2_scale(direction, AIM_DISTANCE));
    }
    return command;
}
