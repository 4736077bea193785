"""The servers under load: ours and its peers, each in a process of its own on the loopback address."""
