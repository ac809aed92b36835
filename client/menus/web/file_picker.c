/* On a page, a file to open is an upload, and a new file is a download. */
#include "client/menus/file_picker.h"

#include "common/platform/web/page.h"

struct FilePicker {
    char *path;
    bool was_accepted;
};

FilePicker *file_picker_create(const char *const *extensions, const char *new_name)
{
    g_autofree char *endings = g_strjoinv(",", (char **)extensions);
    if (!new_name) page_ask_for_upload(endings);
    FilePicker picker = {new_name ? g_build_filename(PAGE_DOWNLOADS, new_name, NULL) : NULL};
    return g_memdup2(&picker, sizeof picker);
}

void file_picker_destroy(FilePicker *picker)
{
    g_free(picker->path);
    g_free(picker);
}

FormResult file_picker_update(Ui *ui, FilePicker *picker, const char *title, const char *accept_label)
{
    if (picker->was_accepted || (!picker->path && page_upload_state() == UPLOAD_CANCELLED))
        return FORM_CANCELLED;
    if (!picker->path && page_upload_state() == UPLOAD_READY) picker->path = page_upload_path();
    picker->was_accepted = picker->path != NULL;
    if (picker->was_accepted) return FORM_ACCEPTED;
    int answer = ui_question(ui, title, accept_label, (const char *[]){tr(ui, "Cancel")}, 1);
    return answer == 0 ? FORM_CANCELLED : FORM_OPEN;
}

const char *file_picker_path(const FilePicker *picker)
{
    return picker->path;
}
