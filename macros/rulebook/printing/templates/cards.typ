// Cards, one to a page. An entry runs on over as many as it needs.
#import "theme.typ": *
#import "render.typ": parts, render

#show: base
#set par(justify: false, leading: 0.26em, spacing: 0.6em)
#set text(hyphenate: true)
#set page(
  width: paper.width,
  height: paper.height,
  margin: (top: paper.top, bottom: paper.bottom, x: paper.inside),
)
#show: parts.style

#for (n, card) in json("/tree.json").enumerate() {
  let (start, end) = ("start-", "end-").map(name => label(name + str(n)))
  let frame = context {
    let (first, last) = (start, end).map(mark => locate(mark).page())
    (parts.card-frame)(card.name, card.kind, here().page() - first + 1, last - first + 1)
  }
  page(background: frame, [#metadata(none)#start] + render(card.body) + [#metadata(none)#end])
}
#context [#metadata(counter(page).final().first()) <count>]
