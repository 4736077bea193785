from django.urls import path

from . import api

urlpatterns = [
    path("matches/<str:match_id>/export/", api.MatchExport.as_view(), name="match_export"),
    path("users/<str:name>/export/", api.HistoryExport.as_view(), name="history_export"),
    path("imports/", api.Imports.as_view(), name="imports"),
    path("imports/review/", api.ImportReview.as_view(), name="import_review"),
    path("analysis/", api.Analysis.as_view(), name="analysis"),
]
