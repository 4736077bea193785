"""Nobody loses on time because the site was down: the heartbeat finds each gap, and the clocks skip it."""
