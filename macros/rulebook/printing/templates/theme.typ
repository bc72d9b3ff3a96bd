// Measures, colours and type: everything that mkdocs.yml and the command line decide.
#let design = json("/design.json")
#let (book, words, fonts, profile) = design
#let paper = design.paper.pairs().map(((key, n)) => (key, if key in ("columns", "stretch") { n } else { n * 1pt })).to-dict()
#let bleed = design.bleed * 1pt
#let plain = profile == "plain"

#let chosen(name, default) = if name in design.colours { rgb(design.colours.at(name)) } else { default }
/// The book's colour, for fills; and the same for lettering, darkened if it is too pale to read.
#let band = if plain { black } else { rgb(design.colours.accent) }
#let accent = {
  let (lightness, a, b, _) = oklab(band).components()
  if lightness > 55% { rgb(oklab(50%, a * 0.8, b * 0.8)) } else { band }
}
// On a press, small text must be black ink alone, or it blurs.
#let ink = if plain { black } else { chosen("ink", if profile == "print" { black } else { rgb("#1d1a17") }) }
#let tint = if plain { none } else { chosen("tint", color.mix((band, 5%), (rgb("#fbf8f1"), 95%), space: rgb)) }
#let cover-colour = chosen("cover", band)
#let muted = luma(38%)
#let hairline = 0.4pt + if plain { luma(45%) } else { color.mix((accent, 35%), (rgb("#d9d3c7"), 65%), space: rgb) }

/// Lettering that can be read on a colour.
#let on(colour) = if oklab(colour).components().first() > 68% { rgb("#1d1a17") } else { rgb("#fdf8ec") }

#let display = text.with(font: fonts.headings, fill: accent, hyphenate: false)
#let capitals(body, ..style) = text(font: fonts.headings, features: ("smcp",), hyphenate: false, ..style, body)
#let diamond(size, fill) = box(polygon(fill: fill, (size / 2, 0pt), (size, size / 2), (size / 2, size), (0pt, size / 2)))
#let ornament(width, colour) = pdf.artifact(box(width: width, height: 5pt, {
  place(horizon + left, line(length: width / 2 - 8pt, stroke: 0.5pt + colour))
  place(horizon + right, line(length: width / 2 - 8pt, stroke: 0.5pt + colour))
  place(horizon + center, diamond(5pt, colour))
}))

#let base(body) = {
  set document(title: book.title, author: book.author, description: book.description, date: none)
  set text(
    font: fonts.body,
    size: paper.size,
    fill: ink,
    lang: design.language,
    region: design.region,
    top-edge: 0.72em,
    bottom-edge: -0.2em,
    costs: (hyphenation: 160%, runt: 150%),
  )
  set par(justify: true, leading: 0.32em, spacing: 0.82em)
  set block(spacing: 0.9em)
  set list(indent: 0.2em, body-indent: 0.6em, spacing: 0.55em, marker: (text(accent)[•], text(accent)[–]))
  set enum(indent: 0.1em, body-indent: 0.5em, spacing: 0.55em, numbering: n => text(accent, weight: 600)[#n.])
  set terms(separator: h(0.6em, weak: true), hanging-indent: 1em, spacing: 0.6em)
  set footnote.entry(separator: line(length: 30%, stroke: hairline), indent: 0pt)
  show heading: set text(size: paper.size, weight: 400)
  show heading: it => it.body
  body
}
