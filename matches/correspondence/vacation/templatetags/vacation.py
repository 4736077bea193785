from django import template

from matches.correspondence.vacation import services

register = template.Library()
register.simple_tag(services.current, name="current_vacation")
