AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["django.contrib.auth.backends.ModelBackend"]

MINUTE, HOUR = 60, 3600

# For accounts.limits.check: name -> (uses, per so many seconds). A limit by address allows for a
# classroom behind one.
LIMITS = {
    "guests": (300, HOUR),  # by address
    "sign_ups": (300, HOUR),  # by address
    "sign_ins": (300, 5 * MINUTE),  # by address
    "tables": (120, 10 * MINUTE),  # by user
    "bot_games": (120, HOUR),  # by user
    "hints": (60, MINUTE),  # by user
    "chat": (20, MINUTE),  # by user
    "imports": (60, 10 * MINUTE),  # by user, or by address
    "exports": (20, HOUR),  # by user, or by address
    "reports": (20, HOUR),  # by user
}

TOKENS_PER_USER = 50
