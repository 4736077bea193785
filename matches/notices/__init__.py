"""Telling players what happened: `causes` queues it, `dispatch` routes it, `mail` and `push` send it."""
