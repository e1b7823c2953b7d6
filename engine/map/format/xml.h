// An XML file as a small tree. libxml2's own tree needs hundreds of bytes for each <tile> of a layer;
// here those become the comma-separated text of their parent.
#pragma once

#include "core/error.h"
#include "core/memory.h"

#include <stdio.h>

typedef struct Node Node;
struct Node {
    const char *file; // borrowed
    long line;
    size_t bulk; // bytes of names and values, its descendants' included: the cost of looking through it
    Node *parent, *first_child, *next;
    ARRAY(char) text;
    char strings[]; // the name, then each attribute's name and value, then an empty string
};

// What the files of one map have used of their limits.
typedef struct {
    size_t bytes, elements;
} Usage;

Node *xml_read(FILE *stream, const char *file, Usage *usage, Error *error);
void node_free(Node *root);

bool node_is(const Node *node, const char *name);
const char *node_text(const Node *node);
// These return NULL if there is none, or if `node` is NULL.
const char *node_attribute(const Node *node, const char *name);
const Node *node_child(const Node *node, const char *name);
const Node *node_next(const Node *node); // of the same name
