"""The limits that must hold before Daphne has buffered anything: sizes, slow clients and floods."""
