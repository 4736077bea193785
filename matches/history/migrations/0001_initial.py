import django.db.models.deletion
from django.db import migrations, models

# The matches that have already finished are summarised in the background, like any other, latest first.
QUEUE_THE_PAST = """
INSERT INTO matches_pendingevent (consumer, kind, match_id, failures, retry_at)
SELECT 'summaries', 'ended', id, 0, 0 FROM matches_match WHERE status = 'finished' ORDER BY finished_at DESC
"""


class Migration(migrations.Migration):
    initial = True

    dependencies = [("matches", "0002_arranging_and_events")]

    operations = [
        migrations.CreateModel(
            name="Summary",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="summary",
                        serialize=False,
                        to="matches.match",
                    ),
                ),
                ("length", models.PositiveIntegerField()),
                ("ending", models.JSONField(default=dict)),
                ("opening", models.CharField(blank=True, max_length=40)),
                ("facts", models.JSONField(default=list)),
            ],
        ),
        migrations.RunSQL(QUEUE_THE_PAST, "DELETE FROM matches_pendingevent WHERE consumer = 'summaries'"),
    ]
