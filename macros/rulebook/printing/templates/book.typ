// The book, from cover to character sheet.
#import "theme.typ": *
#import "render.typ": parts, render
#import "pages.typ": foot, one-page, run, side-by-side

#let tree = json("/tree.json")
#let named(name, key) = [#heading(name)#label(key)]
#let blank = if profile == "print" { page[] }

#show: base
#set columns(gutter: paper.gap)
#set page(
  width: paper.width,
  height: paper.height,
  bleed: bleed,
  binding: left,
  margin: (top: paper.top, bottom: paper.bottom, inside: paper.inside, outside: paper.outside),
  header-ascent: 1.6em,
  footer-descent: 1.9em,
)
#show: parts.style

#(parts.cover)()
#blank
#(parts.title-page)()
#if tree.credits == none { (parts.credits-page)(none, none) } else {
  (parts.credits-page)(render((tree.credits.title,)), render(tree.credits.body))
}

#let closing = (
  ..if tree.index != () { ((name: words.index, label: "index"),) },
  ..tree.sheets.map(sheet => (name: sheet.name, label: sheet.title.label)),
).map(line => line + (number: none, section: "", under: ()))
#let opener = (parts.opener)(none, named(words.contents, "contents"))
#run("-contents", words.contents, opener, (parts.contents)(tree.contents + closing))

#let opener(chapter, ..placing) = {
  let number = if chapter.number == none { "" } else { words.chapter + " " + str(chapter.number) }
  let kicker = (chapter.section, number, chapter.origin).filter(part => part != "").join(" · ")
  let name = named(render(chapter.title.body), chapter.title.label)
  (parts.opener)(kicker, name, marks: render(chapter.title.items.first()), ..placing)
}

#for chapters in tree.runs {
  let first = chapters.first()
  let key = "-" + first.title.label
  if chapters.len() == 1 {
    let (columns, guides, even) = first
    let pieces = first.body.split((kind: "page-break")).map(render)
    run(key, first.guide, opener(first), ..pieces, columns: columns, guides: guides, even: even)
  } else {
    let body = for (n, chapter) in chapters.enumerate() {
      if n > 0 { block(sticky: true, breakable: false, above: 3.2em, below: 2em, opener(chapter, at-top: false)) }
      side-by-side(chapter.body.split((kind: "break-mark")).map(render))
    }
    let guides = chapters.map(chapter => (chapter.title.label, chapter.guide))
    run(key, "", opener(first), body, columns: 1, guides: guides)
  }
}

#if tree.index != () {
  let opener = (parts.opener)(none, named(words.index, "index"))
  run("-index", words.index, opener, (parts.index)(tree.index), columns: paper.columns + 1, passes: 2)
}

#for sheet in tree.sheets {
  let name = {
    show heading: set text(font: fonts.headings, size: 2 * paper.size, weight: 600, fill: accent)
    named(sheet.name, sheet.title.label)
  }
  let margin = (y: 13mm, inside: paper.inside, outside: paper.outside)
  page(margin: margin, footer: foot, footer-descent: 0.8em, {
    block(below: 0.9em, name)
    one-page(sheet.body.map(box => render((box,))), paper.height - 2 * margin.y - 30pt)
  })
}

// A press prints both sides of a leaf.
#if profile == "print" { pagebreak(to: "odd", weak: true) }
