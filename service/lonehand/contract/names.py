"""What a ruleset and its types are called in the schemas."""

from lonehand.engine import Catalogue, Setup, View

API_NAMES = {
    "ActionInput", "ActionPayload", "ActionResult", "CheckReport", "CodePayload", "CursorPayload",
    "DateTime", "DeviceCode", "DiceMode", "DiceRolled", "DiceWanted", "DieFace", "DonePayload",
    "EntryConnection", "EntryEdge", "EntryKind", "ExportPage", "ExportedEntry", "ExportedGame",
    "FieldKind", "FileToCheck", "FormCondition", "FormField", "FormList", "FormOption",
    "FormPreset", "GameChanges", "GameConnection", "GameEdge", "GameEnded", "GamePage",
    "GamePayload", "GameSummary", "JSON", "LeanGame", "LeanResult",
    "LogPage", "NewAction", "NewFork", "NewGame", "NewRoll",
    "NewShare", "NewToken", "NewUndo", "PageInfo", "PendingRoll", "PlayerPayload", "ResignInput",
    "RulesetInfo", "RulesetList", "SetupInput", "ShareList", "SharePayload", "SignIn",
    "SquareInput", "StreamCursor", "TokenInfo", "TokenList", "TokenPayload", "ToolInfo",
    "exportGame", "exportGames", "gameCatalogue", "setupForm",
}  # fmt: skip
"""The APIs' own types and queries that a ruleset's id, with a name after it, could also spell."""


def pascal(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in name.replace("_", "-").split("-"))


def camel(name: str) -> str:
    return pascal(name)[:1].lower() + pascal(name)[1:]


def short_name(cls: type) -> str:
    """A type's name within its ruleset. What fills a slot alone is called after the slot."""
    return next((s.__name__ for s in (View, Catalogue, Setup) if issubclass(cls, s)), cls.__name__)
