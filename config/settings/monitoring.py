from .environment import text

METRICS_TOKEN = text("MESA_METRICS_TOKEN")
