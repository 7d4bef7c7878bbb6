"""The teacher's pages that need no kernel."""

from shutbox_edu.server.teacher import TeacherPage

ROUTES: list[tuple[str, type[TeacherPage]]] = []  # Patterns after "teacher/".
