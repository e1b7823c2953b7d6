// A file as a small tree of named elements, each with attributes and text. XML and JSON are both parsed into
// one, and every format is then turned into the elements of TMX, so that the reader knows no other.
#pragma once

#include "core/memory.h"

#include <stdbool.h>

typedef struct Node Node;
struct Node {
    const char *file; // borrowed
    long line;
    size_t bulk; // bytes of names and values, its descendants' included: the cost of looking through it
    Node *parent, *first_child, *last_child, *next;
    ARRAY(char) text;
    ARRAY(char) strings; // the name, then each attribute's name and value, then an empty string
    bool in_array;       // of JSON
};

// Adds a last child, or makes a root if `parent` is NULL. Messages about it will name `file` and `line`.
Node *node_new(Node *parent, const char *name, const char *file, long line);
// The same, for an element that stands for `origin`.
Node *node_derive(Node *parent, const char *name, const Node *origin);
// A NULL value sets nothing.
void node_set(Node *node, const char *name, const char *value);
void node_set_number(Node *node, const char *name, double value);
// Appends to the value that was set last.
void node_extend(Node *node, const char *more, size_t length);
void node_add_text(Node *node, const char *text, size_t length);
// Fills in `bulk`, once the tree is whole.
void node_measure(Node *root);
void node_free(Node *root);

const char *node_name(const Node *node);
bool node_is(const Node *node, const char *name);
const char *node_text(const Node *node);
// These return NULL if there is none, or if `node` is NULL.
const char *node_attribute(const Node *node, const char *name);
const Node *node_child(const Node *node, const char *name);
const Node *node_next(const Node *node); // of the same name

// The name of the attribute that follows `after` (NULL for the first), or NULL when there are no more.
const char *node_next_key(const Node *node, const char *after);
const char *node_value_of(const char *key);
