// A map: its shapes are a picture, and its lines and links are laid over them.

#import "type.typ": book, linked

#let plain = ("Noto Sans", ..book.fallbacks.slice(1))
#let faces = (
  regular: (font: plain),
  bold: (font: plain, weight: "bold"),
  italic: (font: plain, style: "italic"),
  display: (font: ("Jura", ..plain), weight: "bold"),
)

#let set-line(line, width) = {
  let share = line.at("align", default: 0)
  let (x, y) = (line.x * 1pt, line.y * 1pt)
  let type = text.with(
    ..faces.at(line.face), size: line.size * 1pt, fill: rgb(line.colour), tracking: line.tracking * 1pt,
  )
  let side = if share == 0 { left } else if share == 1 { right } else { center }
  if "clip" not in line { return place(top + side, dx: x - share * width, dy: y, type(line.text)) }
  let (left, upper) = (line.clip.x * 1pt, line.clip.y * 1pt)
  let size = (width: line.clip.width * 1pt, height: line.clip.height * 1pt)
  let inner = place(top + side, dx: x - left - share * size.width, dy: y - upper, type(line.text))
  place(top + start, dx: left, dy: upper, block(..size, clip: true, inner))
}

#let lines-of(drawing) = {
  set text(top-edge: "baseline", bottom-edge: "baseline")
  for line in drawing.lines { set-line(line, drawing.width * 1pt) }
}

#let draw(drawing) = {
  let size = (width: drawing.width * 1pt, height: drawing.height * 1pt)
  block(..size, breakable: false, spacing: 0pt, {
    for (index, file) in drawing.layers.enumerate() {
      let layer = image(file, ..size, fit: "stretch", alt: drawing.alt)
      place(top + left, if index == 0 { layer } else { pdf.artifact(layer) })
    }
    lines-of(drawing)
    for each in drawing.links.filter(each => "to" in each) {
      let (x, y, width, height) = each.box
      place(top + left, dx: x * 1pt, dy: y * 1pt, linked(each, box(width: width * 1pt, height: height * 1pt)))
    }
  })
}

// In the middle of the page.
#let enlarged(drawing, by) = block(width: 100%, height: drawing.height * by * 1pt, breakable: false, spacing: 0pt, place(
  top + center, scale(by * 100%, origin: top + center, draw(drawing)),
))
