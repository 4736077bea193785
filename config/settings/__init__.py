"""Settings, read from the environment. Each module holds one concern."""

from .accounts import *  # noqa: F403
from .api import *  # noqa: F403
from .base import *  # noqa: F403
from .bots import *  # noqa: F403
from .cache import *  # noqa: F403
from .database import *  # noqa: F403
from .entry import *  # noqa: F403
from .environment import ASSETS_DIR, BASE_DIR, DATA_DIR  # noqa: F401
from .limits import *  # noqa: F403
from .mail import *  # noqa: F403
from .monitoring import *  # noqa: F403
from .push import *  # noqa: F403
from .security import *  # noqa: F403
