#include "common/platform/safekeeping.h"
#include "common/platform/system.h"
#include "common/platform/windows/calls.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <shlobj.h>

enum { PATH_UNITS_MAX = 32768 };

const char SYSTEM_SHARE[] = "share/wayfare", SYSTEM_PROGRAM_ENDING[] = ".exe";

bool system_refuses(const char *path)
{
    g_autofree char *forward = g_strdelimit(g_strdup(path), "\\", '/');
    bool has_drive = g_ascii_isalpha(forward[0]) && forward[1] == ':';
    if (!g_str_has_prefix(forward, "//./") && !path_fault_on_windows(forward + (has_drive ? 2 : 0)))
        return false;
    errno = ENOENT;
    return true;
}

/* Follows links, and gets in nobody's way. NULL on failure. */
static HANDLE open_handle(const char *path, DWORD access)
{
    if (system_refuses(path)) return NULL;
    g_autofree wchar_t *wide = to_wide(path);
    HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file != INVALID_HANDLE_VALUE) return file;
    note_failure();
    return NULL;
}

int system_open(const char *path, int flags)
{
    return system_refuses(path) ? -1 : g_open(path, flags | O_BINARY | O_NOINHERIT, 0600);
}

/* The C library cannot open a file while another program is renaming it. */
GBytes *system_read(const char *path, Error *error)
{
    HANDLE file = open_handle(path, GENERIC_READ);
    DWORD size = file ? GetFileSize(file, NULL) : 0;
    g_autofree char *data = g_malloc0((size_t)size + 1);
    bool is_read = file && (ReadFile(file, data, size, &size, NULL) || note_failure());
    if (!is_read) error_set(error, "cannot read %s: %s", path, g_strerror(errno));
    if (file) CloseHandle(file);
    return is_read ? g_bytes_new_take(g_steal_pointer(&data), size) : NULL;
}

/* A folder cannot be synced, so renames are written through instead. */
bool system_sync(const char *path)
{
    if (system_status(path).kind == PATH_FOLDER) return true;
    HANDLE file = open_handle(path, GENERIC_WRITE);
    if (!file) return false;
    bool synced = FlushFileBuffers(file) || note_failure();
    CloseHandle(file);
    return synced;
}

/* A pipe or a console cannot be asked, so the write waits. */
bool system_can_write(int descriptor G_GNUC_UNUSED)
{
    return true;
}

bool system_rename_new(const char *from, const char *to)
{
    g_autofree wchar_t *old_name = to_wide(from), *new_name = to_wide(to);
    return !system_refuses(to) && (MoveFileExW(old_name, new_name, MOVEFILE_WRITE_THROUGH) || note_failure());
}

static PathStatus status_behind_link(const char *path)
{
    HANDLE file = open_handle(path, FILE_READ_ATTRIBUTES);
    if (!file) return (PathStatus){errno == ENOENT ? PATH_MISSING : PATH_UNREADABLE};
    FILE_STANDARD_INFO facts;
    PathStatus status = {PATH_OTHER};
    if (GetFileType(file) == FILE_TYPE_DISK &&
        GetFileInformationByHandleEx(file, FileStandardInfo, &facts, sizeof facts))
        status = (PathStatus){facts.Directory ? PATH_FOLDER : PATH_FILE, facts.EndOfFile.QuadPart};
    CloseHandle(file);
    return status;
}

