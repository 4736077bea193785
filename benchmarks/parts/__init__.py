"""Each part measures a row or a few of the table in docs/performance.md."""
