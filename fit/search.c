#include "search.h"

#include "core/geometry.h"
#include "core/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 20, PARENTS = SAMPLES / 2 };

typedef double Vector[MAX_DIMENSIONS];
typedef double Matrix[MAX_DIMENSIONS][MAX_DIMENSIONS];

typedef struct {
    Vector normal, direction, point; // as drawn; shaped by the covariance; and placed
    double cost;
} Sample;

typedef struct {
    size_t n;
    Vector mean, path, step_path;
    Matrix covariance, factor;
    double step;
    double weights[PARENTS], parents; // the latter is their effective number
} Distribution;

static double gaussian(Random *random) {
    const double radius = sqrt(-2 * log(1 - random_between(random, 0, 1)));
    return radius * cos(random_between(random, 0, 2 * PI));
}

// Cholesky's.
static void factorise(Distribution *d) {
    for (size_t row = 0; row < d->n; row++) {
        for (size_t column = 0; column <= row; column++) {
            double sum = d->covariance[row][column];
            for (size_t k = 0; k < column; k++)
                sum -= d->factor[row][k] * d->factor[column][k];
            d->factor[row][column] = row == column ? sqrt(fmax(sum, 1e-12)) : sum / d->factor[column][column];
        }
    }
}

static Sample draw(const Distribution *d, Random *random) {
    Sample sample = {0};
    for (size_t i = 0; i < d->n; i++) {
        sample.normal[i] = gaussian(random);
        for (size_t k = 0; k <= i; k++)
            sample.direction[i] += d->factor[i][k] * sample.normal[k];
        sample.point[i] = d->mean[i] + d->step * sample.direction[i];
    }
    return sample;
}

static int by_cost(const void *a, const void *b) {
    const double first = ((const Sample *)a)->cost, second = ((const Sample *)b)->cost;
    return (first > second) - (first < second);
}

// The learning rates are the method's usual ones.
static void adapt(Distribution *d, const Sample *ranked) {
    const double n = (double)d->n, mu = d->parents;
    const double path_rate = 4 / (n + 4), step_rate = (mu + 2) / (n + mu + 5);
    const double path_share = 2 / (pow(n + 1.3, 2) + mu),
                 parent_share = 2 * (mu - 2 + 1 / mu) / (pow(n + 2, 2) + mu);
    double square = 0;
    for (size_t i = 0; i < d->n; i++) {
        double direction = 0, normal = 0;
        for (int k = 0; k < PARENTS; k++) {
            direction += d->weights[k] * ranked[k].direction[i];
            normal += d->weights[k] * ranked[k].normal[i];
        }
        d->mean[i] += d->step * direction;
        d->path[i] = (1 - path_rate) * d->path[i] + sqrt(path_rate * (2 - path_rate) * mu) * direction;
        d->step_path[i] = (1 - step_rate) * d->step_path[i] + sqrt(step_rate * (2 - step_rate) * mu) * normal;
        square += d->step_path[i] * d->step_path[i];
    }
    for (size_t i = 0; i < d->n; i++) {
        for (size_t j = 0; j <= i; j++) {
            double spread = 0;
            for (int k = 0; k < PARENTS; k++)
                spread += d->weights[k] * ranked[k].direction[i] * ranked[k].direction[j];
            d->covariance[i][j] += path_share * (d->path[i] * d->path[j] - d->covariance[i][j]) +
                                   parent_share * (spread - d->covariance[i][j]);
        }
    }
    d->step *= exp(step_rate / (1 + step_rate) * (sqrt(square / (n - 0.5)) - 1));
}

double search_minimum(const Search *search, double *point) {
    Distribution d = {.n = search->dimensions, .step = search->step};
    double total = 0, squares = 0, best = search->cost(point, search->context);
    for (int k = 0; k < PARENTS; k++)
        total += d.weights[k] = log((PARENTS + 0.5) / (k + 1));
    for (int k = 0; k < PARENTS; k++)
        squares += pow(d.weights[k] /= total, 2);
    d.parents = 1 / squares;
    for (size_t i = 0; i < d.n; i++) {
        d.mean[i] = point[i];
        d.covariance[i][i] = 1;
    }
    Random random = {search->seed};
    for (int generation = 1; generation <= search->generations; generation++) {
        Sample samples[SAMPLES];
        factorise(&d);
        for (Sample *sample = samples; sample < samples + SAMPLES; sample++) {
            *sample = draw(&d, &random);
            sample->cost = fmin(search->cost(sample->point, search->context), 1e9);
        }
        qsort(samples, SAMPLES, sizeof *samples, by_cost);
        if (samples[0].cost < best) {
            best = samples[0].cost;
            memcpy(point, samples[0].point, d.n * sizeof *point);
        }
        adapt(&d, samples);
        if (generation % 10 == 0)
            fprintf(stderr, "generation %d of %d: cost %.4f, step %.3f\n", generation, search->generations,
                    best, d.step);
    }
    return best;
}
