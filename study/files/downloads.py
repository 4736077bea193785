"""Responses that a browser saves as a file."""

from django.http import HttpResponse

from matches.history.streaming import download_headers, stream

from .exports import File

__all__ = ["download", "stream"]


def download(file: File) -> HttpResponse:
    return HttpResponse(file.text, headers=download_headers(file.name, file.media_type))
