"""The real settings, under a cap on memory and CPU time, with limits that a test reaches quickly."""

import resource

from config.settings import *  # noqa: F403
from config.settings import CAPS, LIMITS

resource.setrlimit(resource.RLIMIT_DATA, (700 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (120, 120))

CAPS.update(client_seconds=3, connections_per_address=20, sockets_per_address=12, sockets_per_user=4)
LIMITS["socket_frames"] = (200, 3600)
