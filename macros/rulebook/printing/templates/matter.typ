// The pages around the text: cover, title, credits, contents, chapter openers and index.
#import "theme.typ": *
#import "emblems.typ": emblem
#import "elements.typ": leading-to

#let scale-of-page = paper.width / 595pt

/// The title, as large as `most` if it then fits the width and is no taller than `height`.
#let fitted-title(most, height, fill) = layout(room => {
  let lettered(size, words) = { set par(leading: 0.12 * size); capitals(size: size, weight: 600, fill: fill, words) }
  let fits(size) = {
    let whole = measure(lettered(size, book.title), width: room.width).height <= height
    whole and book.title.split().all(word => measure(lettered(size, word)).width <= room.width)
  }
  let size = most
  while size > 8pt and not fits(size) { size *= 0.94 }
  lettered(size, book.title)
})

#let cover-art(colour, gilt) = {
  let unit = paper.width / 100
  let centred(body) = place(center + horizon, dy: 0.115 * paper.height, body)
  if not plain {
    let glow = gradient.radial(colour.lighten(6%), colour.darken(48%), center: (50%, 61%), radius: 78%, space: rgb)
    place(rect(width: 100%, height: 100%, fill: glow))
  }
  let faint = if plain { luma(70%) } else { color.mix((gilt, 34%), (colour, 66%), space: rgb) }
  for turn in range(0, 180, step: 6) {
    centred(rotate(turn * 1deg, ellipse(width: 62 * unit, height: 40 * unit, stroke: 0.35pt + faint)))
  }
  centred(circle(radius: 32.5 * unit, stroke: 0.8pt + gilt))
  for turn in range(0, 360, step: 18) {
    centred(move(dx: 34.5 * unit * calc.sin(turn * 1deg), dy: 34.5 * unit * calc.cos(turn * 1deg), diamond(unit * 0.9, gilt)))
  }
  centred(emblem(17.5 * unit, (paint: gilt, thickness: unit / 4, join: "round", cap: "round"), fill: if not plain { colour.darken(28%) }))
  for (inset, weight) in ((5, 1.4pt), (6, 0.4pt)) {
    place(center + horizon, rect(width: paper.width - 2 * inset * unit, height: paper.height - 2 * inset * unit, stroke: weight + gilt))
  }
}

#let cover() = {
  let pictured = design.cover != none and not plain
  let letters = if plain { black } else if pictured { on(black) } else { on(cover-colour.darken(25%)) }
  let gilt = if plain { black } else { color.mix((letters, 45%), (rgb("#d8ae5a"), 55%), space: rgb) }
  let art = if pictured { image(design.cover, width: 100%, height: 100%, fit: "cover", alt: book.title) } else { cover-art(cover-colour, gilt) }
  let plate(body) = if pictured { block(width: 100%, fill: cover-colour.darken(55%), stroke: 0.8pt + gilt, inset: 16pt * scale-of-page, body) } else { body }
  page(margin: (x: 0.11 * paper.width, top: 0.1 * paper.height, bottom: 0.07 * paper.height), background: art, {
    set align(center)
    set par(justify: false)
    set text(fill: letters, hyphenate: false)
    block(height: if pictured { auto } else { 0.24 * paper.height }, width: 100%, align(if pictured { top } else { horizon }, plate({
      fitted-title(76pt * scale-of-page, 0.16 * paper.height, letters)
      if book.subtitle != "" {
        block(spacing: 14pt * scale-of-page, ornament(150pt * scale-of-page, gilt))
        text(17pt * scale-of-page, style: "italic", book.subtitle)
      }
    })))
    if book.author != "" { place(bottom + center, plate(capitals(size: 17pt * scale-of-page, book.author))) }
  })
}

#let title-page() = page({
  set align(center)
  set par(justify: false)
  set text(hyphenate: false)
  v(2fr)
  fitted-title(46pt * scale-of-page, 0.25 * paper.height, accent)
  block(spacing: 16pt, ornament(120pt, accent))
  if book.subtitle != "" { block(text(1.5em, style: "italic", book.subtitle)) }
  if book.author != "" { block(above: 3em, capitals(size: 1.4em, book.author)) }
  v(3fr)
  pdf.artifact(emblem(16pt, (paint: accent, thickness: 0.6pt, join: "round")))
  if book.notice != "" { block(above: 2em, width: 80%, text(0.9em, book.notice)) }
})

/// `title` and `body` are the book's credits chapter, or none.
#let credits-page(title, body) = page({
  set text(0.94em)
  v(1fr)
  if title != none { title + body + v(2em) }
  set par(justify: false, spacing: 0.6em)
  par(strong(book.title) + if book.subtitle != "" { ": " + emph(book.subtitle) })
  for line in (book.description, book.author, book.notice).filter(line => line != "") { par(line) }
})

