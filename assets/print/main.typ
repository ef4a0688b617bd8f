// Sets a manuscript (shared/print/manuscript.ts), placed as shared/print/imposition.ts decides.
// All that a GM wrote arrives as JSON. No package is imported, since that would use the network.

#import "blocks.typ": anchored, hairline, set-block, set-blocks
#import "drawing.typ": draw, enlarged
#import "pages.typ": card-pages, diamond, handout-page, plate-page, size-for, title-page
#import "type.typ": *

#set document(title: book.title, date: none)
#set page(
  width: book.paper.width * 1pt, height: book.paper.height * 1pt,
  margin: (x: margin, y: text-margin), header-ascent: 4.5pt, footer-descent: 5.5pt,
)
// Every line is as tall as its neighbours, whichever faces it holds. Ligatures are off, so that every reader finds what was typed.
#set text(
  font: serif, size: prose-size, fill: ink.text, lang: "en", fallback: book.borrows,
  top-edge: 8.2pt, bottom-edge: -2.6pt, ligatures: false, overhang: false,
)
#set par(leading: 0pt, spacing: gap)
#show heading: it => block(spacing: 0pt, it.body)
#show heading: set text(size: 1em)

#let part-at(index) = json("part" + str(index) + ".json")
// A part has one spot where it starts, one for each block, and one where it ends.
#let spot(first: false) = [#metadata(first)<spot>]

// Its eyebrow stands where the running head would.
#let section-head(head) = block(breakable: false, sticky: true, below: 3pt, width: 100%, inset: (top: -2pt), {
  let title = heading(level: 1, bookmarked: not head.again, head.title)
  place(top, dy: -13pt, eyebrow(head.eyebrow))
  pad(right: 66pt, titled(size-for(head.title, 21pt), anchored(title, head)))
  if "level" in head {
    place(bottom + right, dy: -8pt, block(stroke: 1pt + ink.accent, radius: 4pt, inset: (x: 7pt, y: 2.5pt), align(center, {
      block(below: 0pt, eyebrow[Level])
      text(font: sans, weight: "bold", size: 14pt, top-edge: 12.5pt, head.level)
    })))
  }
  block(above: 0pt, pdf.artifact(grid(
    columns: (1fr, auto), column-gutter: 4pt, align: horizon, line(length: 100%, stroke: 1.5pt + ink.accent), diamond,
  )))
})

// A map that has not grown has its lead beside it, where there is room.
#let lead-and-map(part, growth) = {
  let lead = set-blocks(part.lead)
  if "map" not in part { return lead }
  if "beside" in part and growth == 1 {
    grid(columns: (1fr, auto), column-gutter: gutter / 2, pad(top: 2pt, lead), draw(part.map))
  } else {
    lead
    block(above: 3pt, width: 100%, enlarged(part.map, growth))
  }
}

// Each step of a section's `tight`.
#let closer = (
  (:),
  (size: 9pt, top-edge: 7.8pt, bottom-edge: -2.3pt, tracking: -0.13pt, costs: (widow: 0%)),
  (size: 9pt, top-edge: 7.5pt, bottom-edge: -2.2pt, tracking: -0.2pt, costs: (widow: 0%, orphan: 0%)),
)

#let section(index, placing) = {
  let is-draft = "draft" in placing
  let part = part-at(index)
  spot(first: true)
  if "head" in part { section-head(part.head) }
  let tight = part.at("tight", default: 0)
  set text(..closer.at(tight))
  set par(spacing: (gap, 1.4pt, 0.8pt).at(tight))
  lead-and-map(part, placing.growth)
  let again = if placing.reminders != () {
    place(top, float: true, scope: "parent", clearance: 8pt, enlarged(part.map, 1))
  }
  block(above: if "map" in part { 5pt } else { 12pt }, below: 0pt, columns(book.columns, gutter: gutter, {
    for (at, block) in part.blocks.enumerate() {
      if at in placing.reminders { again }
      if at in placing.breaks { colbreak() }
      if block.kind == "frame" and tight == 0 { v(8.5pt, weak: true) }
      if is-draft { spot() }
      set-block(block)
    }
    if part.blocks.len() in placing.reminders { again }
    spot()
  }))
}

#let ruling(height) = pdf.artifact({
  let count = calc.floor((height - 24pt) / 19pt)
  if count >= 3 {
    place(top, dy: height - count * 19pt, eyebrow[Notes])
    for at in range(count) { place(top, dy: height - at * 19pt, line(length: area.width, stroke: hairline)) }
  }
})

// One line of the head or the foot, with `outer` at the edge that a thumb turns.
#let edge(outer, inner) = context {
  set text(font: sans, size: rules-size, fill: ink.muted)
  let sides = (outer, inner)
  (if book.bound and calc.even(here().page()) { sides } else { sides.rev() }).join(h(1fr))
}
#let short(title, most) = {
  let line = title.replace("\n", " ")
  let letters = line.clusters()
  if letters.len() > most { letters.slice(0, most - 1).join() + "…" } else { line }
}
#let foot = edge(
  context text(weight: "bold", fill: ink.accent, str(here().page())),
  short(book.title, 38) + "  ·  " + short(book.imprint, 44),
)

#let head = context {
  let heads = json("heads.json")
  let title = heads.at(here().page() - 1, default: heads.at(-1, default: ""))
  if title != "" { edge(eyebrow(short(title, 54)), none) }
}

// Sections that share a page are one run of pages.
#let runs = ()
#for placing in json("placings.json") {
  if placing.joins { runs.last().push(placing) } else { runs.push((placing,)) }
}

#for run in runs {
  let placing = run.first()
  let index = placing.part
  let part = part-at(index)
  if part.kind == "title" { title-page(part, spot(first: true), spot()) } else if part.kind == "plate" {
    plate-page(part)
  } else if part.kind == "cards" { card-pages(part) } else if part.kind == "handout" { handout-page(part) } else {
    if "side" in placing {
      set page(footer: foot, background: align(horizon, block(..area, align(left, ruling(area.height)))))
      pagebreak(weak: true, to: placing.side)
    }
    page(header: head, footer: foot, {
      for (at, placing) in run.enumerate() {
        if at > 0 { v(30pt) }
        section(placing.part, placing)
      }
      if run.last().at("ruled", default: false) {
        block(height: 1fr, width: 100%, spacing: 0pt, layout(room => ruling(room.height)))
      }
    })
  }
}

// Where each block and each anchor fell, for the host to read.
#let places(kind) = query(kind).map(found => {
  let (page, x, y) = found.location().position()
  (found.value, page, x.pt(), y.pt())
})
#context [#metadata((places(<spot>), places(<anchor>)))<places>]
