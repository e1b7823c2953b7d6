#pragma once

// ini_parse_stream() as the packages have it.
int stand_in_parse(char *(*next)(char *, int, void *), void *stream,
                   int (*handle)(void *, const char *, const char *, const char *), void *user);
