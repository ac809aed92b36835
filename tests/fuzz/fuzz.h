/* Each fuzzer is one file that defines the first two. Without libFuzzer it is a test, which tries its seeds
 * and every input that once found a fault. */
#pragma once

#include "common/proto/message.h"

void fuzz_one(const uint8_t *data, size_t size);

/* Makes sound inputs with the project's own code, and offers each. */
void fuzz_make_seeds(void);

void fuzz_offer(const void *data, size_t size);
void fuzz_offer_text(const char *text);

/* With ' in place of each double quote. */
void fuzz_offer_json(const char *text);

/* Offers a file of the source tree. */
void fuzz_offer_file(const char *path);

/* The input up to its first zero; and a file of it in the home's cache, by its path. Both are the caller's.
 */
char *fuzz_text(const uint8_t *data, size_t size);
char *fuzz_write(const char *name, const void *data, size_t size);

/* An input that stands for several packets is a list of frames, each with one byte for the fuzzer's own use.
 */
typedef struct {
    uint8_t flags;
    Bytes packet;
} Frame;

bool frame_take(Bytes *input, Frame *frame);
void frame_append(GByteArray *input, uint8_t flags, const void *packet, size_t size);

/* Its flags are its lane. */
void frame_append_message(GByteArray *input, Message message);
