from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2Hasher(Argon2PasswordHasher):
    """OWASP's Argon2id figures. At Django's 100 MiB a hash, a class signing in would fill a small server."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
