#include "map/reader/tile_data.h"

#include <b64/cdecode.h>
#include <string.h>
#include <zstd.h>

#define ZLIB_CONST
#include <zlib.h>

#define SPACE " \t\r\n"
#define ADVICE "Save the map again from its editor, or restore an earlier copy"

enum { BATCH = 4096 };

typedef struct {
    Reader *reader;
    const Node *block;
    GidSink sink;
    size_t found;
    uint32_t gid_offset; // makes the values of an IntGrid into gids
} Decoding;

static void hand_over(Decoding *decoding, const uint32_t *gids, size_t count) {
    decoding->found += count;
    if (decoding->found > decoding->sink.expected)
        reader_fail(decoding->reader, decoding->block,
                    "the layer's data holds more than the %zu tiles of its width and height. " ADVICE,
                    decoding->sink.expected);
    if (!decoding->reader->failed)
        decoding->sink.take(decoding->sink.context, gids, count);
}

static void fail_in_text(const Decoding *decoding, const char *place, const char *expected) {
    Node at = {.file = decoding->block->file, .line = decoding->block->line};
    for (const char *letter = node_text(decoding->block); letter < place; letter++)
        at.line += *letter == '\n';
    const size_t length = strcspn(place, "," SPACE);
    reader_fail(decoding->reader, &at, "the layer's data is damaged: \"%.*s\" is not %s. " ADVICE,
                length < 20 ? (int)length : 20, place, expected);
}

static const char *skip_space(const char *text) {
    while (*text == ' ' || *text == '\n' || *text == '\r' || *text == '\t')
        text++;
    return text;
}

static void read_csv(Decoding *decoding) {
    uint32_t gids[BATCH];
    size_t count = 0;
    for (const char *cell = skip_space(node_text(decoding->block)); *cell && !decoding->reader->failed;) {
        const char *end = cell;
        uint64_t gid = 0;
        while (*end >= '0' && *end <= '9' && gid <= UINT32_MAX)
            gid = 10 * gid + (uint64_t)(*end++ - '0');
        // Some JSON writers give every number a fraction.
        if (*end == '.' && end != cell)
            end += 1 + strspn(end + 1, "0");
        const char *separator = skip_space(end);
        if (end == cell || gid > UINT32_MAX || (*separator && *separator != ',')) {
            fail_in_text(decoding, cell, "a tile number followed by a comma");
            return;
        }
        gids[count++] = gid ? (uint32_t)gid + decoding->gid_offset : 0;
        cell = *separator ? skip_space(separator + 1) : separator;
        if (count == BATCH || !*cell) {
            hand_over(decoding, gids, count);
            count = 0;
        }
    }
}

// Each gid is four bytes, the lowest first.
static void read_bytes(Decoding *decoding, const unsigned char *bytes, size_t size) {
    uint32_t gids[BATCH];
    for (size_t left = size / sizeof *gids; left > 0 && !decoding->reader->failed;) {
        const size_t count = left < BATCH ? left : BATCH;
        for (size_t i = 0; i < count; i++, bytes += sizeof *gids)
            gids[i] =
                bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
        hand_over(decoding, gids, count);
        left -= count;
    }
}

// With no cause, the data ended too soon.
static void fail_to_unpack(const Decoding *decoding, const char *cause) {
    reader_fail(decoding->reader, decoding->block, "the layer's compressed data is damaged: %s. " ADVICE,
                cause ? cause : "it is cut short");
}

static void read_zlib(Decoding *decoding, const unsigned char *packed, size_t size) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    unsigned char bytes[BATCH * sizeof(uint32_t)];
    z_stream stream = {.next_in = packed, .avail_in = (uInt)size};
    int status = inflateInit2(&stream, ZLIB_OR_GZIP);
    while (status == Z_OK && !decoding->reader->failed) {
        stream.next_out = bytes;
        stream.avail_out = sizeof bytes;
        status = inflate(&stream, Z_NO_FLUSH);
        read_bytes(decoding, bytes, sizeof bytes - stream.avail_out);
    }
    if (status != Z_STREAM_END)
        fail_to_unpack(decoding, stream.msg);
    inflateEnd(&stream);
}

static void read_zstd(Decoding *decoding, const unsigned char *packed, size_t size) {
    unsigned char bytes[BATCH * sizeof(uint32_t)];
    ZSTD_DStream *stream = ZSTD_createDStream();
    ZSTD_inBuffer input = {packed, size, 0};
    for (size_t more = 1; more && !decoding->reader->failed;) {
        ZSTD_outBuffer output = {bytes, sizeof bytes, 0};
        more = ZSTD_decompressStream(stream, &output, &input);
        if (ZSTD_isError(more))
            fail_to_unpack(decoding, ZSTD_getErrorName(more));
        else if (more && output.pos < output.size)
            fail_to_unpack(decoding, NULL);
        read_bytes(decoding, bytes, output.pos);
    }
    ZSTD_freeDStream(stream);
}

static void unpack(Decoding *decoding, const char *compression, const unsigned char *packed, size_t size) {
    if (name_is_one_of(compression, "zlib gzip"))
        read_zlib(decoding, packed, size);
    else if (name_is_one_of(compression, "zstd"))
        read_zstd(decoding, packed, size);
    else if (!*compression)
        read_bytes(decoding, packed, size);
    else
        reader_fail(
            decoding->reader, decoding->block,
            "unknown compression \"%.40s\". Choose another Tile Layer Format in Tiled's Map Properties",
            compression);
}

static void read_base64(Decoding *decoding, const char *compression) {
    const char *text = node_text(decoding->block);
    const size_t length =
        strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=" SPACE);
    if (text[length]) {
        fail_in_text(decoding, text + length, "base64");
        return;
    }
    char *packed = memory_new(length + 1, 1);
    base64_decodestate state;
    base64_init_decodestate(&state);
    const size_t size = (size_t)base64_decode_block(text, (int)length, packed, &state);
    unpack(decoding, compression, (const unsigned char *)packed, size);
    free(packed);
}

void tile_data_read(Reader *reader, const Node *data, const Node *block, GidSink sink) {
    Decoding decoding = {.reader = reader, .block = block, .sink = sink};
    decoding.gid_offset = (uint32_t)reader_integer(reader, data, "gidoffset", 0, UINT32_MAX);
    const char *encoding = reader_text(data, "encoding");
    if (name_is_one_of(encoding, "base64"))
        read_base64(&decoding, reader_text(data, "compression"));
    else if (!*encoding || name_is_one_of(encoding, "csv"))
        read_csv(&decoding);
    else
        reader_fail(reader, data,
                    "unknown encoding \"%.40s\". Choose another Tile Layer Format in Tiled's Map Properties",
                    encoding);
    if (decoding.found < sink.expected)
        reader_fail(reader, block, "the layer's data is short: %zu tiles of %zu. " ADVICE, decoding.found,
                    sink.expected);
}
