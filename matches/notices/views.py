from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from accounts.players import caller

from . import mail, services, words

SHOWN = 100


@require_safe
@never_cache
@login_required
def notices(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    items = words.messages(services.listed(user.pk)[:SHOWN])
    services.mark_read(user.pk)
    return render(request, "notices/list.html", {"items": items})


@csrf_exempt  # A mail program posts here with no cookie (RFC 8058): the signed link is the proof.
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """A GET changes nothing, since mail scanners open every link."""
    player = mail.subscriber(token)
    if player is None:
        raise Http404
    if request.method == "POST":
        player.mail_notices = User.MailNotices.NEVER
        player.save(update_fields=["mail_notices"])
    done = player.mail_notices == User.MailNotices.NEVER
    return render(request, "notices/unsubscribe.html", {"player": player, "done": done})
