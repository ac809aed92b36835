/* A home on FAT or exFAT, which the kernel is made to imitate by refusing what they refuse. */
#include "common/net/identity.h"
#include "db/backup.h"
#include "tests/support/db_samples.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static void refuse(unsigned call, unsigned cause)
{
    struct sock_filter steps[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
                                  BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),
                                  BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | cause),
                                  BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    struct sock_fprog filter = {G_N_ELEMENTS(steps), steps};
    ck_assert_int_eq(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
    ck_assert_int_eq(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter), 0);
}

START_TEST(a_key_a_save_and_its_backup_need_no_links_and_no_rights)
{
    static const unsigned CALLS[] = {
#ifdef SYS_link
        SYS_link,   SYS_symlink,   SYS_chmod,
#endif
        SYS_linkat, SYS_symlinkat, SYS_fchmod, SYS_fchmodat};
    for (size_t i = 0; i < G_N_ELEMENTS(CALLS); i++) refuse(CALLS[i], EPERM);
    refuse(SYS_renameat2, EINVAL); /* as their drivers for FUSE do */
    ck_assert(link(scratch_write("a", ""), scratch_path("b")) != 0 && errno == EPERM);

    Error error;
    Identity first, second;
    assert_done(identity_load(&first, &error) && identity_load(&second, &error));
    ck_assert(key_equal(&first.key, &second.key));
    g_autoptr(Save) save = save_open(scratch_path("saves/world.db"), SAVE_CREATE, NULL, &error);
    g_autoptr(Records) batch = trade_batch(3);
    assert_done(save && save_write(save, batch, &error));
    g_autofree char *backup = backup_make(save, BACKUP_AUTOMATIC, &error);
    assert_done(backup);
    ck_assert_int_eq(traded_round(backup), 3);
}
END_TEST

SUITE(a_key_a_save_and_its_backup_need_no_links_and_no_rights)