PathStatus system_status(const char *path)
{
    if (system_refuses(path)) return (PathStatus){PATH_MISSING};
    g_autofree wchar_t *wide = to_wide(path);
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (!GetFileAttributesExW(wide, GetFileExInfoStandard, &facts)) {
        note_failure();
        return (PathStatus){errno == ENOENT ? PATH_MISSING : PATH_UNREADABLE};
    }
    if (facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) return status_behind_link(path);
    return (PathStatus){facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE,
                        (int64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow};
}

void system_list_folder(const char *path, void (*add)(void *context, const char *name, PathKind kind),
                        void *context)
{
    g_autoptr(GPtrArray) names = folder_list(path);
    for (guint i = 0; i < names->len; i++) add(context, names->pdata[i], PATH_OTHER);
}

/* What its folder says of it. */
static bool find_entry(const char *path, WIN32_FIND_DATAW *entry)
{
    g_autofree wchar_t *wide = to_wide(path);
    HANDLE search = system_refuses(path) ? INVALID_HANDLE_VALUE : FindFirstFileW(wide, entry);
    return search != INVALID_HANDLE_VALUE && FindClose(search);
}

/* A file that is kept in the cloud is a reparse point too, but stands for no other. */
bool path_is_symlink(const char *path)
{
    g_autofree wchar_t *wide = to_wide(path);
    WIN32_FIND_DATAW entry;
    return GetFileAttributesW(wide) & FILE_ATTRIBUTE_REPARSE_POINT && find_entry(path, &entry) &&
           IsReparseTagNameSurrogate(entry.dwReserved0);
}

bool path_ends_as_spelt(const char *path, const char *ending)
{
    g_autofree char *left = g_strdup(path);
    g_auto(GStrv) names = g_strsplit(ending, "/", -1);
    for (guint i = g_strv_length(names); i-- > 0 && *names[i] && !g_str_equal(names[i], "..");) {
        WIN32_FIND_DATAW entry;
        g_autofree char *name = find_entry(left, &entry) ? path_from_wide(entry.cFileName) : NULL;
        if (g_strcmp0(name, names[i]) != 0) return false;
        g_autofree char *inner = left;
        left = g_path_get_dirname(inner);
    }
    return true;
}

bool path_names_a_drive(const char *path)
{
    return strchr(path, ':') || strspn(path, "/\\") > 1;
}

char *path_absolute(const char *path, const char *folder)
{
    char *whole = g_strdelimit(g_canonicalize_filename(path, folder), "\\", '/');
    if (whole[0] != '/' || whole[1] == '/') return whole;
    /* It starts at the top of a drive that it does not name. */
    g_autofree char *rest = whole, *from = folder ? g_strdup(folder) : g_get_current_dir();
    return from[0] && from[1] == ':' ? g_strdup_printf("%.2s%s", from, rest) : g_steal_pointer(&rest);
}

char *real_path(const char *path)
{
    HANDLE file = open_handle(path, FILE_READ_ATTRIBUTES);
    if (!file) return NULL;
    g_autofree wchar_t *wide = g_new(wchar_t, PATH_UNITS_MAX);
    bool found = GetFinalPathNameByHandleW(file, wide, PATH_UNITS_MAX, 0) || note_failure();
    CloseHandle(file);
    if (!found) return NULL;
    g_autofree char *real = path_from_wide(wide);
    return g_str_has_prefix(real, "//?/UNC/") ? g_strconcat("//", real + strlen("//?/UNC/"), NULL)
                                              : g_strdup(real + strlen("//?/"));
}

bool file_stamp(const char *path, FileStamp *stamp)
{
    HANDLE file = open_handle(path, FILE_READ_ATTRIBUTES);
    if (!file) return false;
    BY_HANDLE_FILE_INFORMATION facts;
    FILE_BASIC_INFO times;
    bool known = (GetFileInformationByHandle(file, &facts) &&
                  GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times)) ||
                 note_failure();
    CloseHandle(file);
    if (known)
        *stamp = (FileStamp){
            facts.dwVolumeSerialNumber, (int64_t)((uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow),
            (int64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow,
            (uint64_t)times.LastWriteTime.QuadPart * 100, (uint64_t)times.ChangeTime.QuadPart * 100};
    return known;
}

/* A file has the rights of its folder, and a user's own folders are closed to other users. */
void path_make_private(const char *path G_GNUC_UNUSED)
{
}

GStrv spare_folders(void)
{
    wchar_t wide[MAX_PATH + 1] = L"";
    GetTempPathW(G_N_ELEMENTS(wide), wide);
    g_autofree char *folder = path_from_wide(wide), *tidy = path_absolute(folder, NULL);
    return g_strdupv((char *[]){tidy, NULL});
}

GStrv root_folders(void)
{
    g_autoptr(GStrvBuilder) roots = g_strv_builder_new();
    DWORD drives = GetLogicalDrives();
    for (char root[] = "A:/"; drives; drives >>= 1, root[0]++)
        if (drives & 1) g_strv_builder_add(roots, root);
    return g_strv_builder_end(roots);
}

char *system_home(HomeKind kind)
{
    wchar_t *wide;
    if (FAILED(SHGetKnownFolderPath(kind == HOME_CACHE ? &FOLDERID_LocalAppData : &FOLDERID_RoamingAppData,
                                    KF_FLAG_DONT_VERIFY, NULL, &wide)))
        g_error("this user has no folder for programs' data: set WAYFARE_HOME");
    g_autofree char *folder = path_from_wide(wide);
    CoTaskMemFree(wide);
    return g_strconcat(folder, "/Wayfare", NULL);
}

char *system_program(void)
{
    g_autofree wchar_t *wide = g_new0(wchar_t, PATH_UNITS_MAX);
    GetModuleFileNameW(NULL, wide, PATH_UNITS_MAX);
    return path_from_wide(wide);
}
