"""What a teacher is told after a move, on the dashboard and the command line alike."""

from shutbox_edu.language import listed
from shutbox_edu.records.moving_pupils import Moved
from shutbox_edu.rules.errors import counted


def after_moving(moved: Moved) -> list[str]:
    source, target, pupils = moved.source, moved.target, moved.pupils
    who = pupils[0].label if len(pupils) == 1 else counted(len(pupils), "pupil")
    lines = [f"Moved {who} from {source.name} to {target.name}, with all their work."]
    if moved.whole:
        lines.append(f"{source.name} has gone. Its code and its devices now lead to {target.name}.")
    elif target.nameless:
        lines.append(f"On their usual device, they now join with the code {target.code}.")
    else:
        lines.append(f"They now join with the code {target.code}, and the same secret pictures.")
    if source.nameless and not target.nameless:
        lines.append(f"{target.name} signs in with secret pictures, so print their cards.")
    return lines + about_labels(moved.relabelled)


def about_labels(relabelled: list[tuple[str, str]]) -> list[str]:
    if not relabelled:
        return []
    return [
        f"Namesakes are numbered, so print new cards for {listed(now for _, now in relabelled)}.",
        "If one child was on both lists, press Change beside them on the Pupils tab, then Join.",
    ]
