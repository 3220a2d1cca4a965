"""Breaking changes to the SDK's public names, signatures and types.

It reads the imported package, since a static reader such as griffe sees neither a Struct's
constructor nor a change of type.
"""

import dis
import inspect
import json
from enum import Enum
from types import ModuleType, NoneType, UnionType
from typing import ClassVar, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec

from tests.compatibility.json_schemas import removed

PROTOCOLS = {"__enter__", "__exit__", "__aenter__", "__aexit__", "__iter__", "__aiter__"}


def describe(package, clients=()):
    """Each public name's facts. A client's attributes lead to classes with no public name."""
    names = dict(_module(package, ""))
    for client in clients:
        for name, value in vars(client).items():
            if not name.startswith("_"):
                names |= _members(type(value), f"{type(client).__name__}.{name}", package.__name__)
    return dict(sorted(names.items()))


def _module(module, prefix):
    exported = getattr(module, "__all__", None) or [
        name for name, value in vars(module).items() if _is_defined_in(module, value)
    ]
    public = {name: getattr(module, name) for name in exported if not name.startswith("_")}
    inputs = _held([v for k, v in public.items() if k in ("Action", "Setup") or "Question" in k])
    for name, value in public.items():
        path = prefix + name
        if isinstance(value, ModuleType):
            yield from _module(value, f"{path}.")
        elif not inspect.isclass(value):
            yield path, _function(value) if inspect.isfunction(value) else {"has": _forms(value)}
        else:
            yield path, _class(value, is_input=value in inputs)
            yield from _members(value, path, module.__name__.partition(".")[0])


def _is_defined_in(module, value):
    here = getattr(value, "__module__", None) == module.__name__
    return _is_union(value) or (here and not isinstance(value, TypeVar))


def _held(types, found=None):
    """The Structs among some types, and all that those hold."""
    found = set() if found is None else found
    for kind in types:
        if isinstance(kind, msgspec.StructMeta) and kind not in found:
            found.add(kind)
            _held(get_type_hints(kind).values(), found)
        _held(get_args(kind), found)
    return found


def _class(cls, *, is_input):
    if issubclass(cls, Enum):
        return {"has": [member.name for member in cls]}
    if issubclass(cls, msgspec.Struct):
        # Nobody constructs a reply, so a reply may gain a field that has no default.
        tag = {"has": [f"tag {cls.__struct_config__.tag}"]} if cls.__struct_config__.tag else {}
        parent = {"is": base.__name__} if (base := cls.__base__).__struct_fields__ else {}
        return tag | parent | ({"takes": _parameters(cls)} if is_input else {})
    bases = [base.__name__ for base in cls.__mro__[1:] if issubclass(base, Exception | list)]
    # Only the SDK has a transport to give, so such a constructor is not for its users.
    private = not inspect.isfunction(cls.__init__) or "transport" in _required(cls.__init__)
    return {"has": bases} | ({} if private else {"takes": _parameters(cls.__init__)})


def _required(function):
    return [name for name, facts in _parameters(function).items() if "default" not in facts]


def _members(cls, path, package):
    if issubclass(cls, Enum):
        return
    members = {}
    for base in reversed(cls.__mro__):
        if base.__module__.partition(".")[0] == package:
            members |= _own_members(base)
    for name, hint in get_type_hints(cls).items():
        if get_origin(hint) is not ClassVar:
            members[name] = {"gives": _forms(hint)}
    for name, facts in members.items():
        if name in PROTOCOLS or not name.startswith("_"):
            yield f"{path}.{name}", facts


def _own_members(cls):
    members = {}
    if inspect.isfunction(constructor := vars(cls).get("__init__")):
        steps = dis.get_instructions(constructor)
        members = {step.argval: {} for step in steps if step.opname == "STORE_ATTR"}
    for name, value in vars(cls).items():
        if name in PROTOCOLS or not name.startswith("_"):
            members[name] = _member(getattr(value, "__func__", value))
    return members


def _member(value):
    if isinstance(value, property):
        return {"gives": _function(value.fget)["gives"]}
    return _function(value) if inspect.isfunction(value) else {}


def _function(function):
    kind = {"awaited": True} if inspect.iscoroutinefunction(function) else {}
    returned = get_type_hints(function).get("return", object)
    return kind | {"takes": _parameters(function), "gives": _forms(returned)}


def _parameters(function):
    hints, described = get_type_hints(function), {}
    for place, one in enumerate(inspect.signature(function).parameters.values()):
        facts = {"type": _forms(hints.get(one.name, object))}
        if one.kind is not one.KEYWORD_ONLY:
            facts["place"] = place
        if one.default is not one.empty or one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD):
            facts["default"] = json.dumps(msgspec.to_builtins(one.default, enc_hook=str))
        if one.name != "self":
            described[one.name] = facts
    return described


def _is_union(hint):
    return get_origin(hint) in (Union, UnionType)


def _forms(hint):
    """A union's members, spelt the same by every version of Python."""
    return sorted(map(_spelt, get_args(hint) if _is_union(hint) else [hint]))


def _spelt(hint):
    if isinstance(hint, list):
        return f"[{', '.join(map(_spelt, hint))}]"
    if _is_union(hint):
        return " | ".join(_forms(hint))
    if get_args(hint):
        return _spelt(get_origin(hint)) + _spelt(list(get_args(hint)))
    if hint in (None, NoneType):
        return "None"
    return getattr(hint, "__name__", None) or getattr(hint, "_name", None) or repr(hint)


def breaks(old, new):
    yield from removed("", old, new)
    for name in [name for name in old if name in new]:
        was, now = old[name], new[name]
        for lost in sorted(set(was.get("has", ())) - set(now.get("has", ()))):
            yield f"{name} no longer has {lost}."
        if "gives" in was and not all(
            {form, new.get(form, {}).get("is")} & set(was["gives"])  # A subclass will do.
            for form in now.get("gives", ["object"])
        ):
            yield f"{name} gives another type."
        if was.get("awaited") != now.get("awaited") or ("takes" in was) > ("takes" in now):
            yield f"{name} is called in another way."
        elif "takes" in was:
            yield from _parameter_breaks(name, was["takes"], now["takes"])


def _parameter_breaks(name, old, new):
    yield from removed(f"{name}'s parameter ", old, new)
    for parameter, now in new.items():
        where, was = f"{name}'s parameter {parameter}", old.get(parameter)
        if "default" not in now and (was is None or "default" in was):
            yield f"{where} is now required."
        elif was is not None:
            for fact in ("place", "default"):
                if fact in was and was[fact] != now.get(fact):
                    yield f"{where} has another {fact}."
            if not set(was["type"]) <= set(now["type"]):
                yield f"{where} takes less than it did."
