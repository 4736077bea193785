"""Who listens to what. A lower layer offers a list, and this is the one place where higher ones join it."""

from functools import partial

from allauth.account.signals import user_signed_up
from django.conf import settings
from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import post_save, pre_delete

from accounts import entry, held_names, looks, moderation, programs
from accounts.revocation import on_revoked
from accounts.signin import other_doors
from clubs import access as club_access
from clubs import endings as club_endings
from clubs import tables as club_tables
from clubs.classes import cards
from clubs.leaderboards import circles_of
from community import guests
from community.chat.socket import Chat
from community.personal_data import archive, deletion
from community.reports import consequences, forgetting
from config.pages.turns import turns
from games.ratings import circles, ranks
from matches.correspondence.plans import replies
from matches.correspondence.vacation import services as vacation
from matches.history import additions, summaries
from matches.live import background, boards, hub, socket
from matches.live.consumers import TableSocket
from matches.lobby.pairing import counts, seeks
from matches.lobby.rematch import offers
from matches.notices import causes, devices, dispatch
from matches.notices import chores as notice_chores
from matches.notices import services as notices
from matches.play import commits, deadlines, events, onlookers
from matches.play.chores import Chore, blocking
from matches.play.outages import heartbeat, refunds, rewind
from matches.templatetags.slots import SLOTS
from study.files.history import files_for_archive
from study.puzzles import choosing, stock
from study.reviews import queue as review_queue
from study.reviews.services import accuracies
from tournaments import access as tournament_access
from tournaments.director import absences, duties, timetables
from tournaments.entering import lost_accounts
from tournaments.pages import live as tournament_pages
from tournaments.pages import mentions


def connect() -> None:
    """Fills every list. Django calls it once, when its apps have loaded."""
    _to_matches()
    _to_accounts()
    _for_tournaments()
    _to_clubs()
    _to_the_clock()


def _to_matches() -> None:
    commits.in_transaction += [replies.follow, causes.record]
    commits.timed += [turns.note_play]
    commits.after_commit += [hub.announce, replies.answer, events.consume_at_once, offers.announce]
    events.consumers += [
        events.Consumer(summaries.CONSUMER, summaries.write, summaries.is_finish),
        events.Consumer("vacation", vacation.cover_new_match, vacation.may_pause, at_once=True),
    ]
    deadlines.before_expiry += [vacation.rescue]
    dispatch.too_brief_for_mail += [offers.is_offer]
    additions.accuracies += [accuracies]
    review_queue.when_done += [stock.harvest]
    SLOTS["table_result"] += ["study/truco/link.html"]
    TableSocket.extensions += [Chat]


def _to_accounts() -> None:
    moderation.after_ban += [consequences.close_tables]
    moderation.after_rename += [consequences.show_new_name]
    looks.after_change += [consequences.show_new_name]
    archive.attachments += [files_for_archive]
    deletion.before_deletion += [forgetting.forget_name]
    programs.after_declaring += [consequences.show_new_name, seeks.withdraw]
    on_revoked(socket.announce_revocation)
    user_signed_up.connect(guests.rename_seats)
    user_logged_out.connect(devices.forget_this_browser)
    post_save.connect(devices.forget_other_browsers, settings.AUTH_USER_MODEL)


def _for_tournaments() -> None:
    events.consumers += [duties.CONSUMER]
    background.chores += [
        Chore(duties.POLL_SECONDS, duties.keep_time),
        blocking(absences.POLL_SECONDS, absences.forfeit_untimed),
        Chore(tournament_pages.REDRAW_SECONDS, tournament_pages.redraw),
        Chore(boards.REDRAW_SECONDS, boards.redraw),
    ]
    for slot in ("table_head", "table_banner", "table_result", "home"):
        SLOTS[slot] += [f"tournaments/slots/{slot}.html"]
    additions.origins += [mentions.links]
    additions.trophies += [mentions.places]
    moderation.after_ban += [lost_accounts.go_on_without]
    pre_delete.connect(lost_accounts.go_on_without, settings.AUTH_USER_MODEL)


def _to_clubs() -> None:
    circles.sources += [circles_of]
    onlookers.admissions += [club_tables.check_admission]
    other_doors.doors += [cards.at_the_usual_door]
    tournament_access.club_organisers += [club_access.organises]
    tournament_access.club_viewers += [club_access.belongs]
    tournament_access.club_entrants += [club_access.belongs]
    SLOTS["home"].insert(0, "clubs/mine.html")
    SLOTS["tournament_organiser"] += ["clubs/enter_class.html"]
    entry.invitations += [club_access.invited_to]
    deletion.objections += [club_endings.check_no_class_depends_on]
    moderation.after_ban += [club_endings.hand_over]
    deletion.before_deletion += [club_endings.hand_over]
    background.chores += [blocking(3600, club_endings.clear_empty)]


def _to_the_clock() -> None:
    rewind.also += [vacation.rewind, notices.rewind, seeks.rewind, offers.rewind]
    rewind.also += [events.rewind, review_queue.rewind, timetables.rewind]
    background.chores += [
        Chore(heartbeat.BEAT_SECONDS, heartbeat.pulse),
        blocking(1, refunds.settle),
        blocking(1, rewind.check),
        blocking(2, replies.play_due),
        blocking(10, vacation.end_spent),
        blocking(10, offers.close_lapsed),
        blocking(2, counts.announce),
        blocking(10, seeks.clear_abandoned),
        blocking(ranks.CENSUS_SECONDS, ranks.renew_censuses),
        blocking(600, guests.clear_idle),
        blocking(3600, held_names.release_old),
        blocking(3600, choosing.prepare_days),
        Chore(0.5, review_queue.work),
        blocking(6 * 3600, review_queue.prune),
        *notice_chores.ALL,
        *(blocking(events.POLL_SECONDS, partial(events.consume, each)) for each in events.consumers),
    ]
