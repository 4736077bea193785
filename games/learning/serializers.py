from rest_framework import serializers as s

from accounts.api.fields import ShortListField


class LessonStepSerializer(s.Serializer):
    key = s.CharField()
    title = s.CharField()
    idea = s.CharField()
    praise = s.CharField(help_text="What is said once the step is solved.")


class LessonSerializer(s.Serializer):
    steps = LessonStepSerializer(many=True)
    tips = s.ListField(child=s.CharField())


class LessonProgressSerializer(s.Serializer):
    game = s.CharField()
    steps = s.IntegerField()
    solved = s.DictField(child=s.DateTimeField(), help_text="When each step was first solved, by its key.")
    finished_at = s.DateTimeField(allow_null=True)


class LessonProgressPageSerializer(s.Serializer):
    results = LessonProgressSerializer(many=True)
    next = s.URLField(allow_null=True)


class LessonActionsSerializer(s.Serializer):
    actions = ShortListField(child=s.CharField(max_length=64), max_length=20, default=list)


class LessonFrameSerializer(s.Serializer):
    view = s.DictField(help_text="The engine's view for the learner's seat.")
    to_act = s.ListField(child=s.IntegerField())
    last = s.DictField(allow_null=True, help_text="`seq`, `seat`, `action` and `label`; null at the start.")
    outcome = s.DictField(allow_null=True)


class LessonAttemptSerializer(s.Serializer):
    game = s.CharField()
    rules = s.CharField()
    options = s.DictField()
    seats = s.IntegerField()
    you = s.IntegerField()
    frames = LessonFrameSerializer(many=True, help_text="The start, then one for each action by anyone.")
    legal = s.ListField(child=s.CharField())
    accepted = s.IntegerField(help_text="How many of the actions were right.")
    correction = s.CharField(allow_null=True, help_text="Why the next one was not.")
    solved = s.BooleanField()
    goal = s.CharField(allow_null=True)
    stars = s.ListField(child=s.CharField(), help_text="The squares that the goal points at.")
    hint = s.CharField(allow_null=True, help_text="An action that meets the goal.")
