// The faces, inks and measures that every page shares, and runs of words.

#let book = json("book.json")
#let ink = book.inks.pairs().map(((name, colour)) => (name, rgb(colour))).to-dict()

// After each face come those for the scripts that it lacks.
#let serif = ("STIX Two Text", ..book.fallbacks)
#let sans = ("Source Sans Pro", ..book.fallbacks)
#let display = ("Jura", ..sans)

#let margin = book.margin * 1pt
#let text-margin = book.textMargin * 1pt
#let gutter = book.gutter * 1pt
#let area = (
  width: book.paper.width * 1pt - 2 * margin,
  height: book.paper.height * 1pt - 2 * text-margin,
)
#let column-width = (area.width - (book.columns - 1) * gutter) / book.columns

#let prose-size = 9.2pt
#let rules-size = 9pt
#let gap = 2.2pt

// These scripts reach further above and below the line.
#let in-language(data, body) = if "language" not in data { body } else {
  text(lang: data.language, top-edge: 10pt, bottom-edge: -4pt, body)
}
#let eyebrow(body) = text(font: display, weight: "bold", size: 9.5pt, fill: ink.muted, body)
#let titled(size, body) = text(
  font: display, weight: "bold", size: size, fill: ink.accent, top-edge: 0.86em, bottom-edge: -0.32em, body,
)

#let labelled = text.with(font: sans, weight: "bold", style: "italic", fill: ink.accent)

// Page numbers and the places of links arrive worked out, which spares Typst a second layout.
#let linked(data, body) = if "to" in data { link((page: data.to.page, x: 0pt, y: calc.max(0, data.to.y - 20) * 1pt), body) } else { body }

#let styled(run) = {
  let body = if "label" in run { labelled(run.text) } else { [#run.text] }
  if "bold" in run { body = text(weight: "bold", body) }
  if "italic" in run { body = emph(body) }
  if "code" in run { body = text(font: sans, body) }
  if "strike" in run { body = strike(body) }
  if "to" in run { linked(run, body) } else { body }
}

#let tick-box = box(width: 6.4pt, height: 6.4pt, radius: 1pt, stroke: 0.55pt + ink.text)

#let words(runs) = for run in runs {
  if type(run) == str { [#run] } else if "text" in run { styled(run) } else {
    box(((tick-box,) * run.boxes).join(h(2pt)))
  }
}

#let symbol(name) = pdf.artifact(image("symbol-" + name + ".svg", width: 9pt, height: 9pt))
