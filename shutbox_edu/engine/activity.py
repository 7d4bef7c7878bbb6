"""A screen whose every press is saved before it is shown, and which resumes where it was."""

from copy import deepcopy
from secrets import token_hex

from shutbox_edu.engine import language_choice, sounds, supports
from shutbox_edu.engine.company import Child, companions, signed_in
from shutbox_edu.engine.context import Context
from shutbox_edu.engine.demonstrations import Asking, Hand, hand_for
from shutbox_edu.engine.journal import Change, Json, Record, Standing, StoreError, last
from shutbox_edu.engine.press import Press
from shutbox_edu.engine.screen import Screen, Surround
from shutbox_edu.language import Language, LanguageSetting, phrase
from shutbox_edu.pictures.badges import ANIMALS

# These presses change the child's settings and not the activity, so they are never out of date.
OWN_CHOICES = frozenset({"sounds", "language"})


class Activity(Screen):
    """A subclass sets up its fresh state, then calls `resume()`. Its handlers change that state
    and `note()` what the press showed. If one refuses, or saving fails, the state is put back.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context.home, context.language)
        self.context, self.journal = context, context.journal
        self.standing = self.journal.standing() or Standing()
        self.company = [Child(context, self.standing), *self._partners()]
        self.removed = False  # The teacher has deleted them, or signed them out.
        self._revision = 0
        self._records: list[Record] = []
        self._fresh: Json | None = None
        self._cues: list[sounds.Cue] = []
        self._sounds = self._sounds_wanted()
        self._hand: Hand | None = None
        self._agreed_language: list[LanguageSetting] = []  # What children who work as one chose.

    def dump(self) -> Json:
        """The whole state, as fresh plain data."""
        raise NotImplementedError

    def load(self, state: Json) -> None:
        """Raises ValueError or LookupError if the state does not fit."""
        raise NotImplementedError

    def joined(self, states: list[Json]) -> Json:
        """One state to carry on from, where several devices have each left their own."""
        return last(states)

    @property
    def subject(self) -> str:
        """What its revisions are revisions of."""
        return f"{self.context.learner} {self.context.activity}"

    def whose_turn(self) -> Child | None:
        """Which of the `company` is to press next, if they take turns."""
        return None

    def asking(self) -> Asking | None:
        """What is to be done now, if the hand can show it."""
        return None

    def line(self) -> str:
        """What the latest drawing says to the child, for one who has a second language."""
        return ""

    @property
    def language_setting(self) -> LanguageSetting:
        own = [each.standing.language for each in self._addressed()]
        return language_choice.for_all([*self._agreed_language, *own] if len(own) > 1 else own)

    @property
    def language(self) -> Language:
        return super().language.for_page(self.context.activity)

    def refresh(self) -> None:
        asking, ages = self.asking(), {each.id: each.standing.age for each in self._addressed()}
        self._hand = hand_for(asking, ages) if asking else None
        super().refresh()

    def note(self, *records: Record) -> None:
        self._records.extend(records)

    def cue(self, cue: sounds.Cue) -> None:
        self._cues.append(cue)

    def resume(self) -> None:
        self._reload()
        self.refresh()

    def changed_by_code(self) -> None:
        """Show a change that was not a press. Presses on the screen before it are now stale."""
        self._save(token_hex(8), {"do": "code"}, [])
        self.refresh()

    def poll(self) -> None:
        if self._catch_up():
            self._refusal = ""
            self.refresh()

    def _addressed(self) -> list[Child]:
        """Those whom the screen is to suit: whoever has the turn, or else all of them."""
        turn = self.whose_turn()
        return [turn] if turn else self.company

    def _reload(self) -> None:
        begun = self._fresh is not None
        if self._fresh is None:
            self._fresh = self.dump()
        lost = False
        try:
            self._revision, state = self._stored()
            if state is not None:
                self.load(state)
                return
        except StoreError:
            raise
        except (ValueError, LookupError):  # A fresh start beats a page that never opens.
            self._revision, lost = self._stored_revision(), True
        if begun or lost:  # What is on show was deleted or damaged, and must not be saved again.
            self.load(deepcopy(self._fresh))
        if lost:
            self._lost()

    def _stored(self) -> tuple[int, Json | None]:
        return self.journal.load(self.context.activity, self.joined)

    def _stored_revision(self) -> int:
        return self.journal.revision(self.context.activity)

    def _keep(self, change: Change) -> bool:
        return self.journal.save(change)

    def _partners(self) -> list[Child]:
        children = filter(None, map(signed_in, self.context.partners))
        return [each for each in children if each.standing.class_id == self.standing.class_id]

    def _lost(self) -> None:
        """The saved state could not be used, and the activity has started afresh."""
        self.journal.report_lost(self.context.activity)

    def _catch_up(self) -> bool:
        before, first = (self.company, self._sounds), signed_in(self.context)
        self.standing, self.removed = first.standing if first else Standing(), first is None
        self.company = [Child(self.context, self.standing), *self._partners()]
        self._sounds = self._sounds_wanted()
        changed = self.removed or (self.company, self._sounds) != before
        if self._stored_revision() != self._revision:
            self._reload()
            return True
        return changed

    def _perform(self, press: Press) -> None:
        self._cues = []
        self._catch_up()
        if str(press.sent.get("do")) in OWN_CHOICES and not self.removed:
            super()._perform(press)
            return
        if press.sent.get("revision") != self._revision or self.standing.paused or self.removed:
            return  # Made on a screen that is out of date: the new one is answer enough.
        before, self._records = self.dump(), []
        try:
            self._handle(press)
            saved = self._save(self._answered, press.read, self._records)
        except BaseException:
            self.load(before)
            raise
        if not saved:
            self._cues = []
            self.load(before)
            self._reload()

    def _handle(self, press: Press) -> None:
        """A press that was made on the screen as it now is."""
        super()._perform(press)

    def _sounds_wanted(self) -> bool:
        return sounds.wanted(self.journal, self.context.at_home and not self.standing.in_class)

    def on_sounds(self, press: Press) -> None:
        """The choice is the learner's, for every activity, so it is no change to this one."""
        sounds.choose(self.journal, self._answered, press.flag("on"))
        self._sounds = self._sounds_wanted()
        self.cue("right")  # So that turning them on is heard.

    def on_language(self, press: Press) -> None:
        """Nobody can tell which of several children pressed, so then none of theirs is changed."""
        setting = language_choice.picked(press)
        child, *others = self._addressed()
        if others:
            self._agreed_language = [setting]
        else:
            child.context.journal.choose_language(setting)
            self._catch_up()

    def _save(self, press_id: str, intent: Json, records: list[Record]) -> bool:
        activity, state = self.context.activity, self.dump()
        saved = self._keep(Change(press_id, activity, self._revision, intent, state, records))
        self._revision += saved
        return saved

    def _surround(self) -> Surround:
        page, standing = super()._surround(), self.standing
        page.revision = self._revision
        page.sounds = self._sounds
        page.cues = tuple(self._cues) if self._sounds and not self._refusal else ()
        page.inClass, page.paused = standing.in_class, standing.paused
        page.handsIn, page.hand = standing.hands_in, self._hand
        page.supports = supports.for_all([each.standing.supports for each in self._addressed()])
        page.name, page.picture = standing.name, ANIMALS.get(standing.picture, "")
        page.company = companions(self.company, self.whose_turn())
        if second := language_choice.beside(self.language_setting, self.language):
            covered = standing.paused and not standing.in_view
            words = phrase("Look at your teacher") if covered else self.line()
            page.secondLine = language_choice.SecondLine.of(
                words, second.for_page(self.context.activity)
            )
        sent_to = standing.summons(self.context.followed, self.context.clock())
        if sent_to or self.removed:
            page.go = self.home + sent_to
        return page
