// Writes --trace: what the camera was told in each frame, and where it looked.
#pragma once

#include "core/file.h"
#include "view/camera/director.h"

// Zeroed, it records nothing.
typedef struct {
    FileWriter writer;
    bool open;
    bool live; // each row is flushed, for a program that reads along
} Recorder;

// The path "-" is standard output.
bool recorder_open(Recorder *recorder, const char *path, bool live, Error *error);
// False once the trace cannot be written; closing then says why.
bool recorder_add(Recorder *recorder, double t, const Director *director);
// The file appears only now, whole. With `keep` false, what was there before stays.
bool recorder_close(Recorder *recorder, bool keep, Error *error);
