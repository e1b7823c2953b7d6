#include "view/sound/sound_bank.h"

// Hertz.
enum { G3 = 196, C4 = 262, E4 = 330, G4 = 392, A4 = 440, C5 = 523, E5 = 659, G5 = 784, A5 = 880 };
enum { C6 = 1047, E6 = 1319, G6 = 1568, C7 = 2093 };

// clang-format off
// A tone is {wave, start, length, attack, pitch, end pitch, level}.
const EventSound event_sounds[EVENT_KINDS] = {
    [EVENT_JUMP] = {.waver = 0.05, .sound = {{
        {WAVE_SINE,   0,    0.16, 0.012,  240,  560, 0.17},
        {WAVE_CRUNCH, 0,    0.08, 0.004, 1500,    0, 0.07}}}},
    [EVENT_LAND] = {.waver = 0.08, .softest = 0.35, .sound = {{
        {WAVE_SINE,   0,    0.14, 0.003,  140,   60, 0.36},
        {WAVE_CRUNCH, 0,    0.20, 0.006, 1200,  600, 0.22}}}},
    [EVENT_STEP] = {.waver = 0.18, .sound = {{
        {WAVE_CRUNCH, 0,    0.10, 0.015, 1500,  900, 0.12}}}},
    [EVENT_DASH] = {.waver = 0.06, .sound = {{
        {WAVE_NOISE,  0,    0.22, 0.020, 3200,  600, 0.30},
        {WAVE_SINE,   0,    0.10, 0.006,  330,  160, 0.12}}}},
    [EVENT_SLIDE] = {.waver = 0.06, .sound = {{
        {WAVE_SINE,   0,    0.14, 0.004,  170,   70, 0.28},
        {WAVE_NOISE,  0.02, 0.40, 0.060, 1200, 2400, 0.16}}}},
    [EVENT_SKID] = {.waver = 0.12, .softest = 0.3, .sound = {{
        {WAVE_NOISE,  0,    0.20, 0.070, 2200,    0, 0.10}}}},
    [EVENT_WALL_JUMP] = {.waver = 0.05, .sound = {{
        {WAVE_CRUNCH, 0,    0.07, 0.002, 1000,    0, 0.16},
        {WAVE_SINE,   0.01, 0.18, 0.010,  330,  800, 0.18}}}},
    [EVENT_TACKLE] = {.waver = 0.05, .sound = {{
        {WAVE_SINE,   0,    0.16, 0.002,  200,   70, 0.50},
        {WAVE_REED,   0.03, 0.30, 0.020,   E4,   A5, 0.15}}}},
    [EVENT_CATCH] = {.sound = {{
        {WAVE_NOISE,  0,    0.05, 0.002, 1400,    0, 0.36},
        {WAVE_BELL,   0.03, 0.18, 0.003,   C6,    0, 0.22},
        {WAVE_BELL,   0.10, 0.45, 0.003,   G6,    0, 0.22}}}},
    [EVENT_POINT_BLANK] = {.waver = 0.05, .sound = {{
        {WAVE_CRUNCH, 0,    0.28, 0.002,  600,  200, 0.24}}}},
    [EVENT_CHARGED] = {.sound = {{
        {WAVE_SINE,   0,    0.14, 0.010,   C6,   E6, 0.09}}}},
    [EVENT_THROW] = {.waver = 0.08, .softest = 0.55, .sound = {{
        {WAVE_NOISE,  0,    0.28, 0.060,  700, 2600, 0.28},
        {WAVE_SINE,   0,    0.10, 0.020,  180,  300, 0.08}}}},
    [EVENT_BURST] = {.waver = 0.15, .sound = {{
        {WAVE_NOISE,  0,    0.10, 0.002,  800,  300, 0.30},
        {WAVE_CRUNCH, 0.01, 0.24, 0.010, 2800, 1500, 0.11}}}},
    [EVENT_HIT] = {.waver = 0.07, .softest = 0.75, .sound = {{
        {WAVE_SINE,   0,    0.22, 0.002,  260,   60, 0.62},
        {WAVE_NOISE,  0,    0.07, 0.002, 2000,  900, 0.36},
        {WAVE_REED,   0.03, 0.18, 0.010,  520,  300, 0.15}}}},
    [EVENT_BLOCK] = {.waver = 0.03, .sound = {{
        {WAVE_BELL,   0,    0.30, 0.002,   G6,    0, 0.20},
        {WAVE_SINE,   0,    0.18, 0.002, 2350,    0, 0.10},
        {WAVE_NOISE,  0,    0.04, 0.002, 4000,    0, 0.10}}}},
    [EVENT_KNOCKOUT] = {.waver = 0.03, .sound = {{
        {WAVE_SINE,   0,    0.40, 0.002,  150,   40, 0.62},
        {WAVE_REED,   0.05, 0.80, 0.060,   A5,  150, 0.24},
        {WAVE_CRUNCH, 0,    0.45, 0.005, 1800,  400, 0.24}}}},
    [EVENT_RESPAWN] = {.sound = {{
        {WAVE_SINE,   0,    0.35, 0.150,   G4,   G5, 0.13},
        {WAVE_NOISE,  0,    0.40, 0.180, 2500, 6000, 0.03},
        {WAVE_BELL,   0.20, 0.35, 0.003,   G6,    0, 0.08}}}},
    [EVENT_SCOOP] = {.waver = 0.06, .sound = {{
        {WAVE_CRUNCH, 0,    0.14, 0.040,  700, 1600, 0.14},
        {WAVE_SINE,   0.07, 0.08, 0.004,  420,  680, 0.15}}}},
    [EVENT_FORT_CRUMBLE] = {.waver = 0.10, .sound = {{
        {WAVE_CRUNCH, 0,    0.55, 0.010,  900,  250, 0.36},
        {WAVE_SINE,   0,    0.18, 0.004,  110,   55, 0.28},
        {WAVE_CRUNCH, 0.14, 0.35, 0.020, 2000,  900, 0.11}}}},
    [EVENT_PICKUP] = {.sound = {{
        {WAVE_BELL,   0,    0.22, 0.003,   G5,    0, 0.22},
        {WAVE_BELL,   0.06, 0.22, 0.003,   C6,    0, 0.22},
        {WAVE_BELL,   0.12, 0.22, 0.003,   E6,    0, 0.20},
        {WAVE_BELL,   0.18, 0.45, 0.003,   G6,    0, 0.20}}}},
    [EVENT_TARGET] = {.sound = {{
        {WAVE_BELL,   0,    0.20, 0.002,   E6,    0, 0.24},
        {WAVE_BELL,   0.08, 0.55, 0.002,   C7,    0, 0.20}}}},
    [EVENT_FLAG_TAKE] = {.everywhere = true, .sound = {{
        {WAVE_REED,   0,    0.16, 0.006,   G4,    0, 0.24},
        {WAVE_REED,   0.12, 0.16, 0.006,   C5,    0, 0.24},
        {WAVE_REED,   0.24, 0.40, 0.006,   E5,    0, 0.24}}}},
    [EVENT_FLAG_DROP] = {.everywhere = true, .sound = {{
        {WAVE_REED,   0,    0.16, 0.006,   E5,    0, 0.22},
        {WAVE_REED,   0.12, 0.35, 0.006,   A4,    0, 0.22}}}},
    [EVENT_FLAG_RETURN] = {.everywhere = true, .sound = {{
        {WAVE_SINE,   0,    0.25, 0.020,   C5,   C6, 0.16},
        {WAVE_BELL,   0.20, 0.40, 0.003,   C6,    0, 0.20}}}},
    [EVENT_CAPTURE] = {.everywhere = true, .sound = {{
        {WAVE_REED,   0,    0.14, 0.006,   C5,    0, 0.22},
        {WAVE_REED,   0.10, 0.14, 0.006,   E5,    0, 0.22},
        {WAVE_REED,   0.20, 0.60, 0.006,   G5,    0, 0.22},
        {WAVE_BELL,   0.20, 0.70, 0.003,   C6,    0, 0.20}}}},
    [EVENT_RUMBLE] = {.everywhere = true, .waver = 0.12, .softest = 0.25, .sound = {{
        {WAVE_NOISE,  0,    1.20, 0.350,  170,  110, 0.30},
        {WAVE_CRUNCH, 0,    1.00, 0.300,  500,  300, 0.10},
        {WAVE_SINE,   0,    1.00, 0.300,   58,   46, 0.16}}}},
    [EVENT_FINISH] = {.sound = {{
        {WAVE_BELL,   0,    0.20, 0.002,   G5,    0, 0.24},
        {WAVE_BELL,   0.09, 0.60, 0.002,   G6,    0, 0.20}}}},
    [EVENT_COUNTDOWN] = {.everywhere = true, .sound = {{
        {WAVE_REED,   0,    0.30, 0.006,   C5,    0, 0.26}}}},
    [EVENT_ROUND_START] = {.everywhere = true, .sound = {{
        {WAVE_REED,   0,    0.80, 0.006,   C6,    0, 0.22},
        {WAVE_BELL,   0,    0.80, 0.006,   G5,    0, 0.18},
        {WAVE_BELL,   0,    0.80, 0.006,   C5,    0, 0.18}}}},
    [EVENT_SUDDEN_DEATH] = {.everywhere = true, .sound = {{
        {WAVE_REED,   0,    0.30, 0.010,   A4,    0, 0.28},
        {WAVE_REED,   0.18, 0.30, 0.010,   E4,    0, 0.28},
        {WAVE_REED,   0.36, 0.30, 0.010,   A4,    0, 0.28},
        {WAVE_REED,   0.54, 0.70, 0.010,   E4,    0, 0.28},
        {WAVE_SINE,   0,    1.20, 0.020,  110,    0, 0.24}}}},
    [EVENT_ROUND_END] = {.everywhere = true, .sound = {{
        {WAVE_BELL,   0.35, 0.35, 0.004,   C5,    0, 0.28},
        {WAVE_BELL,   0.48, 0.35, 0.004,   E5,    0, 0.28},
        {WAVE_BELL,   0.61, 1.00, 0.004,   G5,    0, 0.28},
        {WAVE_REED,   0.61, 0.90, 0.020,   G3,    0, 0.14}}}},
    // It comes with the end of a round, and carries that tune on.
    [EVENT_MATCH_END] = {.everywhere = true, .sound = {{
        {WAVE_BELL,   0.87, 0.40, 0.004,   C6,    0, 0.28},
        {WAVE_BELL,   1.13, 0.30, 0.004,   G5,    0, 0.26},
        {WAVE_BELL,   1.26, 1.50, 0.004,   C6,    0, 0.24},
        {WAVE_BELL,   1.28, 1.50, 0.004,   E6,    0, 0.14},
        {WAVE_REED,   1.26, 1.40, 0.030,   C4,    0, 0.16},
        {WAVE_REED,   1.26, 1.40, 0.030,   G4,    0, 0.10},
        {WAVE_CRUNCH, 1.26, 1.20, 0.050, 7000,    0, 0.04}}}},
};

const Sound menu_sounds[MENU_SOUNDS] = {
    [MENU_SOUND_MOVE] = {{
        {WAVE_SINE,   0,    0.06, 0.003,   G5,    0, 0.13}}},
    [MENU_SOUND_CHANGE] = {{
        {WAVE_BELL,   0,    0.12, 0.003,   C6,    0, 0.18}}},
    [MENU_SOUND_ACCEPT] = {{
        {WAVE_BELL,   0,    0.14, 0.003,   G5,    0, 0.20},
        {WAVE_BELL,   0.06, 0.28, 0.003,   C6,    0, 0.20}}},
    [MENU_SOUND_BACK] = {{
        {WAVE_BELL,   0,    0.14, 0.003,   G5,    0, 0.18},
        {WAVE_BELL,   0.06, 0.24, 0.003,   C5,    0, 0.18}}},
};
// clang-format on
