#include "common/platform/system.h"

#include <ws2tcpip.h>

GArray *system_network_cards(void)
{
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(NetworkCard));
    INTERFACE_INFO found[64];
    DWORD size;
    SOCKET asker = socket(AF_INET, SOCK_DGRAM, 0);
    if (WSAIoctl(asker, SIO_GET_INTERFACE_LIST, NULL, 0, found, sizeof found, &size, NULL, NULL) != 0)
        size = 0;
    closesocket(asker);
    for (const INTERFACE_INFO *each = found; each < found + size / sizeof *found; each++) {
        NetworkCard card = {each->iiAddress.AddressIn.sin_addr.s_addr,
                            each->iiNetmask.AddressIn.sin_addr.s_addr};
        if (each->iiFlags & IFF_UP && card.own) g_array_append_val(cards, card);
    }
    return cards;
}
