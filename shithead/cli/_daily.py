"""Print a day's deal code."""

import argparse
import json
from datetime import date

from shithead.match import daily_deal, day_of, today
from shithead.text import regulars_name, rules_name, say

from ._terminal import Parser


def add_arguments(parser: Parser) -> None:
    parser.add("--date", "help.date", type=_date, metavar="YYYY-MM-DD")
    parser.add("--json", "help.daily_json", action="store_true")


def _date(text: str) -> date:
    if (day := day_of(text)) is None:
        raise argparse.ArgumentTypeError(say("call.not_a_date", text=text))
    return day


def run(options: argparse.Namespace) -> int:
    day = options.date or today()
    code, regulars = daily_deal(day)
    if options.json:
        print(json.dumps({"date": day.isoformat(), "code": str(code), "opponents": regulars}))
    else:
        names = list(map(regulars_name, regulars))
        table = say("print_daily.table", rules=rules_name(code.rules.name), names=names)
        print(f"{day.isoformat()}  {code}", table, sep="\n")
    return 0
