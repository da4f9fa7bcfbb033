"""The JSON fields that `hint` and `review` both give for a plan."""

from shithead.ai import Plan
from shithead.engine import View, format_action
from shithead.match import play_line


def plan_fields(view: View, plan: Plan) -> dict[str, object]:
    return {
        "idea": plan.idea and plan.idea.value,
        "line": [format_action(action) for action in play_line(view, plan.lines[0]).actions],
    }
