#include "common/net/inbox.h"

#include "common/net/packet_pool.h"

typedef struct {
    GList link;
    int64_t due;
    TransportEvent event;
    uint8_t bytes[];
} Entry;

static Entry *entry_new(const TransportEvent *event, int64_t due)
{
    const char *string = event->kind == TRANSPORT_CONNECTED ? event->address : event->text;
    bool is_packet = event->kind == TRANSPORT_PACKET;
    size_t size = is_packet ? event->size : strlen(string) + 1;
    Entry *entry = packet_pool_take(sizeof *entry + size);
    *entry = (Entry){.link.data = entry, .due = due, .event = *event};
    memcpy(entry->bytes, is_packet ? (const void *)event->data : string, size);
    switch (event->kind) {
    case TRANSPORT_CONNECTED: entry->event.address = (char *)entry->bytes; break;
    case TRANSPORT_PACKET: entry->event.data = entry->bytes; break;
    case TRANSPORT_DISCONNECTED: entry->event.text = (char *)entry->bytes; break;
    }
    return entry;
}

void inbox_add_due(Inbox *inbox, const TransportEvent *event, int64_t due)
{
    GList *before = inbox->waiting.tail;
    while (before && ((Entry *)before->data)->due > due) before = before->prev;
    g_queue_insert_after_link(&inbox->waiting, before, &entry_new(event, due)->link);
}

void inbox_add(Inbox *inbox, const TransportEvent *event)
{
    inbox_add_due(inbox, event, 0);
}

void inbox_add_packet(Inbox *inbox, int peer, Channel channel, const void *data, size_t size)
{
    inbox_add(inbox,
              &(TransportEvent){TRANSPORT_PACKET, peer, .channel = channel, .data = data, .size = size});
}

void inbox_add_disconnect(Inbox *inbox, int peer, DisconnectReason reason, const char *text)
{
    inbox_add(inbox, &(TransportEvent){TRANSPORT_DISCONNECTED, peer, .reason = reason, .text = text});
}

bool inbox_take_due(Inbox *inbox, TransportEvent *event, int64_t now)
{
    g_clear_pointer(&inbox->lent, packet_pool_return);
    Entry *entry = g_queue_peek_head(&inbox->waiting);
    if (!entry || entry->due > now) return false;
    g_queue_unlink(&inbox->waiting, &entry->link);
    inbox->lent = entry;
    *event = entry->event;
    return true;
}

bool inbox_take(Inbox *inbox, TransportEvent *event)
{
    return inbox_take_due(inbox, event, INT64_MAX);
}

void inbox_forget_packets(Inbox *inbox, int peer)
{
    for (GList *link = inbox->waiting.head, *next; link; link = next) {
        next = link->next;
        Entry *entry = link->data;
        if (entry->event.kind != TRANSPORT_PACKET || entry->event.peer != peer) continue;
        g_queue_unlink(&inbox->waiting, link);
        packet_pool_return(entry);
    }
}

void inbox_clear(Inbox *inbox)
{
    for (TransportEvent event; inbox_take(inbox, &event);) {
    }
}
