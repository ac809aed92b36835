/* Lets the unit tests compile for Windows. Those that need one of these calls are listed in test_units.py. */
#pragma once

#include <fcntl.h>
#include <io.h>
#include <unistd.h>

#define pipe(ends) _pipe(ends, 65536, O_BINARY)
#define symlink(target, name) ((void)(target), (void)(name), -1)
#define link(target, name) (CreateHardLinkA(name, target, NULL) - 1)
#define fork() (-1)
#define kill(process, signal) (void)(process)
#define waitpid(process, status, options) (*(status) = -1)
#define WIFSIGNALED(status) (status)
#define WTERMSIG(status) (status)
#define WEXITSTATUS(status) (status)
#define SIGKILL SIGABRT

struct _SECURITY_ATTRIBUTES;
__declspec(dllimport) int CreateHardLinkA(const char *name, const char *target,
                                          struct _SECURITY_ATTRIBUTES *);

/* Check declares its messages as formats of an older printf than the one that it calls. */
#pragma GCC diagnostic ignored "-Wformat"
#pragma GCC diagnostic ignored "-Wformat-extra-args"