/// `kicker` is the line above the name, such as "Chapter 3". Short chapters share a page.
#let opener(kicker, name, marks: none, at-top: true) = {
  let letters = if plain { black } else { on(band) }
  let side = calc.max(paper.inside, paper.outside) + bleed
  if not (at-top or plain) {
    let rise = paper.top + bleed
    let to-the-edge = rect(width: paper.full + 2 * side, height: rise + 1pt, fill: band)
    place(dx: -side, context if here().position().y < paper.top + 1pt { move(dy: -rise, to-the-edge) })
  }
  block(
    width: 100%,
    fill: if not plain { band },
    stroke: if plain { (bottom: 1pt) },
    outset: if plain { 0pt } else { (x: side, top: if at-top { paper.top + bleed } else { 0pt }) },
    inset: (bottom: 17pt * scale-of-page),
    {
      set par(justify: false, leading: 0.15em)
      v(if at-top { -12pt } else { 16pt * scale-of-page })
      block(below: 7pt, capitals(size: 1.15em, fill: letters, if kicker == none { hide[C] } else { kicker }))
      show heading: set text(font: fonts.headings, size: 14pt + 18pt * scale-of-page, weight: 600, fill: letters, hyphenate: false)
      name
    },
  )
  if not plain { place(dx: -side, dy: 2pt, pdf.artifact(line(length: 100% + 2 * side, stroke: 0.6pt + accent))) }
  if marks != none { block(above: 10pt, marks) }
}

#let contents(lines) = {
  set par(justify: false)
  set text(hyphenate: false)
  let leader = box(width: 1fr, inset: (x: 3pt), repeat(gap: 2.5pt, text(muted)[.]))
  let row(line, gap) = leading-to(line.label, number => line.name + gap + number)
  let section = ""
  for line in lines {
    if line.section not in (section, "") { block(sticky: true, above: 1.6em, capitals(fill: muted, line.section)) }
    section = line.section
    block(sticky: line.under != (), above: 1.05em, below: 0.42em, display(size: 1.12em, weight: 700, {
      box(width: 1.6em, if line.number != none { str(line.number) }) + row(line, h(1fr))
    }))
    for under in line.under [#block(inset: (left: 1.8em), spacing: 0.36em, row(under, leader))#metadata(none) <break-mark>]
    [#metadata(none) <break-mark>]
  }
}

#let index-pages(line) = {
  let found = query(label(line.label))
  if found == () { return }
  let home = found.first().location()
  let others = if line.cited { query(label("to-" + line.label)).map(link => link.location()) } else { () }
  let spots = ((home,) + others).map(spot => (spot.page(), spot)).dedup(key: spot => spot.first())
  for (page, spot) in spots.sorted(key: spot => spot.first()) {
    ", " + link(spot, if page == home.page() { text(weight: 700, str(page)) } else { str(page) })
  }
}

#let index(letters) = context {
  set text(0.86em, hyphenate: false)
  set par(justify: false, linebreaks: "simple", leading: 0.26em, spacing: 0.26em, hanging-indent: 1.8em)
  let written(line) = {
    line.term
    if "see" in line { " (" + emph(words.see) + " " + line.see + ")" }
    if line.label != none { index-pages(line) }
  }
  for group in letters {
    block(sticky: true, above: 1.1em, below: 0.4em, display(size: 1.45em, weight: 700, group.letter))
    for line in group.lines {
      if line.under == () { par(written(line)) } else { block(sticky: true, spacing: 0.26em, par(written(line))) }
      for under in line.under { par(h(0.9em) + written(under)) }
    }
  }
}

/// `guide` names the sections or entries on the page; `outer` is the side away from the spine.
#let running-head(chapter, guide, outer) = {
  set text(0.86em, muted)
  set par(justify: false)
  let pair = (capitals(fill: accent, chapter), emph(guide))
  let (first, second) = if outer == left { pair.rev() } else { pair }
  block(width: 100%, inset: (bottom: 0.3em), stroke: (bottom: hairline), first + h(1fr) + second)
}

#let running-foot(page, outer) = {
  let pair = (display(weight: 700, str(page)), capitals(size: 0.82em, fill: muted, book.title))
  let gap = h(0.8em) + box(baseline: -0.15em, diamond(3.5pt, accent)) + h(0.8em)
  align(outer, if outer == left { pair } else { pair.rev() }.join(gap))
}

/// The name and the border of card `number`, of the `count` that one entry fills.
#let card-frame(name, kind, number, count) = {
  let (width, letters) = (paper.width - 10pt, if plain { black } else { on(band) })
  let lettered(size) = text(font: fonts.headings, size: size, weight: 700, fill: letters, hyphenate: false, name)
  let fits(size) = measure(lettered(size), width: width - 10pt).height < 23pt
  place(top + left, dx: 5pt, dy: 5pt, block(width: width, height: paper.height - 10pt, radius: 5pt, stroke: 0.7pt + accent, {
    block(width: 100%, height: 25pt, inset: (x: 5pt), radius: (top: 5pt), fill: if not plain { band }, stroke: (bottom: 0.7pt + accent), {
      align(horizon + start, lettered((11pt, 9.5pt, 8pt, 6.5pt, 5pt).find(fits) + if not fits(5pt) { 4pt }))
    })
    place(bottom + left, block(width: 100%, inset: (x: 5pt, bottom: 4pt), text(0.85em, muted, {
      capitals(kind) + h(1fr)
      if count == 1 { emph(book.title) } else [#if number > 1 { emph(words.continued) } #number/#count]
    })))
  }))
}
