"""Results, as Markdown."""


def table(title, headings, rows):
    lines = [headings, ["---", *["--:"] * (len(headings) - 1)], *rows]
    print(f"\n### {title}\n")
    print("\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines), flush=True)


def _cell(value):
    if isinstance(value, str):
        return value
    return f"{value:.1f}" if isinstance(value, float) and value < 100 else f"{value:,.0f}"
