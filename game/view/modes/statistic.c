#include "view/modes/mode_view.h"

#include <stdarg.h>
#include <stdio.h>

Statistic statistic(const char *title, const char *format, ...) {
    Statistic made = {.title = title};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}
