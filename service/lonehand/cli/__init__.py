"""The `lonehand` command."""

from importlib import import_module
from keyword import iskeyword

import click

COMMANDS = {
    "check": "Check a quest, an adventure or house rules.",
    "export": "Write a game as JSON, or as a journal to read.",
    "games": "List your saved games.",
    "import": "Make a game from an export.",
    "mcp": "Let a language model play or referee.",
    "models": "Write the SDK's types for an installed ruleset.",
    "odds": "Print the odds of a HeroQuest fight.",
    "play": "Play a game in the terminal.",
    "player": "Sign in, manage your tokens, or take your games away.",
    "rename": "Give a saved game a new name.",
    "serve": "Run the service.",
    "share": "Let somebody else into a game.",
    "simulate": "Play many games, and report the win rate.",
    "translate": "Make, update or check the files of a language.",
    "verify": "Replay an export against its seed.",
}


class _Commands(click.Group):
    """Each subcommand is a module of `commands`, imported only when it is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = f"{__name__}.commands.{cmd_name}{'_' * iskeyword(cmd_name)}"
        command: click.Command = import_module(module).command
        return command

    def invoke(self, ctx: click.Context) -> object:
        """Any command's error may quote a file or a service."""
        try:
            return super().invoke(ctx)
        except click.ClickException as error:
            from lonehand.engine.display import harmless

            error.message = harmless(error.message)  # type: ignore[misc]
            raise


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="lonehand")
def main() -> None:
    """Serve and play solo tabletop games."""
