// The parts that have pages of their own: the title, plates, cards and handouts.

#import "blocks.typ": anchored, set-blocks
#import "drawing.typ": draw, enlarged
#import "type.typ": *

#let diamond = rotate(45deg, square(size: 5pt, fill: ink.accent))

// A long title is set smaller.
#let size-for(title, largest) = {
  let letters = title.clusters().len()
  if letters <= 34 { largest } else { calc.max(11pt, largest * calc.sqrt(34 / letters)) }
}

#let border = pdf.artifact({
  place(center + horizon, rect(width: 100% - 38pt, height: 100% - 38pt, stroke: 1.4pt + ink.accent))
  place(center + horizon, rect(width: 100% - 45pt, height: 100% - 45pt, stroke: 0.4pt + ink.accent))
})

#let title-page(part, start, end) = {
  let head = align(center, {
    text(font: display, weight: "bold", size: 12pt, fill: ink.muted, part.eyebrow)
    v(12pt)
    par(titled(size-for(book.title, 38pt), book.title))
    v(12pt)
    pdf.artifact(grid(
      columns: (70pt, auto, 70pt), column-gutter: 8pt, align: horizon,
      line(length: 100%, stroke: 0.8pt + ink.accent), diamond, line(length: 100%, stroke: 0.8pt + ink.accent),
    ))
    v(12pt)
    titled(13pt, part.facts)
  })
  let premise = {
    set text(size: 10pt, top-edge: 10pt, bottom-edge: -4pt)
    pad(x: calc.max(30pt, (area.width - 400pt) / 2), set-blocks(part.premise))
  }
  let foot = align(center, text(font: sans, size: rules-size, fill: ink.muted)[#book.imprint #h(4pt)·#h(4pt) #part.credit])
  page(background: border, header: none, footer: foot, footer-descent: 4pt, {
    start
    // The emblems give way to a long premise.
    context {
      let spare = area.height - measure(head + premise, width: area.width).height - 90pt
      let growth = calc.min(1.1, spare / (part.art.height * 1pt))
      v(1fr)
      head
      v(22pt)
      if growth > 0.4 { enlarged(part.art, growth); v(22pt) }
      premise
      v(1.2fr)
    }
    end
  })
}

#let plate-page(part) = page(
  width: part.drawing.width * 1pt, height: part.drawing.height * 1pt, margin: 0pt, header: none, footer: none,
  {
    if "heading" in part { place(hide(anchored(heading(level: 1, part.heading.title), part.heading))) }
    draw(part.drawing)
  },
)

// A wide picture turns its page.
#let handout-page(part) = {
  let flipped = part.shape > 1.15 and book.paper.width < book.paper.height
  page(flipped: flipped, margin: margin, header: none, footer: none, {
    let caption = align(center, titled(size-for(part.caption, 16pt), heading(level: 1, part.caption)))
    layout(room => {
      let under = if part.caption == "" { 0pt } else { measure(caption, width: room.width).height + 12pt }
      let width = calc.min(room.width, calc.max(room.height / 3, room.height - under - 1pt) * part.shape)
      v(calc.max(0pt, room.height - under - width / part.shape) / 2.2)
      align(center, image(part.file, width: width, alt: if part.caption != "" { part.caption }))
      if part.caption != "" { v(9pt); caption }
    })
  })
}

#let card-face(card) = {
  set text(font: sans, size: rules-size)
  let mark = if "symbol" in card { symbol(card.symbol) }
  block(below: 3pt, grid(
    columns: (auto, 1fr, auto), column-gutter: 4pt, pad(top: 1.6pt, mark),
    text(fill: ink.muted, card.eyebrow), text(weight: "bold", size: 10.5pt, card.corner),
  ))
  block(
    width: 100%, below: 6pt, inset: (bottom: 3pt), stroke: (bottom: 1pt + ink.accent),
    titled(size-for(card.title, 12pt), heading(level: 1, card.title)),
  )
  set-blocks(card.blocks)
}

// A card with room to spare is set this much larger, to be read across a table.
#let card-growth = 1.17

// A card with more to say than it holds is two or three times as long, to be folded.
#let card-pages(part) = page(margin: margin, header: none, footer: none, context {
  let room = (width: area.width, height: book.paper.height * 1pt - 2 * margin)
  let (across, down) = (calc.floor(room.width / 170pt), calc.floor(room.height / 230pt))
  let (width, height, inset) = (room.width / across, room.height / down - 0.1pt, 10pt)
  let faces = part.cards.map(card-face).map(face => {
    let inner = width - 2 * inset
    let large = scale(card-growth * 100%, reflow: true, block(width: inner / card-growth, face))
    if measure(large).height + 2 * inset <= height { return (face: large, folds: 1) }
    (face: face, folds: calc.ceil((measure(face, width: inner).height + 2 * inset) / height))
  })
  let cut = (paint: ink.muted, thickness: 0.4pt, dash: (2pt, 3pt))
  let lengths = faces.map(card => card.folds).dedup().sorted()
  let rows = lengths.map(folds => faces.filter(card => card.folds == folds).chunks(across)).join()
  grid(
    columns: (width,) * across,
    rows: rows.map(row => if row.last().folds > down { auto } else { row.last().folds * height }),
    inset: inset,
    ..rows.enumerate().map(((y, row)) => row.enumerate().map(((x, card)) => grid.cell(x: x, y: y, stroke: cut, card.face))).flatten(),
  )
})
