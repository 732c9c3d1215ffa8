"""Damage a file's data or its bytes, at random."""

import copy
import csv
import io
import json
import re

import yaml

TEXTS = [
    *("", " ", "\n", "-", "...", "0", "-1", "1e999", "NaN", "null", "true", "no", "a, b", "a: b"),
    *("\0", "\x1b[31m", "\x85", "\u2028", "\u200b", "\u202e", "\ufeff", "\uffff", "\ud800"),
    *("\U0001f600", "\u0130", "\u00df", "\u00b2", "\u00bd", "\u0663", "e\u0301", "\u4f60\u597d"),
    *("{", "[", "(", '"', "'", "\\", "%s", "{0}", "[/bold]", "<script>", "=1+1", "#", "#/$defs"),
    *("..", "../x", "/", "~x", "a__b", "<<", "*a", "(a+)+$", "(?P<", "a{99999999999}"),
    *("DEEP 400", "DEEP 900", "DEEP 1400"),
    *("9" * 25, "9" * 5000, "x" * 300, "ab " * 3000, "a" + " " * 20_000 + "b", "1-" * 5000),
]
NUMBERS = [0, -1, 1, 2, 0.5, -0.0, 1e-300, 1e30, 1e308, 2**63, 10**400, float("nan"), float("inf")]
SHAPES = [None, True, False, [], {}, [[]], [None], [{}], {"": None}, {"any_of": []}]


def nested(depth, key=None):
    value = []
    for _ in range(depth):
        value = {key: value} if key else [value]
    return value


def places(data):
    """Every mapping or list within the data, with each of its keys."""
    left = [data]
    while left:
        holder = left.pop()
        if isinstance(holder, dict | list):
            for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
                yield holder, key
                left.append(holder[key])


def odd_text(rng, text):
    at, odd = rng.randint(0, len(text)), rng.choice(TEXTS)
    return rng.choice([odd, text[:at] + odd + text[at:], f"{text} {odd}", text.upper(), text[:at]])


def odd_value(rng, old):
    if rng.random() < 0.6 and isinstance(old, str):
        return odd_text(rng, old)
    if rng.random() < 0.6 and type(old) in (int, float):
        return rng.choice(NUMBERS)
    deep = nested(rng.choice([3, 15, 100]), rng.choice([None, "not", "content"]))
    some = [rng.choice(TEXTS), rng.choice(NUMBERS), rng.choice(SHAPES), [old], {"a": old}, deep]
    return copy.deepcopy(rng.choice(some))


def mutated(rng, data, donor):
    """Change one or two places. `donor` has real keys and values to graft on."""
    root, grafts = [copy.deepcopy(data)], list(places(donor))
    for _ in range(rng.choice([1, 1, 2])):
        holder, key = rng.choice(list(places(root)))
        source, name = rng.choice(grafts)
        roll = rng.random()
        if roll < 0.1 and holder is not root:
            del holder[key]
        elif roll < 0.2 and isinstance(holder, dict):
            holder[odd_text(rng, key)] = holder.pop(key)
        elif roll < 0.45:
            same = [(one, at) for one, at in grafts if at == key or _alike(one, holder)]
            source, name = rng.choice(same or grafts)
            graft = odd_value(rng, source[name]) if roll < 0.3 else copy.deepcopy(source[name])
            holder[name if isinstance(holder, dict) and isinstance(name, str) else key] = graft
        elif roll < 0.5:
            holder[key] = source[name] if rng.random() < 0.5 else [holder[key]] * 2  # an alias
            root = copy.deepcopy(root)
        else:
            holder[key] = odd_value(rng, holder[key])
    return root[0]


def _alike(a, b):
    return isinstance(a, dict) and isinstance(b, dict) and bool(a.keys() & b.keys())


def damaged(rng, raw):
    """Cut, repeat or overwrite some bytes, or add a YAML anchor, alias or tag."""
    at, lines = rng.randint(0, len(raw)), raw.splitlines(keepends=True) or [b""]
    line = rng.randrange(len(lines))
    mark = rng.choice([b": &a ", b": *a ", b": &a [*a] ", b": {<<: *a} ", b": !!binary ", b": |\n"])
    return rng.choice(
        [
            raw[:at],
            raw[:at] + raw[at + rng.randint(1, 9) :],
            raw[:at] + rng.randbytes(rng.randint(1, 3)) + raw[at + 1 :],
            raw[:at] + encoded(rng.choice(TEXTS)) + raw[at:],
            raw[:at] + b"[" * 5000 + raw[at:],
            b"".join(lines[: line + 1] + lines[line:]),
            re.sub(b": ", lambda found: mark if rng.random() < 0.05 else found[0], raw),
            raw.decode(errors="replace").encode("utf-16"),
        ]
    )


def encoded(text):
    return text.encode(errors="surrogatepass")


def as_yaml(data):
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True).encode()


class _Dumper(yaml.CSafeDumper):
    def represent_text(self, text):
        return self.represent_str(text.encode(errors="backslashreplace").decode())


_Dumper.add_representer(str, _Dumper.represent_text)


def as_json(data):
    """Write JSON, with each text such as `DEEP 900` as lists nested that deep."""
    text = json.dumps(data)
    return re.sub(r'"DEEP (\d+)"', lambda n: "[" * int(n[1]) + "]" * int(n[1]), text).encode()


def spoilt(rng, data, write, donor=None):
    """Give a file's bytes, with either its data or the bytes themselves damaged."""
    if rng.random() < 0.15:
        return damaged(rng, write(data))
    return write(mutated(rng, data, donor or data))


def spoilt_sheet(rng, rows, cells, path):
    """Write a sheet with a few cells changed, as CSV or as a workbook, and give its path."""
    rows = [list(row) for row in rows]
    for _ in range(rng.choice([1, 1, 2])):
        row = rng.choice(rows)
        at = rng.randrange(len(row))
        graft = rng.choice(cells.get(rows[0][at % len(rows[0])], [row[at]]))
        row[at] = rng.choice([odd_text(rng, row[at]), graft, odd_text(rng, graft)])
        if rng.random() < 0.1:
            rows.append(row + row[: at % 2])
    workbook = rng.random() < 0.1
    raw = _workbook(rng, rows) if workbook else _csv(rng, rows)
    path = path.with_suffix(".xlsx" if workbook else ".csv")
    path.write_bytes(damaged(rng, raw) if rng.random() < 0.15 else raw)
    return path


def _csv(rng, rows):
    text = io.StringIO()
    csv.writer(text, delimiter=rng.choice(",,;\t")).writerows(rows)
    return encoded(text.getvalue())


def _workbook(rng, rows):
    from openpyxl import Workbook

    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(["".join(filter(str.isprintable, cell)) for cell in row])
    book.active.cell(rng.randint(1, 5), rng.randint(1, 5), rng.choice([None, 1e30, -1, 0.5, True]))
    book.save(file)
    return file.getvalue()
