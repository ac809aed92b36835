/* WebAssembly stops at a call through a pointer to a function of another type. The linker puts these in place
 * of the calls of GLib's that make one, and that the game reaches. */
#include <glib.h>

static int compare_without_data(const void *a, const void *b, void *compare)
{
    return ((GCompareFunc)compare)(a, b);
}

static void free_without_data(void *item, void *free_item)
{
    ((GDestroyNotify)free_item)(item);
}

void __wrap_g_array_sort(GArray *array, GCompareFunc compare)
{
    g_array_sort_with_data(array, compare_without_data, compare);
}

void __wrap_g_ptr_array_sort(GPtrArray *array, GCompareFunc compare)
{
    g_ptr_array_sort_with_data(array, compare_without_data, compare);
}

void __wrap_g_list_free_full(GList *list, GDestroyNotify free_item)
{
    g_list_foreach(list, free_without_data, free_item);
    g_list_free(list);
}

void __wrap_g_slist_free_full(GSList *list, GDestroyNotify free_item)
{
    g_slist_foreach(list, free_without_data, free_item);
    g_slist_free(list);
}

void __wrap_g_queue_clear_full(GQueue *queue, GDestroyNotify free_item)
{
    if (free_item) g_queue_foreach(queue, free_without_data, free_item);
    g_queue_clear(queue);
}

void __wrap_g_queue_free_full(GQueue *queue, GDestroyNotify free_item)
{
    __wrap_g_queue_clear_full(queue, free_item);
    g_queue_free(queue);
}
