"""The page: tables as HTML, and the data from which its scripts draw the charts and the boards."""

import json
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import asdict
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from pento_nlu.evaluation.report.utterances import utterance_data
from pento_nlu.evaluation.results import Result
from pento_nlu.evaluation.sections import Cell, Charts, Section, Table, cell_text
from pento_nlu.files import DATA, read_text, replacing

_ASSETS = DATA / "report"
_SCRIPTS = ("elements", "sections", "board", "stepper", "account", "labels", "explorer")


def write_report(
    path: Path,
    title: str,
    subtitle: str,
    sections: Sequence[Section],
    results: Sequence[Result],
    notes: Sequence[str] = (),
) -> None:
    """Writes the page. The utterances follow the headline tables, or come last without any."""
    script = "\n".join(read_text(_ASSETS / f"{name}.js") for name in _SCRIPTS)
    data = json.dumps(utterance_data(results), separators=(",", ":"), ensure_ascii=False)
    split = sum(isinstance(each, Table) and each.headline for each in sections) or len(sections)
    parts = [_section(number, section) for number, section in enumerate(sections)]
    links = [f'<a href="#s{n}">{escape(section.title)}</a>' for n, section in enumerate(sections)]
    links.insert(split, '<a href="#utterances" class="main">Utterances</a>')
    page = Template(read_text(_ASSETS / "page.html")).substitute(
        title=escape(title),
        subtitle=escape(subtitle),
        notes=_items(notes),
        links="".join(links),
        above="\n".join(parts[:split]),
        below="\n".join(parts[split:]),
        data=data.replace("<", "\\u003c"),  # so that no text can close the element it stands in
        key=_key(results),
        style=read_text(_ASSETS / "report.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    with replacing(path) as scratch:
        scratch.write_text(page, encoding="utf-8", errors="replace", newline="\n")


def _key(results: Sequence[Result]) -> str:
    """Names the browser's store of corrections, which reports on the same utterances share."""
    spoken = [(p.row.id, p.row.text, p.began) for each in results[:1] for p in each.predictions]
    return sha256(json.dumps(spoken).encode()).hexdigest()


def _section(number: int, section: Section) -> str:
    if isinstance(section, Table):
        body = _table(section) + _note(section.note)
    elif isinstance(section, Charts):
        charts = (escape(json.dumps(asdict(chart))) for chart in section.charts)
        figures = "".join(f'<figure data-chart="{chart}"></figure>' for chart in charts)
        body = f'<div class="charts">{figures}</div>{_note(section.note)}'
    else:
        body = _items(section.items)
    return f'<section id="s{number}"><h2>{escape(section.title)}</h2>{body}</section>'


def _table(table: Table) -> str:
    def line(tag: str, cells: Sequence[Cell]) -> str:
        kinds = ["label"] * table.labels + ["figure"] * (len(cells) - table.labels)
        parts = (
            f'<{tag} class="{kind}">{_cell(cell)}</{tag}>'
            for kind, cell in zip(kinds, cells, strict=True)
        )
        return f"<tr>{''.join(parts)}</tr>\n"

    head, body = line("th", table.columns), "".join(line("td", row) for row in table.rows)
    return f'<div class="wide"><table><thead>{head}</thead><tbody>{body}</tbody></table></div>'


def _cell(cell: Cell) -> str:
    figure, interval = cell_text(cell)
    return f"<b>{figure}</b> <small>{interval}</small>" if interval else escape(figure)


def _items(texts: Sequence[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(text)}</li>' for text in texts)}</ul>" if texts else ""


def _note(text: str) -> str:
    return f'<p class="note">{escape(text)}</p>' if text else ""
