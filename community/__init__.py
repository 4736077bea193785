"""People among people: chat, friends, reports, personal data, and clearing guests away."""
