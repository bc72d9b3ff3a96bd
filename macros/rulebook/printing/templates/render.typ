// Draws the tree. An author's template can replace any function of these modules by its name.
#import "theme.typ": design
#import "elements.typ"
#import "matter.typ"

#let authors = if design.template == none { (:) } else {
  import design.template as template
  dictionary(template)
}
#let parts = (style: body => body) + dictionary(elements) + dictionary(matter) + authors

#let render(nodes) = for node in nodes {
  if type(node) == str { [#node] } else {
    let it = node + (body: if "body" in node { render(node.body) })
    if "items" in node { it.items = node.items.map(item => if item != () { render(item) }) }
    parts.at(node.kind)(it)
  }
}
