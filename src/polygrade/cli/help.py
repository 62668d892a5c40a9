"""Help that names arguments as the docs do."""

import re
from typing import Any

from typer.core import TyperCommand


class PlainCommand(TyperCommand):
    """Without typer's braces around an argument, or its Python type beside it."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [re.sub("[{}]", "", piece) for piece in super().collect_usage_pieces(ctx)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        for kind in "argument", "option":
            parameters = [found for found in self.get_params(ctx) if found.param_type_name == kind]
            records = filter(None, (parameter.get_help_record(ctx) for parameter in parameters))
            if rows := [(re.sub(" <.*>", "", name), text) for name, text in records]:
                with formatter.section(f"{kind.title()}s"):
                    formatter.write_dl(rows)
