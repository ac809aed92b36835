#include "tests/fuzz/fuzz.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/platform/files.h"

#include <stdio.h>

enum { FRAME_HEADER_BYTES = 3 };

static int tried;

bool frame_take(Bytes *input, Frame *frame)
{
    if (input->size < FRAME_HEADER_BYTES) return false;
    size_t size = MIN((size_t)(input->data[1] | input->data[2] << 8), input->size - FRAME_HEADER_BYTES);
    *frame = (Frame){input->data[0], {input->data + FRAME_HEADER_BYTES, size}};
    *input = (Bytes){frame->packet.data + size, input->size - FRAME_HEADER_BYTES - size};
    return true;
}

void frame_append(GByteArray *input, uint8_t flags, const void *packet, size_t size)
{
    g_byte_array_append(input, (const uint8_t[]){flags, (uint8_t)size, (uint8_t)(size >> 8)},
                        FRAME_HEADER_BYTES);
    g_byte_array_append(input, packet, (guint)size);
}

void frame_append_message(GByteArray *input, Message message)
{
    g_autoptr(GByteArray) packet = g_byte_array_new();
    Error error;
    if (!message_encode(&message, packet, &error)) g_error("%s", error.text);
    frame_append(input, (uint8_t)message_lane(message.type), packet->data, packet->len);
}

void fuzz_offer(const void *data, size_t size)
{
    const char *corpus = g_getenv("WAYFARE_CORPUS");
    g_autofree char *path = corpus ? g_strdup_printf("%s/seed-%d", corpus, tried) : NULL;
    Error error;
    if (path && !file_write(path, data, size, &error)) g_error("%s", error.text);
    if (!path) fuzz_one(data, size);
    tried++;
}

void fuzz_offer_text(const char *text)
{
    fuzz_offer(text, strlen(text));
}

void fuzz_offer_json(const char *text)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    fuzz_offer_text(json);
}

char *fuzz_text(const uint8_t *data, size_t size)
{
    return g_strndup(size ? (const char *)data : "", size);
}

char *fuzz_write(const char *name, const void *data, size_t size)
{
    char *path = home_path(HOME_CACHE, name);
    Error error;
    if (!file_write(path, size ? data : "", size, &error)) g_error("%s", error.text);
    return path;
}

void fuzz_offer_file(const char *path)
{
    g_autofree char *whole = g_build_filename(SOURCE_DIR, path, NULL);
    Error error;
    g_autoptr(GBytes) bytes = file_read(whole, SIZE_MAX, &error);
    if (!bytes) g_error("%s", error.text);
    fuzz_offer(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void discard(LogLevel level G_GNUC_UNUSED, const char *line G_GNUC_UNUSED, void *context G_GNUC_UNUSED)
{
}

/* GLib's own way to die is a trap, which libFuzzer does not catch. */
static void abort_on_complaint(const char *domain G_GNUC_UNUSED, GLogLevelFlags level G_GNUC_UNUSED,
                               const char *message, void *context G_GNUC_UNUSED)
{
    fprintf(stderr, "ERROR: %s\n", message);
    abort();
}

static void prepare(void)
{
    g_log_set_default_handler(abort_on_complaint, NULL);
    log_redirect(discard, NULL);
    fuzz_make_seeds();
}

#ifdef WITH_LIBFUZZER
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *argc G_GNUC_UNUSED, char ***argv G_GNUC_UNUSED)
{
    prepare();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_one(data, size);
    return 0;
}
#else
int main(void)
{
    prepare();
    g_autoptr(GPtrArray) findings = folder_list(SOURCE_DIR "/tests/fuzz/findings/" FUZZER_NAME);
    FOR_EACH (char, name, findings) {
        g_autofree char *path = g_strconcat("tests/fuzz/findings/" FUZZER_NAME "/", name, NULL);
        fuzz_offer_file(path);
    }
    printf("%d inputs passed\n", tried);
    return tried == 0;
}
#endif
