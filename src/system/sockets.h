#pragma once

namespace reel {

/// Lets a socket listen on a port whose last listener has only just gone, but not on one that is in use.
void allowRestartOnPort(int socket);

}  // namespace reel
