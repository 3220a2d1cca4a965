"""GraphQL selections made from the schema: everything, or something at random."""

from graphql import get_named_type, is_interface_type, is_leaf_type

from lonehand.api.graphql.schema import CORE_SCHEMA


def everything(name, prefix):
    """Every field of a type, with fragments for one ruleset's types and the shared ones."""
    kind = CORE_SCHEMA.type_map[name]
    parts = [_field(key, field, prefix) for key, field in kind.fields.items()]
    if is_interface_type(kind):
        for member in CORE_SCHEMA.get_possible_types(kind):
            own = [_field(k, f, prefix) for k, f in member.fields.items() if k not in kind.fields]
            if own and (member.name.startswith(prefix) or member.name == "GameEnded"):
                parts.append(f"...on {member.name} {{ {' '.join(own)} }}")
    return f"{{ {' '.join(parts)} }}"


def _field(key, field, prefix):
    held = get_named_type(field.type)
    return key if is_leaf_type(held) else f"{key} {everything(held.name, prefix)}"


class RandomSelection:
    """Selections with aliases, repeats, both kinds of fragment, and directives on $a and $b."""

    def __init__(self, rng, prefix):
        self.rng, self.prefix, self.fragments, self.aliases = rng, prefix, [], 0

    def of(self, kind, depth=0):
        parts = [self._part(kind, depth) for _ in range(self.rng.randint(1, 6 - min(depth, 4)))]
        return f"{{ {' '.join(parts)} }}"

    def _part(self, kind, depth):
        rng = self.rng
        directive = rng.choice(
            [""] * 12
            + ["@skip(if: $a)", "@include(if: $b)", "@skip(if: false)", "@include(if: false)"]
            + ["@include(if: $a) @skip(if: $b)"]
        )
        if depth < 5 and rng.random() < (0.6 if is_interface_type(kind) else 0.15):
            return self._fragment(kind, depth, directive)
        nested = [k for k, f in kind.fields.items() if not is_leaf_type(get_named_type(f.type))]
        key = rng.choice([*kind.fields, *nested * 2, "__typename"])
        alias = ""
        if self.aliases < 8 and rng.random() < 0.2:
            self.aliases += 1
            alias = f"{rng.choice(['v0', 'class', 'x'])}_{self.aliases}: "
        inner = self.of(get_named_type(kind.fields[key].type), depth + 1) if key in nested else ""
        return f"{alias}{key} {directive} {inner}"

    def _fragment(self, kind, depth, directive):
        on = [kind, *getattr(kind, "interfaces", ())]
        if is_interface_type(kind):
            on += [
                t for t in CORE_SCHEMA.get_possible_types(kind) if t.name.startswith(self.prefix)
            ]
        chosen = self.rng.choice(on)
        selection = self.of(chosen, depth + 1)
        if self.rng.random() < 0.5:
            return f"... {'' if chosen is kind else f'on {chosen.name}'} {directive} {selection}"
        name = f"F{len(self.fragments)}"
        self.fragments.append(f"fragment {name} on {chosen.name} {selection}")
        # A second spread counts its aliases again, so nested ones would soon pass the limit.
        twice = self.rng.random() < 0.5 and depth >= 3
        return f"...{name} {directive} " + (f"...{name}" if twice else "")
