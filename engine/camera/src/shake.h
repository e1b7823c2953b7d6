// The shake stage: trauma, rumble, quakes and kicks. They move the output only: following never feels them.
#pragma once

#include "frame.h"

typedef SidecamShakeSample Shake;

Shake sidecam__shake(SidecamShakeState *state, const Frame *frame);
SidecamRefusal sidecam__add_trauma(SidecamShakeState *state, double trauma);
SidecamRefusal sidecam__add_kick(SidecamShakeState *state, Vec2 kick);
SidecamRefusal sidecam__add_quake(SidecamShakeState *state, SidecamQuake quake);
