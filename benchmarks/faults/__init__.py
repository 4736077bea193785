"""Plays through real sockets while breaking things, then checks that nothing was lost or doubled."""
