// Lines alone, on a clear page, to be taken as outlines.

#import "drawing.typ": lines-of
#import "type.typ": book

#let lettering = json("lettering.json")
#set page(width: lettering.width * 1pt, height: lettering.height * 1pt, margin: 0pt, fill: none)
#set text(fallback: book.borrows, ligatures: false)
#block(width: 100%, height: 100%, lines-of(lettering))
