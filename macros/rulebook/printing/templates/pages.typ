// A run of pages: its running heads, and the evening of its last two columns.
#import "theme.typ": *
#import "render.typ": parts

#let outer-side(page) = if calc.odd(page) { right } else { left }

#let foot = context (parts.running-foot)(here().page(), outer-side(here().page()))

// The guide words are found by halving, since asking every title for its page, on every page,
// would take time and memory that grow with the square of the book.
#let head(name, start, guides) = context {
  let (page, opening) = (here().page(), query(start))
  if opening == () or opening.first().location().page() == page { return }
  let (before, through) = (page - 1, page).map(page => {
    let (low, high) = (0, guides.len())
    while low < high {
      let middle = calc.quo(low + high, 2)
      if locate(label(guides.at(middle).first())).page() <= page { low = middle + 1 } else { high = middle }
    }
    low
  })
  let shown = if through > before { (before, through - 1).dedup() } else if before > 0 { (before - 1,) } else { () }
  (parts.running-head)(name, shown.map(n => guides.at(n).last()).join(" – ", default: ""), outer-side(page))
}

/// How much of the last page can be left empty, so that its columns end as evenly as they can.
#let spare-room(start, end, columns) = {
  let (opening, last) = (locate(start).position(), locate(end).position())
  let foot = paper.height - paper.bottom
  let floats = query(selector(<wide>).after(start)).map(mark => mark.location().position())
  let floor = calc.min(foot, ..floats.filter(at => at.page == last.page).map(at => at.y - 1.5 * paper.size))
  let ceiling = if opening.page == last.page { opening.y } else { paper.top }
  let margin = if calc.odd(last.page) { paper.inside } else { paper.outside }
  let run(at) = calc.floor((at.x - margin + 1pt) / (paper.full / columns)) * (floor - ceiling) + at.y - ceiling
  // The space that the present break between columns swallowed comes back when the break moves.
  let total = run(last) + if run(last) > floor - ceiling { 2 * paper.size } else { 0pt }
  let marks = query(selector(<break-mark>).after(start).before(end)).map(mark => mark.location().position())
  let ends = marks.filter(at => at.page == last.page).map(run).map(n => calc.max(n, total - n))
  let needed = if columns > 2 { total / columns + 3.5 * paper.size } else { calc.min(total, ..ends) + 1.2 * paper.size }
  floor - ceiling - needed
}

// Typst does not balance columns. An empty float at the foot of the last page shortens them.
// Its height is taken after `passes` passes of layout, and kept unless it pushes anything over.
#let even-columns(key, columns, passes) = {
  let (start, end, memo, spacer) = ("start", "end", "memo", "spacer").map(name => label(name + key))
  [#metadata(none)#end]
  context {
    let page-of(mark) = locate(mark).page() - locate(start).page()
    let kept = query(memo).map(mark => mark.value).at(0, default: none)
    let plan = if kept == none { (stage: 1) } else if kept.stage in range(passes) { (stage: kept.stage + 1) } else if kept.stage == passes {
      (stage: "evened", room: spare-room(start, end, columns), page: page-of(end))
    } else if kept.stage == "evened" and (end, spacer).any(mark => query(mark) != () and page-of(mark) != kept.page) {
      (stage: "dropped")
    } else { kept }
    [#metadata(plan)#memo]
    if plan.stage == "evened" and plan.room > 2 * paper.size {
      place(bottom, float: true, scope: "parent", clearance: 0pt, block(height: plan.room, [#metadata(none)#spacer]))
    }
  }
}

/// A short chapter's pieces in two columns, parted where the columns come out most even.
#let side-by-side(pieces) = if paper.columns == 1 { pieces.join() } else {
  context {
    let heights = pieces.map(piece => measure(block(piece), width: paper.column).height + paper.size)
    let taller(cut) = calc.max(heights.slice(0, cut).sum(default: 0pt), heights.slice(cut).sum(default: 0pt) + 2 * paper.size)
    let cut = range(pieces.len() + 1).sorted(key: taller).first()
    let halves = (pieces.slice(0, cut), pieces.slice(cut)).map(half => half.join())
    block(breakable: taller(cut) > 0.8 * paper.depth, grid(columns: (1fr, 1fr), gutter: paper.gap, ..halves))
  }
}

/// A sheet's boxes: across the page if they fit so, else in columns, shrunk a little to fit.
#let one-page(boxes, height) = context {
  if measure(boxes.join(), width: paper.full).height < height { return boxes.join() }
  let heights = boxes.map(box => measure(box, width: paper.column).height + 0.7 * paper.size)
  let columns-needed(room) = heights.fold((1, 0pt), ((count, used), tall) => {
    if used + tall > room { (count + 1, tall) } else { (count, used + tall) }
  }).first()
  let fits(zoom) = heights.all(tall => tall < height) and columns-needed(height / zoom) <= paper.columns
  let (zoom, body) = ((100%, 95%, 90%, 85%).map(float).find(fits), columns(paper.columns, boxes.join()))
  if zoom == none { body } else {
    place(dy: 0.9em, scale(zoom * 100%, origin: top + left, block(width: paper.full / zoom, height: height / zoom, body)))
  }
}

/// `key` is unique to the run. Each of its `pieces` starts a page. `guides` pairs the labels of its
/// sections with their names.
#let run(key, name, opener, ..pieces, columns: paper.columns, guides: (), even: true, passes: 1) = page(
  columns: columns,
  header: head(name, label("start" + key + "-0"), guides),
  footer: foot,
  {
    place(top, float: true, scope: "parent", clearance: 2.2em, opener)
    for (n, piece) in pieces.pos().enumerate() {
      let key = key + "-" + str(n)
      if n > 0 { pagebreak() }
      [#metadata(none)#label("start" + key)]
      piece
      if columns > 1 and even and not design.steady { even-columns(key, columns, passes) }
    }
  },
)
