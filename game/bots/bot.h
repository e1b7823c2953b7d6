// Fighters that play themselves. A bot only reads the world and answers with a Command, as a person does:
//
//     Bots *bots = bots_new(world);
//     commands[i] = bots_command(bots, i);    // once a tick for each bot, before world_tick()
//
// Their luck comes from the match's seed, so the same set-up gives the same match.
#pragma once

#include "sim/world.h"

typedef struct Bots Bots;

// The world is borrowed. Make new ones after world_set_map().
Bots *bots_new(const World *world);
void bots_free(Bots *bots);

// Its skill is the fighter's `control` in the set-up. A person's fighter is played as a normal bot.
Command bots_command(Bots *bots, int fighter);
