#include "app/recorder.h"

#include "lab/take.h"
#include "view/camera/camera_point.h"

#include <string.h>
#include <unistd.h>

bool recorder_open(Recorder *recorder, const char *path, bool live, Error *error) {
    if (strcmp(path, "-") == 0)
        recorder->writer = (FileWriter){.stream = fdopen(dup(STDOUT_FILENO), "w"), .path = "standard output"};
    else if (!file_writer_open(&recorder->writer, path, error))
        return false;
    if (!recorder->writer.stream)
        return fail(error, ERROR_SYSTEM, "standard output is closed");
    recorder->open = true;
    recorder->live = live;
    trace_write_header(recorder->writer.stream);
    return true;
}

bool recorder_add(Recorder *recorder, double t, const Director *director) {
    if (!recorder->open)
        return true;
    const Rig *rig = &director->rigs[0];
    const SidecamView *view = &director->split.views[0];
    const TraceRow row = trace_row_of(&rig->input, view, t, rig->cut);
    trace_write_row(recorder->writer.stream, &row, from_camera(view->centre), view->height);
    if (recorder->live)
        fflush(recorder->writer.stream);
    return !ferror(recorder->writer.stream);
}

bool recorder_close(Recorder *recorder, bool keep, Error *error) {
    if (!recorder->open)
        return true;
    recorder->open = false;
    if (keep)
        return file_writer_commit(&recorder->writer, error);
    file_writer_abandon(&recorder->writer);
    return true;
}
