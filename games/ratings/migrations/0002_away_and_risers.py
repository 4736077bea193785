from django.db import migrations, models
from django.db.models import Case, F, Q, When


class Migration(migrations.Migration):
    dependencies = [("ratings", "0001_initial")]

    operations = [
        # A generated column cannot be altered, only made again. It holds nothing of its own.
        migrations.RemoveIndex("rating", "leaderboard"),
        migrations.RemoveField("rating", "merit"),
        migrations.AddField("rating", "away", models.BooleanField(db_default=False, default=False)),
        migrations.AddField("rating", "month", models.DateField(null=True)),
        migrations.AddField("rating", "month_gain", models.FloatField(db_default=0, default=0)),
        migrations.AddField(
            "rating",
            "merit",
            models.GeneratedField(
                db_persist=True,
                expression=Case(
                    When(away=True, then=F("rating") - 200000),
                    When(ranked_until=None, then=F("rating") - 100000),
                    default=F("rating"),
                ),
                output_field=models.FloatField(),
            ),
        ),
        migrations.AddIndex(
            "rating", models.Index(fields=["game", "pace", "-merit", "id"], name="leaderboard")
        ),
        migrations.AddIndex(
            "rating", models.Index(fields=["game", "pace", "month", "-month_gain", "id"], name="risers")
        ),
        migrations.AddIndex(
            "rating", models.Index(fields=["played_at"], condition=Q(away=False), name="not_yet_away")
        ),
    ]
