#include "common/base/log.h"

#include "common/base/text.h"

#include <stdio.h>

static struct {
    GMutex lock;
    LogSink *sink;
    void *context;
} destination;

const char *log_prefix(LogLevel level)
{
    static const char *const PREFIXES[] = {"", "warning: ", "error: "};
    return PREFIXES[level];
}

void log_line(LogLevel level, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *raw = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *line = text_printable(raw);

    g_mutex_lock(&destination.lock);
    if (destination.sink)
        destination.sink(level, line, destination.context);
    else
        fprintf(stderr, "%s%s\n", log_prefix(level), line);
    g_mutex_unlock(&destination.lock);
}

void log_redirect(LogSink *sink, void *context)
{
    g_mutex_lock(&destination.lock);
    destination.sink = sink;
    destination.context = context;
    g_mutex_unlock(&destination.lock);
}
