// The commands of `sidecam`. main.c has checked the options, and opens and closes the output.
#pragma once

#include "cameras.h"

typedef struct {
    Options options;
    Cameras cameras;
    FILE *output;
} Job;

bool command_follow(Job *job, Error *error);
bool command_compare(Job *job, Error *error);
bool command_plot(Job *job, Error *error);
bool command_settings(Job *job, Error *error);
// Whether `settings` is to write a profile back to the file that it came from. It then opens no output.
bool settings_edit_their_file(const Options *options);
bool command_profiles(Job *job, Error *error);

// Sends on what has been printed. False if any of it could not be written.
bool job_flush(Job *job, Error *error);
