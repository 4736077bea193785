"""A tournament as a file: TRF for arbiters, CSV for spreadsheets, and its games."""
