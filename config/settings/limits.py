"""Rates and caps, each set above real use. docs/limits.md says what a client is told."""

from .environment import switch

RATE_LIMITS = switch("MESA_RATE_LIMITS", default=True)
TOKENS_PER_USER = 50

KB, MB = 1024, 1024 * 1024
MINUTE, HOUR = 60, 3600

# For accounts.limits.check: name -> (uses, per so many seconds). A limit by address allows for a
# school behind one.
LIMITS = {
    "guests": (1000, HOUR),  # by address
    "sign_ups": (1000, HOUR),  # by address
    "sign_ins": (1000, 5 * MINUTE),  # by address
    "card_tries": (100, 10 * MINUTE),  # a pupil's typed words, by the username typed
    "card_tries_by_address": (5000, 10 * MINUTE),
    "clubs": (30, HOUR),  # started, by user
    "pupil_lists": (60, HOUR),  # by teacher
    "cards": (300, HOUR),  # renewals, by teacher
    "pairings": (60, 10 * MINUTE),  # of a whole room, by teacher
    "connections": (10_000, MINUTE),  # sockets opened, by address
    "socket_frames": (200, 4),  # by socket, which counts them itself
    "tables": (120, 10 * MINUTE),  # by user
    "bot_games": (120, HOUR),  # by user
    "bot_seats": (300, HOUR),  # bots added to open tables, by user
    "hosting": (120, MINUTE),  # changes to a waiting room, by user
    "looks": (60, HOUR),  # changes of face or nickname, by user
    "challenges": (60, 10 * MINUTE),  # by user
    "replays": (600, MINUTE),  # by user, or by address
    "hints": (60, MINUTE),  # by user
    "chat": (20, MINUTE),  # by user
    "seeks": (300, MINUTE),  # by user; a waiting page asks every second
    "imports": (60, 10 * MINUTE),  # by user, or by address
    "reviews": (300, 10 * MINUTE),  # by user, or by address
    "analysis": (600, MINUTE),  # by user, or by address
    "engine_reviews": (60, HOUR),  # new ones, by user, or by address
    "engine_lines": (40, MINUTE),  # by user, or by address
    "boards": (120, MINUTE),  # analyses read, checked or saved, by user, or by address
    "puzzles": (600, MINUTE),  # by user, or by address
    "lessons": (3000, MINUTE),  # by user, or by address, which a whole classroom may share
    "name_guesses": (10, 24 * HOUR),  # through links sent to an unconfirmed address, by account
    "searches": (3000, MINUTE),  # for players, a few for each name typed; by user, or by address
    "deletions": (10, HOUR),  # password tries, by user
    "exports": (20, HOUR),  # by user, or by address
    "invitation_notices": (5, HOUR),  # mailed or pushed, from one user to another
    "tournaments": (30, HOUR),  # set up, by user
    "tournament_codes": (600, 10 * MINUTE),  # by user, or by address
    "tournament_entries": (60, 10 * MINUTE),  # by user
    "vacations": (20, HOUR),  # by user
    "reports": (20, HOUR),  # by user
}

CAPS = {
    # Sizes and patience. These always hold.
    "body_bytes": 256 * KB,
    "import_bytes": 5 * MB + KB,  # the importer words the refusal of a file that is only just too large
    "message_bytes": 16 * KB,
    "tournament_entries": 600,
    "round_robin_entries": 40,
    "club_members": 2000,
    "clubs_per_user": 100,
    "class_pupils": 300,
    "house_rules": 20,  # saved by one club
    "json_depth": 100,
    "json_values": 5000,  # in a request's body, at any depth
    "waiting_messages": 200,  # from one socket, not yet answered
    "unread_bytes": 512 * KB,  # for one socket, beyond the system's buffers
    "client_seconds": 60,  # to send a request's head, or to send or read the next piece
    # What one person or address holds at once. MESA_RATE_LIMITS=off lifts these with the rates.
    "connections_per_address": 3000,  # HTTP, in each process; a browser uses six while a page loads
    "sockets_per_address": 2500,  # a table's page has two
    "sockets_per_user": 50,
    "open_tournaments": 50,
    "queued_reviews": 3,
    "open_tables": 50,
    "running_matches": 300,
}
