#include "system/sockets.h"

#include <sys/socket.h>

namespace reel {

void allowRestartOnPort(int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

}  // namespace reel
