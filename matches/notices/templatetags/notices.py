from django import template

from matches.notices import devices, push, services

register = template.Library()
register.simple_tag(services.unread_count, name="unread_notices")
register.simple_tag(push.public_key, name="push_key")
register.simple_tag(devices.of_this_browser, name="push_device")
