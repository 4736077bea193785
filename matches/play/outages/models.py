"""What the `serve` processes know of each other, and of the times when there were none."""

from django.db import models

from accounts.personal import NOBODYS

THE_ROW = 1


class Heartbeat(models.Model):
    """One row. Times are epoch seconds."""

    at = models.FloatField()  # when a process was last up and able to write
    last_outage = models.FloatField(default=0)  # its stop: when this changes, each process reads the outages

    personal_data = NOBODYS

    def __str__(self) -> str:
        return f"alive at {self.at:.0f}"


class Outage(models.Model):
    """A span for which no clock is charged."""

    start = models.FloatField()
    stop = models.FloatField()
    settled = models.BooleanField(default=False)  # every running match has been rewritten without it
    leased_until = models.FloatField(default=0)

    personal_data = NOBODYS

    def __str__(self) -> str:
        return f"{self.stop - self.start:.0f} s from {self.start:.0f}"


class Crew(models.Model):
    """One row: how the running processes are set up. One that joins them must agree."""

    key_digest = models.CharField(max_length=64)
    has_redis = models.BooleanField()

    personal_data = NOBODYS

    def __str__(self) -> str:
        return "with Redis" if self.has_redis else "one process"
