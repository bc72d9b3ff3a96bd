// One function for each kind of node. `it.body` and `it.items` arrive as content.
#import "theme.typ": *
#import "tables.typ": caption, grid-table, wide-figure, wide-table

#let sticky(it) = it.at("sticky", default: false)
#let labelled(it, body) = if "label" in it [#body#label(it.label)] else { body }
#let ragged(body) = { set par(justify: false); body }

// Text

#let paragraph(it) = if sticky(it) { block(sticky: true, spacing: 0.82em, it.body + parbreak()) } else { parbreak() + it.body + parbreak() }
#let table-title(it) = caption(it.body)
#let bold(it) = strong(it.body)
#let italic(it) = emph(it.body)
#let struck(it) = strike(it.body)
#let underlined(it) = underline(it.body)
#let marked(it) = if plain { underline(it.body) } else { highlight(it.body) }
#let fine-print(it) = text(0.85em, it.body)
#let lowered(it) = sub(it.body)
#let raised(it) = super(it.body)
#let run-in(it) = text(weight: 700, style: "italic", it.body)
#let code(it) = text(0.82em, font: fonts.code, hyphenate: false, ligatures: false, it.body)
#let keys(it) = highlight(fill: none, stroke: hairline, radius: 1.5pt, extent: 1pt, code(it))
#let dice(it) = box(it.body)
#let newline(it) = linebreak()
#let quote-mark(it) = smartquote(double: it.double)
#let long-word(it) = text(hyphenate: false, it.body.text.clusters().join(h(0.001pt, weak: true)))
#let checkbox(it) = box(width: 0.7em, height: 0.7em, stroke: 0.5pt + ink, fill: if it.checked { muted }) + h(0.2em)
#let stand-in(it) = text(muted, style: "italic", "[" + it.body + "]")
#let origin(it) = " " + capitals(size: 0.76 * paper.size, weight: 400, style: "normal", fill: muted, lower(it.body))
#let note(it) = if it.body == none and "key" in it { footnote(label(it.key)) } else if "key" in it [#footnote(it.body)#label(it.key)] else { footnote(it.body) }

// References

#let anchor(it) = if "label" in it { labelled(it, metadata(none)) }
#let break-mark(it) = [#metadata(none) <break-mark>]
/// A link whose text is made from its target's page number. A plain `link` to a label shows
/// nothing in Typst's first pass, which would put every page break wrong and cost another pass.
#let leading-to(name, body) = context {
  let found = query(label(name))
  let target = if found != () { found.first().location() }
  let number = if target == none { "00" } else { str(target.page()) }
  let shown = body(if design.steady { box(width: 1.9em, number) } else { number })
  if target == none { shown } else { link(target, shown) }
}
#let cited(number) = words.page + "\u{202f}" + number
#let reference(it) = [#leading-to(it.label, number => {
  text(accent, it.body)
  if it.page { text(0.82em, muted, weight: 400, style: "normal", " (" + cited(number) + ")") }
})#label("to-" + it.label)]
#let elsewhere(it) = it.body + if it.book != "" [ (#emph(it.book))]
#let web-link(it) = link(it.url, text(accent, it.body))
#let pointer(it) = block(spacing: 0.7em, leading-to(it.label, number => emph({
  let see = words.see.clusters()
  upper(see.at(0, default: "")) + see.slice(calc.min(1, see.len())).join() + " "
  text(accent, it.body) + ", " + cited(number) + "."
})))

// Headings

#let title(it) = {
  let marks = it.items.first()
  let name = labelled(it, heading(level: it.level, bookmarked: it.role != "field" and it.level < 4, it.body))
  let set-as(size, above, below, rule: none, ..style) = block(
    sticky: it.at("sticky", default: true),
    breakable: false,
    width: 100%,
    above: above,
    below: below,
    stroke: (bottom: rule),
    inset: (bottom: if rule == none { 0pt } else { 2.5pt }),
    {
      set par(justify: false, leading: 0.2em)
      show heading: set text(font: fonts.headings, size: size * paper.size, fill: accent, hyphenate: false, ..style.named())
      show heading: shown => shown.body + if marks != none { " " + box() + h(1fr) + sym.wj + box(marks) }
      name
    },
  )
  if it.role == "entry" {
    set-as(1.28, 1.6em, 0.4em, weight: 700)
  } else if it.role == "field" {
    set-as(1.02, 0.95em, 0.45em, rule: hairline, weight: 600, features: ("smcp",))
  } else if it.level <= 2 {
    set-as(1.55, 1.8em, 0.65em, rule: 0.7pt + accent, weight: 600, features: ("smcp",))
  } else if it.level == 3 {
    set-as(1.2, 1.35em, 0.45em, weight: 700)
  } else {
    set-as(1.04, 1.1em, 0.4em, weight: 600, style: "italic")
  }
}
#let aliases(it) = block(sticky: sticky(it), spacing: 0.45em, ragged(text(0.92em, muted, style: "italic", it.body)))
#let origins(it) = block(sticky: sticky(it), spacing: 0.55em, ragged(text(0.85em, muted, it.body)))
#let see-also(it) = block(sticky: sticky(it), spacing: 0.55em, ragged(text(0.9em, capitals(fill: muted, it.items.first()) + h(0.5em) + it.body)))
#let entry-end(it) = block(above: 0.6em, below: 1em, pdf.artifact(line(length: 100%, stroke: hairline)))

