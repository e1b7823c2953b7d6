#include "tuning/timestamp.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

// Reads digits and the one of `ends` that must follow them, and moves `*text` past both.
static bool read_field(const char **text, const char *ends, long *value) {
    const size_t digits = strspn(*text, "0123456789");
    if (digits == 0 || digits > 4 || !(*text)[digits] || !strchr(ends, (*text)[digits]))
        return false;
    for (*value = 0; isdigit((unsigned char)**text); ++*text)
        *value = *value * 10 + (**text - '0');
    ++*text;
    return true;
}

// With the year starting in March, the leap day is its last.
static long day_number(long year, long month, long day) {
    const long years = year - (month <= 2), months = (month + 9) % 12;
    return 365 * years + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 + day;
}

bool timestamp_read(const char *text, Timestamp *stamp) {
    long year, month, day, hours, minutes;
    *stamp = (Timestamp){0};
    if (read_field(&text, "-/", &year)) {
        if (year < 1000 || !read_field(&text, "-/", &month) || !read_field(&text, "T ", &day))
            return false;
        stamp->day = day_number(year, month, day);
    }
    if (!read_field(&text, ":", &hours) || !read_field(&text, ":", &minutes) ||
        strspn(text, "0123456789") != 2)
        return false;
    stamp->seconds = (double)(3600 * hours + 60 * minutes + 10L * (text[0] - '0') + (text[1] - '0'));
    text += 2;
    if (*text == '.' || *text == ',')
        for (int place = 1; isdigit((unsigned char)*++text); place++)
            stamp->seconds += (*text - '0') / pow(10, place);
    return *text == '\0' || strcmp(text, "Z") == 0 ||
           (strchr("+-", *text) && !text[1 + strspn(text + 1, "0123456789:")]);
}
