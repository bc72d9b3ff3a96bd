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

/// In the largest size at which it fits on one card, if there is one.
#let fitted(body) = context {
  let fits(scale) = measure(text(scale * paper.size, body), width: paper.full).height < paper.depth - 2pt
  let scale = (paper.stretch, 1.08, 1, 0.92).find(fits)
  text(if scale == none { 1 } else { scale } * paper.size, body)
}

#for (n, card) in json("/tree.json").enumerate() {
  let (start, end) = ("start-", "end-").map(name => label(name + str(n)))
  let frame = context {
    let (first, last) = (start, end).map(mark => locate(mark).page())
    (parts.card-frame)(card.name, card.kind, here().page() - first + 1, last - first + 1)
  }
  page(background: frame, [#metadata(none)#start] + fitted(render(card.body)) + [#metadata(none)#end])
}
#context [#metadata(counter(page).final().first()) <count>]
