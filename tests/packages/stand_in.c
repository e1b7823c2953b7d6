#include "stand_in.h"

#include "../../bindings/c/ini.h"

int stand_in_parse(StandInLineReader next, void *stream, StandInHandler handle, void *user) {
    return ini_parse_stream(next, stream, handle, user);
}
