"""Checks that what is stored adds up. It only reads, and may run beside a live server."""
