from .environment import ASSETS_DIR, DATA_DIR, url

DEBUG = False

# The AGPL's section 13: whoever runs a changed version offers its source to the players.
_source = url("MESA_SOURCE_URL", "https://example.org/mesa-aberta", ["https", "http"])
SOURCE_URL = _source.geturl() if _source else ""

INSTALLED_APPS = [
    "config",
    "tournaments",
    "clubs",
    "matches",
    "matches.correspondence.notes",
    "matches.correspondence.plans",
    "matches.play.outages",
    "matches.history",
    "matches.notices",
    "matches.correspondence.vacation",
    "matches.lobby.rematch",
    "matches.lobby.pairing",
    "study.reviews",
    "study.boards",
    "study.puzzles",
    "community",
    "community.chat",
    "community.reports",
    "games.learning",
    "games.ratings",
    "games",
    "accounts",
    "accounts.social",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "rest_framework",
    "knox",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "django_htmx",
]

MIDDLEWARE = [
    "config.middleware.SecurityHeadersMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "accounts.once.OnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.entry.PrivateSiteMiddleware",
    "accounts.middleware.PlayerMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.entry.switches",
            ]
        },
    }
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.static_files.VersionedStorage"},
}

COMPILED_LOCALE = DATA_DIR / "locale"
LOCALE_PATHS = [COMPILED_LOCALE]
STATICFILES_DIRS = [ASSETS_DIR / "static", ("i18n", COMPILED_LOCALE / "scripts")]

LANGUAGE_CODE = "pt-br"
LANGUAGES = [("pt-br", "Português"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "America/Sao_Paulo"
USE_TZ = True

# No access log: addresses carry private tables' links and password-reset keys.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "config.log_filters.Discreet",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"unknown_host": {"()": "config.log_filters.UnknownHost"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "psycopg.pool": {"level": "ERROR"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"filters": ["unknown_host"]},
        "django.security.csrf": {"level": "ERROR"},
    },
}
