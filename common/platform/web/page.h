/* What the page does for the game. packaging/web/calls.js defines these. Nothing waits, and what the page
 * has to tell changes only between frames. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

_Noreturn void page_run_frames(bool (*frame)(void *data), int (*end)(void *data), void *data);
void page_show_failure(const char *text);

/* For a file that is fetched only when it is needed. Wanting it gives false until it is there. */
bool page_offers_file(const char *path);
bool page_want_file(const char *path);
int page_count_fetched_fonts(void);

/* False, with the page's progress bar shown, until the pictures that the title does without have come. */
bool page_want_pictures(void);

bool page_is_fullscreen(void);
void page_set_fullscreen(bool on);

/* Whether a touch screen needs its stick, and the box of the field that takes text, which is empty for none.
 */
void page_offer_controls(bool is_steering, int x, int y, int width, int height);

/* A file that is written in this folder goes to the browser's downloads. */
#define PAGE_DOWNLOADS "/downloads"

typedef enum { UPLOAD_CHOOSING, UPLOAD_CANCELLED, UPLOAD_READY } UploadState;

/* Opens the browser's own picker, for such endings as ".db,.json". The path is the caller's. */
void page_ask_for_upload(const char *endings);
UploadState page_upload_state(void);
char *page_upload_path(void);

/* A WebSocket. It is closed only once all that came has been taken. */
typedef enum { PAGE_SOCKET_CALLING, PAGE_SOCKET_OPEN, PAGE_SOCKET_CLOSED } PageSocketState;

int page_socket_open(const char *host_and_port);
PageSocketState page_socket_state(int socket);
void page_socket_send(int socket, const void *data, size_t size);
size_t page_socket_queued(int socket);

/* The next message, which is the caller's; or NULL. */
void *page_socket_take(int socket, size_t *size);

/* What is queued is still sent. The number is of no more use. */
void page_socket_close(int socket);
