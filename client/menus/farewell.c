#include "client/menus/farewell.h"

#include "common/platform/frames.h"

/* Without a text, the server's or the network's own words follow the title. */
static const struct {
    const char *title, *text;
} FAREWELLS[] = {
    [CLOSE_NO_ANSWER] = {TR_LATER("No answer"),
                         TR_LATER(
                             "{host} does not answer. Check the address, and that the game is open. A host "
                             "behind a router must forward UDP port {port}.")},
    [CLOSE_UNKNOWN_HOST] = {TR_LATER("Unknown address"),
                            TR_LATER("No computer called {host} was found. Check the spelling.")},
    [CLOSE_OTHER_VERSION] = {TR_LATER("Different versions of Wayfare")},
    [CLOSE_KEY_CHANGED] = {TR_LATER("The server's key has changed")},
    [CLOSE_PASSWORD] = {TR_LATER("Wrong password")},
    [CLOSE_FULL] = {TR_LATER("The game is full"), TR_LATER("Try again when someone has left.")},
    [CLOSE_BANNED] = {TR_LATER("You are banned from this game")},
    [CLOSE_NAME_TAKEN] = {TR_LATER("That name is taken"),
                          TR_LATER("Someone else plays {name} in this world. Choose another name.")},
    [CLOSE_BAD_NAME] = {TR_LATER("That name cannot be used")},
    [CLOSE_NO_CHARACTER] = {TR_LATER("You were turned away")},
    [CLOSE_NOT_LET_IN] = {TR_LATER("The host did not let you in"),
                          TR_LATER("Ask them for the invitation, which needs no knocking.")},
    [CLOSE_REFUSED] = {TR_LATER("You were turned away")},
    [CLOSE_HOST_QUIT] = {TR_LATER("The host has ended the game"),
                         TR_LATER("Your progress is saved in their world.")},
    [CLOSE_KICKED] = {TR_LATER("You were removed from the game")},
    [CLOSE_REPLACED] = {TR_LATER("Playing elsewhere"), TR_LATER("{name} has joined from another window.")},
    [CLOSE_LOST] = {TR_LATER("Connection lost")},
    [CLOSE_FAILED] = {TR_LATER("That did not work")},
    [CLOSE_LEFT] = {TR_LATER("Connection lost")},
};

const char *farewell_title(Ui *ui, CloseReason reason)
{
    return tr(ui, FAREWELLS[reason].title);
}

void farewell(LocalPlayer *player, const Closure *closure)
{
    Ui *ui = player->ui;
    ServerAddress address = {0};
    if (player->shell->launch.invitation)
        address_parse(player->shell->launch.invitation, &address, &(Error){0});
    /* The network's words say what the relay answered. */
    const char *own =
        closure->reason == CLOSE_NO_ANSWER && address.relay.port ? NULL : FAREWELLS[closure->reason].text;
    if (closure->reason == CLOSE_NO_ANSWER && program_is_a_page())
        own = TR_LATER("No game answered at {host}. Is it still open? The server or relay there must be "
                       "running with --web, with TCP port {port} open to you.");
    const char *text = own ? tr_with(ui, own, "host", address.hosts->host, "port",
                                     ui_format(ui, "%d", address.hosts->port), "name", player->character.name)
                           : closure->text;
    shell_give_up(player->shell, closure->text, farewell_title(ui, closure->reason), text);
    bool about_name = closure->reason == CLOSE_NAME_TAKEN || closure->reason == CLOSE_BAD_NAME;
    if (about_name && !player->shell->launch.spectate)
        navigation_go(&player->shell->navigation, SCREEN_CHARACTER);
}
