"""What runs on the event loop: sockets, the batching writer and the bots' turns. Nothing here may block."""
