"""A person who fills in forms, knowing nothing but what each one says."""

from lonehand.engine import FieldKind


def filled(form, answers=None):
    """What is sent for a form, given answers by path. A required field without one takes the
    first value that it offers, and a group or list is there if anything in it is answered."""
    answers, known = answers or {}, {}

    def group(within):
        sent = {}
        for field in form.fields:
            parent, _, name = field.path.rpartition(".")
            asked = all(str(known.get(c.path)) in c.values for c in field.when)
            if parent == within and asked:
                sent |= one(field, name)
        return sent

    def one(field, name):
        value = answers.get(field.path, field.default)
        if field.kind is FieldKind.GROUP:
            wanted = field.required or any(path.startswith(f"{field.path}.") for path in answers)
            value = group(field.path) if wanted else None
        elif value is None and field.required:
            value = first_value(field)
        known[field.path] = value
        if value in (None, ""):
            return {}
        option = next((each for each in field.options if each.value == value), None)
        if option and option.sends is not None:
            return option.sends
        return {name: value if field.most_rows is None else [value]}

    return ({"type": form.action} if form.action else {}) | group("")


def first_value(field):
    if field.kind is FieldKind.PICK:
        return field.options[0].value
    return max(field.least, 1) if field.kind is FieldKind.NUMBER else "1d6"


def offers(form, most=1000):
    """Each option and each bound of a number, with the answers that make its field be asked.
    Of a field with many options, only `most` are given, evenly spread."""
    for field in form.fields:
        values = [option.value for option in field.options]
        if field.kind is FieldKind.NUMBER:
            values = [field.least, field.most]
        needed = {c.path: _typed(c.values[-1]) for c in field.when}
        for value in values[:: len(values) // most + 1]:
            yield needed | {field.path: value}


def _typed(text):
    return int(text) if text.isdigit() else text
