"""Signing up and in: where django-allauth is fitted to our names, guests and pages."""
