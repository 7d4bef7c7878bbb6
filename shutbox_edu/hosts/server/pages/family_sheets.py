"""What goes home: reports, certificates and home cards. For a class, or `?pupil=` alone."""

from urllib.parse import urlencode

from shutbox_edu.classroom.homework.cards import home_cards
from shutbox_edu.classroom.printing.certificates import MOST_AT_ONCE, certificates
from shutbox_edu.classroom.printing.parents import parents_reports
from shutbox_edu.classroom.reports import sums as reports
from shutbox_edu.classroom.reports.certificates import earned
from shutbox_edu.classroom.reports.parents import reports_on
from shutbox_edu.hosts.server.pages.teacher import Printed
from shutbox_edu.records import settings
from shutbox_edu.records.learners import Group
from shutbox_edu.rules.errors import ShutboxError


class ForFamilies(Printed):
    @property
    def only(self) -> str:
        return self.get_query_argument("pupil", "")

    def chosen(self, class_id: str) -> tuple[Group | None, list[reports.Pupil]]:
        group = self.group(class_id)
        everyone = reports.pupils(self.server.store, group.id if group else None)
        pupils = [pupil for pupil in everyone if self.only in ("", pupil.learner.id)]
        if self.only and not pupils:
            raise ShutboxError("That pupil has been moved or removed. Choose them again.")
        return group, pupils


class Reports(ForFamilies):
    def get(self, class_id: str) -> None:
        group, pupils = self.chosen(class_id)
        if not pupils:
            self.say(404, "There are no reports", "Nobody is in this class yet. Add pupils first.")
        elif len(pupils) > MOST_AT_ONCE:
            words = f"Up to {MOST_AT_ONCE} print at once. Open each pupil's from the Sums tab."
            self.say(400, "That is too many reports", words)
        else:
            written = reports_on(self.server.store, group.id if group else None, pupils)
            self.deliver(parents_reports(written, group, self.asked_language))


class Certificates(ForFamilies):
    def get(self, class_id: str) -> None:
        group, pupils = self.chosen(class_id)
        found, view = earned(pupils), self.get_query_argument("show", "new")
        if view not in ("new", "all", *(each.key for each in found)):
            self.say(404, "There is no such certificate", "Open Certificates from the dashboard.")
        else:
            xsrf = self.xsrf_token.decode()
            self.deliver(certificates(found, group, view, self.only, xsrf, self.asked_language))

    def post(self, class_id: str) -> None:
        """The form names what was on its page, so a box finished since then is still new."""
        _, pupils = self.chosen(class_id)
        keys = set(self.get_body_argument("printed", "").split())
        printed = [(each.learner.id, each.level) for each in earned(pupils) if each.key in keys]
        self.server.store.people.certify(printed)
        query = urlencode({"pupil": self.only})
        self.redirect(f"{self.request.path}?{query}", status=303)


class HomeCards(ForFamilies):
    def get(self, class_id: str) -> None:
        (group, pupils), database = self.chosen(class_id), self.server.store.database
        if not group or not pupils:
            self.say(404, "There are no cards", "Only a pupil in a class has a home card.")
        elif not (address := settings.site_address(database)):
            words = "Give the site's address on the dashboard's Homework tab, then print."
            self.say(409, "The cards have nowhere to lead", words)
        elif len(pupils) > MOST_AT_ONCE:
            words = f"Up to {MOST_AT_ONCE} print at once. Open each pupil's from the Homework tab."
            self.say(400, "That is too many cards", words)
        else:
            self.deliver(home_cards(self.server.store, pupils, group, address, self.asked_language))
