# libglib alone, and PCRE2 for its regular expressions.
configure_file(${SOURCES}/pcre2/src/pcre2.h.generic pcre2/pcre2.h COPYONLY)
configure_file(${SOURCES}/pcre2/src/config.h.generic pcre2/config.h COPYONLY)
configure_file(${SOURCES}/pcre2/src/pcre2_chartables.c.dist pcre2/chartables.c COPYONLY)
library(libpcre2-8 pcre2 FILES src/pcre2_*.c ${made}/pcre2/chartables.c
        SKIP "pcre2_(dftables|fuzzsupport|jit_(match|misc|test)|printint|ucptables)" INCLUDES ${made}/pcre2 src
        OPTIONS -DHAVE_CONFIG_H -DPCRE2_CODE_UNIT_WIDTH=8 -DSUPPORT_PCRE2_8 -DSUPPORT_UNICODE)

# What Meson would find on a little-endian system with 32-bit pointers.
function(make_glibconfig)
  version_of(glib2.0 version)
  string(REPLACE . ";" version ${version})
  list(POP_FRONT version GLIB_MAJOR_VERSION GLIB_MINOR_VERSION GLIB_MICRO_VERSION)
  foreach(setting
          gint16=short gint32=int "gint64=long long" "gint64_constant=(val##LL)" "guint64_constant=(val##ULL)"
          glib_void_p=4 glib_long=4 glib_size_t=4 glib_ssize_t=4 glib_size_type_define=long glib_intptr_type_define=long
          glib_msize_type=LONG "glib_gpi_cast=(glong)" "glib_gpui_cast=(gulong)" "glib_os=#define G_OS_UNIX"
          "glib_vacopy=#define G_VA_COPY va_copy" g_threads_impl_def=POSIX g_bs_native=LE g_bs_alien=BE glongbits=32
          gintbits=32 gsizebits=32 g_byte_order=G_LITTLE_ENDIAN g_pollin=1 g_pollpri=2 g_pollout=4 g_pollerr=8
          g_pollhup=16 g_pollnval=32 g_module_suffix=so g_pid_type=int g_af_unix=1 g_af_inet=2 g_af_inet6=10 g_msg_oob=1
          g_msg_peek=2 g_msg_dontroute=4 g_dir_separator=/ g_searchpath_separator=: g_pid_format="i" g_pollfd_format="%d"
          gsize_modifier="l" gssize_modifier="l" gsize_format="lu" gssize_format="li")
    string(REGEX MATCH "^([^=]+)=(.*)" setting "${setting}")
    set(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
  endforeach()
  set(integers 16 32 64 ptr)
  set(modifiers h "" ll l)
  foreach(integer modifier IN ZIP_LISTS integers modifiers)
    set(gint${integer}_modifier "\"${modifier}\"")
    set(gint${integer}_format "\"${modifier}i\"")
    set(guint${integer}_format "\"${modifier}u\"")
  endforeach()
  file(READ ${SOURCES}/glib2.0/glib/glibconfig.h.in text)
  string(REGEX REPLACE "#mesondefine (GLIB_HAVE_ALLOCA_H|GLIB_USING_SYSTEM_PRINTF|G_ATOMIC_LOCK_FREE)" "#define \\1" text
         "${text}")
  string(REGEX REPLACE "#mesondefine [A-Z_]+" "" text "${text}")
  file(CONFIGURE OUTPUT glib/glibconfig.h CONTENT "${text}" @ONLY)
endfunction()
make_glibconfig()

set(config _GLIB_EXTERN=extern _GNU_SOURCE=1 GETTEXT_PACKAGE="glib20" GLIB_LOCALE_DIR="/" GLIB_CHARSETALIAS_DIR="/"
    GLIB_LOCALSTATEDIR="/var" GLIB_RUNSTATEDIR="/run" GLIB_BINARY_AGE=0 GLIB_INTERFACE_AGE=0 THREADS_POSIX=1
    USE_SYSTEM_PRINTF=1 SIZEOF_CHAR=1 SIZEOF_SHORT=2 SIZEOF_INT=4 SIZEOF_LONG=4 SIZEOF_LONG_LONG=8 SIZEOF_SIZE_T=4
    SIZEOF_SSIZE_T=4 SIZEOF_VOID_P=4 SIZEOF_WCHAR_T=4 ALIGNOF_GUINT32=4 ALIGNOF_GUINT64=8 ALIGNOF_UNSIGNED_LONG=4)
foreach(feature ALLOCA_H UNISTD_H SYS_TIME_H SYS_SELECT_H SYS_RESOURCE_H POLL CLOCK_GETTIME VASPRINTF C99_VSNPRINTF
        C99_SNPRINTF UNIX98_PRINTF STPCPY STRNLEN POSIX_MEMALIGN LANGINFO_CODESET LC_MESSAGES LOCALE_H GMTIME_R LOCALTIME_R
        TIMEGM STRUCT_TM_TM_GMTOFF SETENV UNSETENV LSTAT READLINK SYMLINK FSYNC STRSIGNAL GETPWUID_R GETPWNAM_R
        PTHREAD_CONDATTR_SETCLOCK PTHREAD_ATTR_SETSTACKSIZE SIG_ATOMIC_T MMAP UTIME_H WCHAR_H)
  list(APPEND config HAVE_${feature}=1)
endforeach()
list(TRANSFORM config REPLACE "(.*)=(.*)" "#define \\1 \\2\n")
string(JOIN "" config ${config})
file(CONFIGURE OUTPUT glib/config.h CONTENT "${config}")
file(CONFIGURE OUTPUT glib/libintl.h CONTENT "")
# Without translations GLib's stand-in for a call gives nothing, and gkeyfile.c uses the result.
file(READ ${SOURCES}/glib2.0/glib/glibintl.h text)
string(REPLACE "(Domain,Codeset)" "(Domain,Codeset) (Codeset)" text "${text}")
file(CONFIGURE OUTPUT glib/untranslated.h CONTENT "#include <config.h>\n#include <glib/gtypes.h>\n${text}" @ONLY)
set_source_files_properties(${SOURCES}/glib2.0/glib/gkeyfile.c PROPERTIES COMPILE_OPTIONS "-include;untranslated.h")

set(wrapped g_array_sort g_ptr_array_sort g_list_free_full g_slist_free_full g_queue_free_full g_queue_clear_full)
list(TRANSFORM wrapped PREPEND --wrap=)
string(JOIN , wrapped ${wrapped})
library(glib-2.0 glib2.0 FILES glib/g*.c glib/libcharset/localcharset.c ${PROJECT_SOURCE_DIR}/exact_calls.c
        SKIP "(tests|gnulib|deprecated)/.*|.*win32.*|gwin.*|gosx.*|gtester|gstdio-private|gbookmarkfile|gvariant-parser|gscanner|gmarkup"
        INCLUDES ${made}/glib glib . ${made}/pcre2 OPTIONS -DGLIB_COMPILATION [[-DG_LOG_DOMAIN="GLib"]] -DPCRE2_STATIC
        REQUIRES libpcre2-8 LIBS -Wl,${wrapped} HEADERS glib/*.h INTO glib)
install(FILES ${SOURCES}/glib2.0/glib/glib.h ${made}/glib/glibconfig.h DESTINATION include)
install(DIRECTORY ${SOURCES}/glib2.0/glib/deprecated DESTINATION include/glib FILES_MATCHING PATTERN *.h)
