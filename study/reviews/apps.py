from django.apps import AppConfig


class ReviewsConfig(AppConfig):
    name = "study.reviews"
    label = "reviews"
