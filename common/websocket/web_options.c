#include "common/platform/sockets.h"
#include "common/websocket/web_server.h"

bool web_options_check(bool web, const char *trusted_proxy, Error *error)
{
    if (trusted_proxy && !web) return error_set(error, "--trusted-proxy needs --web");
    return !trusted_proxy || ip_parse(trusted_proxy, &(Ip){0}) ||
           error_set(error, "--trusted-proxy takes an IP address, such as 127.0.0.1");
}

HostPort web_place_beside(const HostPort *udp, bool has_both_families)
{
    return has_both_families && ip_of_default_route(IP_FAMILY_V6, &(Ip){0}) ? host_port_of(IP_ANY, udp->port)
                                                                            : *udp;
}