// Lists and statistics

#let bullets(it) = block(spacing: 0.7em, if it.start == none { list(..it.items) } else { enum(start: it.start, ..it.items) })

#let definitions(it) = if it.brief {
  let line((term, value)) = grid.cell(
    inset: (top: if value == none { 0.9em } else { 0.3em }, bottom: 0.25em),
    stroke: (bottom: hairline),
    align: bottom,
    breakable: false,
    [#term #h(1fr) #strong[#value]],
  )
  ragged(grid(columns: (1fr,) * it.across, column-gutter: 1em, ..it.items.chunks(2).map(line)))
} else {
  terms(..it.items.chunks(2).map(((term, value)) => terms.item([#term], [#value])))
}

#let stats(it) = block(
  sticky: sticky(it),
  breakable: not it.whole,
  width: 100%,
  above: 0.45em,
  below: 0.6em,
  fill: tint,
  stroke: (top: 0.7pt + accent, bottom: if plain { hairline }),
  inset: (x: 5pt, y: 4pt),
  {
    set text(0.92em, hyphenate: false)
    set par(justify: false, linebreaks: "simple", spacing: 0.32em)
    let left = false
    for (index, (term, value)) in it.items.chunks(2).enumerate() {
      let line = text(accent, weight: 700, term) + " " + value
      if left {
        line + parbreak()
        left = false
      } else if it.halves.at(index) and it.halves.at(index + 1, default: false) {
        box(width: 50%, line)
        left = true
      } else { line + parbreak() }
    }
  },
)

#let scores(it) = block(width: 100%, spacing: 0.55em, breakable: it.items.len() > 8 * it.across, grid(
  columns: (1fr,) * it.across,
  align: center,
  fill: tint,
  inset: (y: 3pt),
  ..it.items.chunks(2).map(((term, value)) => grid.cell(breakable: false, {
    set par(justify: false, leading: 0.2em)
    text(0.72em, accent, weight: 700, hyphenate: false, term) + linebreak() + value
  })),
))

// Boxes

#let panel(it) = {
  let frames = (
    sidebar: (fill: tint, stroke: (y: 1.2pt + accent), inset: 7pt),
    example: (stroke: (left: 1.6pt + accent), inset: (left: 8pt, y: 2pt)),
    ruling: (stroke: 0.5pt + accent, inset: 7pt),
    supplement: (stroke: (paint: accent, thickness: 0.5pt, dash: "densely-dashed"), inset: 7pt),
    calculator: (stroke: (top: hairline, bottom: hairline), inset: (y: 6pt)),
    tab: (stroke: (left: hairline), inset: (left: 8pt, y: 2pt)),
  )
  let frame = frames.at(it.style, default: (fill: tint, stroke: (left: 1.6pt + accent), inset: 7pt))
  block(width: 100%, breakable: not it.whole, spacing: 1.1em, ..frame, {
    set text(0.94 * paper.size)
    set par(spacing: 0.7em)
    let title = it.items.first()
    if title != none {
      block(sticky: true, below: 0.45em, ragged({
        if it.tag != "" { capitals(fill: muted, it.tag) + h(0.6em) }
        display(weight: 700, title)
      }))
    }
    it.body
  })
}

#let sheet-box(it) = block(width: 100%, breakable: not it.whole, stroke: 0.7pt + accent, radius: 3pt, inset: 6pt, spacing: 0.7em, {
  set text(0.92 * paper.size)
  block(sticky: true, below: 0.4em, capitals(size: 1.15em, weight: 700, fill: accent, [#it.items.first()]))
  it.body
})
#let quotation(it) = block(inset: (left: 10pt, right: 6pt, y: 1pt), stroke: (left: hairline), text(style: "italic", [#it.body]))
#let listing(it) = block(width: 100%, breakable: not it.whole, fill: tint, stroke: if plain { hairline }, inset: 6pt, ragged(code(it)))
#let rule(it) = block(width: 100%, spacing: 1.1em, align(center, ornament(70pt, accent)))

// Pictures

#let icon(it) = box(baseline: 20%, image(it.file, alt: it.alt, width: it.width * 1pt))
#let picture(it) = block(width: 100%, breakable: false, align(center, layout(room => {
  // Without a stated height, Typst crops an image to whatever room is left.
  let width = calc.min(it.width * 1pt, room.width)
  image(it.file, alt: it.alt, width: width, height: width * it.height / it.width, fit: "contain")
})))
#let captioned(it) = block(width: 100%, breakable: not it.whole, spacing: 1.1em, {
  it.body
  block(width: 100%, above: 0.5em, align(center, ragged(text(0.88em, muted, style: "italic", it.items.first()))))
})
