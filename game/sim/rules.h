// The numbers that decide how the game feels, in units (one tile) and seconds.
#pragma once

#define TICK (1.0 / 120)
enum { MAX_FIGHTERS = 4, NOBODY = -1 };

// Running and jumping. With jump held, a fighter rises under GRAVITY and comes down under FALL_GRAVITY.
#define FIGHTER_WIDTH 0.9
#define FIGHTER_HEIGHT 1.8
#define DUCKED_HEIGHT 1.0 // to snowballs; a ducking fighter needs the same headroom
#define STEP_HEIGHT 0.3   // lips up to this high are walked over
#define STEEPEST_SLOPE 52 // degrees; anything steeper is a wall
#define RUN_SPEED 10.0
#define GROUND_ACCELERATION 100.0
#define GROUND_BRAKING 130.0
#define AIR_ACCELERATION 70.0
#define AIR_BRAKING 35.0
#define ICE_ACCELERATION 16.0
#define ICE_BRAKING 6.0
#define DUCKED_PACE 0.35  // of the running speed
#define CHARGING_PACE 0.7 // likewise
#define GRAVITY 48.0
#define FALL_GRAVITY 64.0
#define JUMP_CUT_GRAVITY 130.0 // while rising with jump let go
#define JUMP_SPEED 18.0        // rises JUMP_SPEED^2 / (2 GRAVITY) = 3.375
#define FASTEST_FALL 28.0
#define COYOTE_SECONDS 0.1       // a jump still works this long after leaving a ledge
#define JUMP_BUFFER_SECONDS 0.12 // and when pressed this long before landing

// The dash, the belly slide and the wall jump.
#define DASH_SPEED 20.0
#define DASH_SECONDS 0.16
#define DASH_COOLDOWN 1.0  // from its start; a catch ends it
#define CATCH_SECONDS 0.26 // from a dash's start
#define CATCH_REACH 0.4    // beyond the body
#define SLIDE_START_SPEED 13.0
#define FASTEST_SLIDE 22.0
#define SLIDE_FRICTION 6.0 // on snow; ice has none
#define WALL_JUMP_SPEED 16.5
#define WALL_KICK_SPEED 8.0   // away from the wall
#define WALL_KICK_SECONDS 0.1 // before it can steer again
#define WALL_REACH 0.3
#define WALL_SLIP_SPEED 6.0 // the fastest fall while pressing against a wall

// Throwing.
#define SNOWBALL_RADIUS 0.2
#define SNOWBALL_GRAVITY 22.0
#define SLOWEST_THROW 14.0
#define FASTEST_THROW 27.0
#define CHARGE_SECONDS 0.7
#define THROW_COOLDOWN 0.4
#define SCOOP_SECONDS 0.35 // for each snowball
enum { MAX_AMMO = 5 };

// Fighting. A hit takes one point of health, and a fully charged one takes two.
enum { MAX_HEALTH = 4, FORT_BLOCK_HEALTH = 4 };
#define POINT_BLANK 4.0   // a throw on the run that hits within this distance takes one more
#define SOFTEST_KNOCK 5.0 // the speed that a hit gives, by its charge
#define HARDEST_KNOCK 9.0
#define FORT_BLOCK_SIZE 0.6
#define PICKUP_RADIUS 0.5
#define TARGET_RADIUS 0.6
#define RESPAWN_SECONDS 2.5
#define RESPAWN_SAFE_SECONDS 2.0

// The match. The longest one possible lasts under ten minutes.
enum { KNOCKOUTS_TO_WIN = 3, MAX_ROUNDS = 5 };
#define COUNTDOWN_SECONDS 3.0
#define ROUND_SECONDS 90.0
#define SUDDEN_DEATH_SECONDS 20.0
#define ROUND_OVER_SECONDS 4.0
