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
#let eyebrow(body) = text(font: display, weight: "bold", size: 9pt, tracking: 0.5pt, fill: ink.muted, body)
#let titled(size, body) = text(
  font: display, weight: "bold", size: size, fill: ink.accent, top-edge: 0.86em, bottom-edge: -0.32em, body,
)

// A draft has no page numbers and no links, which spares Typst a second layout.
#let is-draft() = json("draft.json")
#let linked(to, body) = if is-draft() { body } else { link(label(to), body) }

// Calls `write` with the page of an anchor, and whether that is this very page.
#let on-page(to, write) = if is-draft() { write("00", false) } else {
  context {
    let found = query(label(to))
    if found == () { write("00", false) } else {
      let page = found.first().location().page()
      write(str(page), page == here().page())
    }
  }
}

#let page-reference(run) = on-page(run.pageOf, (page, is-here) => if not is-here {
  if "bracketed" in run { " (p.\u{a0}" + page + ")" } else { ", p.\u{a0}" + page }
})

#let styled(run) = {
  let body = run.text
  if "label" in run { body = text(font: sans, weight: "bold", style: "italic", fill: ink.accent, body) }
  if "bold" in run { body = text(weight: "bold", body) }
  if "italic" in run { body = emph(body) }
  if "code" in run { body = text(font: sans, body) }
  if "strike" in run { body = strike(body) }
  if "to" in run { linked(run.to, body) } else { body }
}

#let tick-box = box(width: 6.4pt, height: 6.4pt, radius: 1pt, stroke: 0.55pt + ink.text)

#let words(runs) = for run in runs {
  if type(run) == str { [#run] } else if "text" in run { styled(run) } else if "pageOf" in run {
    page-reference(run)
  } else { box(((tick-box,) * run.boxes).join(h(2pt))) }
}

#let symbol(name) = pdf.artifact(image("symbol-" + name + ".svg", width: 9pt, height: 9pt))
