"""The reference on paper: a printable sheet of the core rules, and the whole of it in Markdown."""

from html import escape

from zero_year.campaigns.registry import RULEBOOKS
from zero_year.teaching.reference import Reference, rule_ids
from zero_year.text.spacing import glued

SHEET_STYLE = """
@page { size: A4; margin: 12mm }
body { font: 8.4pt/1.22 sans-serif; margin: 0 auto; max-width: 186mm }
h1 { font-size: 14pt; margin: 0 0 2mm }
h2 { font-size: 9.5pt; margin: 0 0 1mm; padding-top: 1mm; border-bottom: .5pt solid }
h2 { break-after: avoid }
main { columns: 2; column-gap: 6mm }
p { margin: 0 0 1.1mm; break-inside: avoid }
"""


def sheet(reference: Reference, rulebook: str) -> str:
    say = reference.voice.say
    title = escape(say("ui-sheet-title", rulebook=say(f"rulebook-{rulebook}")))
    rules = (reference.rule(rule_id) for rule_id in rule_ids(rulebook, own=False))
    body = "\n".join(
        (f"<h2>{escape(rule.section)}</h2>\n" if rule.section else "")
        + f"<p><b>{escape(rule.title)}.</b> {escape(glued(rule.in_short))}</p>"
        for rule in rules
    )
    return (
        f'<!doctype html>\n<html lang="{reference.voice.language}">\n<meta charset="utf-8">\n'
        f"<title>{title}</title>\n<style>{SHEET_STYLE}</style>\n<h1>{title}</h1>\n"
        f"<p><i>{escape(say('ui-sheet-note'))}</i></p>\n<main>\n{body}\n</main>\n</html>\n"
    )


def manual(reference: Reference) -> str:
    voice = reference.voice
    lines = [
        f"# {voice.say('ui-reference')}",
        "",
        voice.say("ui-manual-note"),
        "",
        voice.say("ui-grades-note"),
    ]
    for rulebook in RULEBOOKS:
        lines += ["", f"## {voice.say(f'rulebook-{rulebook}')}"]
        for rule in map(reference.rule, rule_ids(rulebook)):
            if rule.section:
                lines += ["", f"### {rule.section}"]
            lines += ["", f"#### {rule.title} (`{rule.id}`)", ""]
            lines += [f"- **{label}.** {text}" for label, text in rule.paragraphs(voice)]
    return "\n".join(lines) + "\n"
