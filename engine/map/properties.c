#include "map/properties.h"

#include <string.h>

// An object's own properties follow those of its tile and template, so the last one wins.
const char *property_text(const Properties *properties, const char *name, const char *otherwise) {
    for (size_t i = properties->count; i-- > 0;)
        if (name_is_one_of(properties->items[i].name, name))
            return properties->items[i].value;
    return otherwise;
}

double property_number(const Properties *properties, const char *name, double otherwise) {
    return text_number(property_text(properties, name, ""), otherwise);
}

double text_number(const char *text, double otherwise) {
    char *end;
    const double number = strtod(text, &end);
    return end != text && end[strspn(end, " ")] == '\0' && isfinite(number) ? number : otherwise;
}

bool property_flag(const Properties *properties, const char *name, bool otherwise) {
    const char *text = property_text(properties, name, "");
    if (name_is_one_of(text, "true yes 1"))
        return true;
    return name_is_one_of(text, "false no 0") ? false : otherwise;
}

void properties_free(Properties *properties) {
    for (size_t i = 0; i < properties->count; i++) {
        free(properties->items[i].name);
        free(properties->items[i].value);
    }
    ARRAY_FREE(*properties);
}
