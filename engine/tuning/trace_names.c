#include "tuning/trace_names.h"

#include "core/memory.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

// In these lists each word is followed by a space.
#define POSITION_WORDS                                                                                       \
    "player hero target character char actor pawn avatar body rigidbody rb sprite self transform position "  \
    "pos "                                                                                                   \
    "location loc translation coordinate coord origin centre center world global current p 0 1 2 3 4 "
#define TIME_WORDS                                                                                           \
    "time stamp game elapsed total real sim simulation since start startup level load unscaled fixed "       \
    "physics "                                                                                               \
    "world current unix epoch utc engine session run play wall get "

// A name is one of the column's `words`, among any number of its `extras`.
static const struct {
    TraceColumn column;
    const char *words, *extras;
} NAMES[] = {
    {COLUMN_T, "t ts time timestamp datetime elapsed clock ", TIME_WORDS},
    {COLUMN_X, "x ", POSITION_WORDS},
    {COLUMN_Y, "y ", POSITION_WORDS},
    {COLUMN_Z, "z ", POSITION_WORDS},
    {COLUMN_GROUNDED, "grounded onground onfloor ", "is b player "},
};

static const char FRAME_WORDS[] = "frame frames tick ticks step ";
static const char FRAME_EXTRAS[] =
    "time game physics process engine count counter number num no nr index idx id get ";

static const struct {
    const char *words;
    double per_second;
    LengthUnit length;
} UNITS[] = {
    {"ms msec msecs millis millisecond milliseconds ", 1e3, LENGTH_UNKNOWN},
    {"us \u00b5s \u03bcs usec usecs micros microseconds ", 1e6, LENGTH_UNKNOWN},
    {"ns nsec nanos nanoseconds ", 1e9, LENGTH_UNKNOWN},
    {"s sec secs second seconds ", 1, LENGTH_UNKNOWN},
    {"px pix pixel pixels ", 0, LENGTH_PIXELS},
    {"cm ", 0, LENGTH_CENTIMETRES},
    {"m metres meters unit units tiles ", 0, LENGTH_UNITS},
};

// The letters and digits of a cell, in lower case.
typedef struct {
    char text[48];
    size_t length;
    size_t last_word; // where it starts, after punctuation or at a capital
} Letters;

// A cell that is too long to be a name has none.
static Letters letters_of(const char *cell) {
    Letters letters = {0};
    bool parted = false;
    for (const unsigned char *c = (const unsigned char *)cell; *c; c++) {
        const bool is_letter = isalnum(*c) || *c >= 0x80;
        if (is_letter && letters.length + 1 == sizeof letters.text)
            return (Letters){0};
        if (is_letter && (parted || (letters.length > 0 && isupper(*c) && islower(c[-1]))))
            letters.last_word = letters.length;
        if (is_letter)
            letters.text[letters.length++] = (char)tolower(*c);
        parted = !is_letter;
    }
    return letters;
}

// A bit for each place among the letters. A name is matched a word at a time, from all places at once.
typedef uint64_t Places;

// Where one of `words` ends, if it begins at one of `starts`.
static Places ends_of(const Letters *letters, Places starts, const char *words) {
    Places ends = 0;
    for (size_t place = 0; starts >> place; place++)
        for (const char *word = words; ((starts >> place) & 1) && *word; word = strchr(word, ' ') + 1)
            if (*word == letters->text[place] &&
                strncmp(letters->text + place, word, strcspn(word, " ")) == 0)
                ends |= (Places)1 << (place + strcspn(word, " "));
    return ends;
}

static Places ends_of_any_number(const Letters *letters, Places starts, const char *words) {
    for (Places latest = starts; latest; starts |= latest)
        latest = ends_of(letters, latest, words) & ~starts;
    return starts;
}

static Places ends_of_name(const Letters *letters, const char *words, const char *extras) {
    return ends_of_any_number(letters, ends_of(letters, ends_of_any_number(letters, 1, extras), words),
                              extras);
}

static bool reaches_end(const Letters *letters, Places ends) {
    return (ends >> letters->length) & 1;
}

// Fills in the unit that the name ends with, if it starts at one of these places.
static bool find_unit(const Letters *letters, Places starts, NameMeaning *meaning) {
    for (size_t i = 0; i < COUNT_OF(UNITS); i++)
        if (reaches_end(letters, ends_of(letters, starts, UNITS[i].words))) {
            meaning->time.per_second = UNITS[i].per_second;
            meaning->length = UNITS[i].length;
            return true;
        }
    return false;
}

static Places past_in(const Letters *letters, Places starts) {
    return starts | ends_of(letters, starts, "in ");
}

NameMeaning name_meaning(const char *cell) {
    const Letters letters = letters_of(cell);
    NameMeaning meaning = {.column = column_named_exactly(cell)};
    if (meaning.column != COLUMN_UNKNOWN || letters.length == 0)
        return meaning;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const Places ends = ends_of_name(&letters, NAMES[i].words, NAMES[i].extras);
        NameMeaning found = {.column = NAMES[i].column};
        if (reaches_end(&letters, ends) || (find_unit(&letters, past_in(&letters, ends), &found) &&
                                            (found.column == COLUMN_T) == (found.length == LENGTH_UNKNOWN)))
            return found;
    }
    // "frame_time" is the length of one frame, while "time_frames" counts them.
    const bool is_frame_length = strncmp(letters.text, "frametime", strlen("frametime")) == 0;
    if (!is_frame_length &&
        reaches_end(&letters,
                    ends_of_name(&letters, FRAME_WORDS, FRAME_EXTRAS) |
                        ends_of(&letters, past_in(&letters, ends_of(&letters, 1, "t time ")), FRAME_WORDS)))
        return (NameMeaning){.column = COLUMN_T, .time.is_frames = true};
    // A unit of time is a name in itself: "seconds", "total_ms" or "ticks_msec". A lone "s" is not.
    const Places lead = ends_of_any_number(&letters, 1, TIME_WORDS "ticks ");
    if (letters.length > 1 && find_unit(&letters, lead, &meaning) && meaning.time.per_second > 0)
        return (NameMeaning){.column = COLUMN_T, .time = meaning.time};
    meaning = (NameMeaning){.column = COLUMN_UNKNOWN};
    if (letters.last_word > 0)
        find_unit(&letters, (Places)1 << letters.last_word, &meaning);
    return meaning;
}

// "Cursor X", "cursor-x" and "CursorX" all name cursor_x.
static bool spells(const char *cell, const char *name) {
    for (;; cell++, name++) {
        if (*name == '_') {
            name++;
            cell += strspn(cell, " _-.");
        }
        if (tolower((unsigned char)*cell) != *name)
            return false;
        if (*name == '\0')
            return true;
    }
}

TraceColumn column_named_exactly(const char *cell) {
    for (TraceColumn column = 0; column < COLUMN_COUNT; column++)
        if (spells(cell, TRACE_COLUMN_NAMES[column]))
            return column;
    return COLUMN_UNKNOWN;
}

TimeUnit time_unit_named(const char *word) {
    const Letters letters = letters_of(word);
    NameMeaning meaning = {.time.is_frames = reaches_end(&letters, ends_of(&letters, 1, FRAME_WORDS))};
    find_unit(&letters, 1, &meaning);
    return meaning.time;
}
