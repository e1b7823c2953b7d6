// Minimises a function without derivatives, by CMA-ES (Hansen and Ostermeier).
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { MAX_DIMENSIONS = 64 };

typedef struct {
    double (*cost)(const double *point, void *context);
    void *context;
    size_t dimensions;
    double step; // the first spread of the samples
    int generations;
    uint64_t seed;
} Search;

// Starts from `point`, and leaves there the best that it found. Returns its cost.
double search_minimum(const Search *search, double *point);
