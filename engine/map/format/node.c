#include "map/format/node.h"

#include <stdio.h>
#include <string.h>

// `strings.count` leaves out the final empty string.
static void add_string(Node *node, const char *string, size_t length) {
    ARRAY_RESERVE(node->strings, node->strings.count + length + 2);
    char *end = (char *)memcpy(node->strings.items + node->strings.count, string, length) + length;
    end[0] = end[1] = '\0';
    node->strings.count += length + 1;
}

Node *node_new(Node *parent, const char *name, const char *file, long line) {
    Node *node = memory_new(1, sizeof *node);
    *node = (Node){.file = file, .line = line, .parent = parent};
    add_string(node, name, strlen(name));
    if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = node;
        parent->last_child = node;
    }
    return node;
}

Node *node_derive(Node *parent, const char *name, const Node *origin) {
    return node_new(parent, name, origin->file, origin->line);
}

void node_set(Node *node, const char *name, const char *value) {
    if (!value)
        return;
    // An empty name would end the list.
    add_string(node, *name ? name : " ", *name ? strlen(name) : 1);
    add_string(node, value, strlen(value));
}

void node_set_number(Node *node, const char *name, double value) {
    char text[32];
    snprintf(text, sizeof text, "%.17g", value);
    node_set(node, name, text);
}

void node_extend(Node *node, const char *more, size_t length) {
    node->strings.count--;
    add_string(node, more, strnlen(more, length));
}

void node_add_text(Node *node, const char *text, size_t length) {
    ARRAY_RESERVE(node->text, node->text.count + length + 1);
    memcpy(node->text.items + node->text.count, text, length);
    node->text.count += length;
    node->text.items[node->text.count] = '\0';
}

void node_measure(Node *root) {
    root->bulk = root->strings.count;
    for (Node *child = root->first_child; child; child = child->next) {
        node_measure(child);
        root->bulk += child->bulk;
    }
}

void node_free(Node *root) {
    while (root) {
        Node *next = root->next;
        node_free(root->first_child);
        free(root->text.items);
        free(root->strings.items);
        free(root);
        root = next;
    }
}

const char *node_name(const Node *node) {
    return node->strings.items;
}

bool node_is(const Node *node, const char *name) {
    return strcmp(node_name(node), name) == 0;
}

const char *node_text(const Node *node) {
    return node->text.items ? node->text.items : "";
}

const char *node_value_of(const char *key) {
    return key + strlen(key) + 1;
}

const char *node_next_key(const Node *node, const char *after) {
    const char *before = after ? node_value_of(after) : node_name(node), *key = before + strlen(before) + 1;
    return *key ? key : NULL;
}

const char *node_attribute(const Node *node, const char *name) {
    for (const char *key = NULL; node && (key = node_next_key(node, key));)
        if (*key == *name && strcmp(key, name) == 0)
            return node_value_of(key);
    return NULL;
}

static const Node *first_named(const Node *node, const char *name) {
    while (node && !node_is(node, name))
        node = node->next;
    return node;
}

const Node *node_child(const Node *node, const char *name) {
    return node ? first_named(node->first_child, name) : NULL;
}

const Node *node_next(const Node *node) {
    return first_named(node->next, node_name(node));
}
